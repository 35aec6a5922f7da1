#pragma once

#include "ui/document/task.h"

#include <QObject>
#include <QTimer>

namespace hitscope {

/// Reads files off the GUI thread, and gives the window one progress value and one way to cancel. Opening a
/// file and reloading the open one are separate jobs, so that neither cancels the other.
class Loader final : public QObject {
    Q_OBJECT

public:
    enum class Job { Open, Reload };

    Loader();

    /// Works like Task::start, and replaces an earlier job of the same kind.
    template <class Input, class Output, class Done>
    void start(Job job, Output (*work)(Input&&, const KeepGoing&), std::type_identity_t<Input> input,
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

    /// Waits for the job if the file is small, so that the window does not briefly show the old scene.
    void finishIfSmall(Job job, const QString& path);

    /// Finished loads are held back while `isHeld` returns true. The scene must not be replaced under an open
    /// dialog, and a load must not open a second dialog.
    void setHeldWhile(std::function<bool()> isHeld) { m_isHeld = std::move(isHeld); }

    bool isLoading() const { return m_open.isBusy() || m_reload.isBusy(); }
    /// Whether a finished load is being held back.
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
        /// Passes the loaded result to the job's `done`. It is null unless a result is waiting.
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
