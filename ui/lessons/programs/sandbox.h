#pragma once

#include "ui/lessons/programs/grading.h"

#include <QObject>
#include <QThread>

#include <atomic>

namespace hitscope {

/// A program's answer for one frame.
struct FrameAnswer {
    QString text;
    bool saysHit = false;
    /// The last line that the program gave to console.log.
    QString log;
};

/// Runs the playground's JavaScript without making the window wait. Each request ends in one call of its
/// callback, unless stop() comes first.
class Sandbox final : public QObject {
public:
    template <class Value>
    using Callback = std::function<void(const Result<Value>&)>;

    Sandbox();
    ~Sandbox() override;

    bool isBusy() const { return m_isBusy; }
    /// Whether a program is in the middle of its frames, with the values that it has put on g.
    bool isLoaded() const { return m_isLoaded; }

    /// Loads `source` first, unless a program is loaded. After a Problem, none is.
    void runFrame(const QString& source, const PerRole<Box>& pair, const Callback<FrameAnswer>& done);
    /// Grades the program as `try --auto` does.
    void check(const QString& source, const Callback<Grade>& done);
    void stop();

private:
    template <class Value>
    void request(std::function<Value(const KeepGoing&)> work, const Callback<Value>& done);

    /// A Program cannot change threads, so all the work is done on one.
    QThread m_thread;
    QObject m_worker;
    /// Only that thread touches these two.
    std::unique_ptr<Program> m_program;
    Convention m_convention;
    /// Counts the calls of stop(). Work that was asked for before the latest is cancelled.
    std::atomic<int> m_generation = 0;
    bool m_isBusy = false;
    bool m_isLoaded = false;
};

} // namespace hitscope
