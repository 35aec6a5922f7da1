#pragma once

#include "ui/document/task.h"

#include <QObject>
#include <QTimer>

namespace hitscope {

/// Reads files off the GUI thread, with one progress and one cancel for the window to show. Opening a file
/// and reloading the open one run side by side, so that neither drops the other.
class Loader final : public QObject {
    Q_OBJECT

public:
    enum class Job { Open, Reload };

    Loader();

    /// As Task::start. It replaces an earlier job of the same kind.
    template <class Input, class Output, class Done>
    void start(Job job, Output (*work)(Input, const KeepGoing&), std::type_identity_t<Input> input,
               Done done) {
        laneOf(job).ready = nullptr;
        laneOf(job).task.start(work, std::move(input), [this, job, done = std::move(done)](Output output) {
            laneOf(job).ready = [done, kept = std::make_shared<Output>(std::move(output))] {
                done(std::move(*kept));
            };
            deliver();
        });
        Q_EMIT changed();
    }

    /// Waits for the job if this file is small, which spares the window a moment with the old scene.
    void finishIfSmall(Job job, const QString& path);

    /// While this says true, what has been read waits. A dialog must not have its scene replaced, and must
    /// not get a second dialog beneath it.
    void setHeldWhile(std::function<bool()> isHeld) { m_isHeld = std::move(isHeld); }

    bool isLoading() const { return m_open.isBusy() || m_reload.isBusy(); }
    /// Whether something has been read, and waits to be handed over.
    bool isHolding() const { return m_open.ready || m_reload.ready; }
    double progress() const { return (m_open.isBusy() ? m_open : m_reload).task.progress(); }
    void cancel(Job job);
    void cancelAll();

Q_SIGNALS:
    /// A job has begun or ended.
    void changed();

private:
    struct Lane {
        Task task;
        /// Hands over what has been read.
        std::function<void()> ready;

        bool isBusy() const { return task.isRunning() || ready; }
    };

    Lane& laneOf(Job job) { return job == Job::Open ? m_open : m_reload; }
    void deliver();

    Lane m_open;
    Lane m_reload;
    std::function<bool()> m_isHeld = [] { return false; };
    QTimer m_retry;
};

} // namespace hitscope
