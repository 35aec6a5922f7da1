#pragma once

#include "core/scene/keep_going.h"

#include <QObject>

#include <atomic>
#include <thread>

namespace hitscope {

/// One piece of work at a time, on a thread of its own.
class BackgroundJob final : public QObject {
public:
    ~BackgroundJob() override { cancel(); }

    /// Cancels what is running. `done` is called on this object's thread, unless the work is cancelled first.
    void start(std::function<void(const KeepGoing&)> work, std::function<void()> done);

    /// Returns once the work has stopped, so that whatever it reads may then change.
    void cancel();

    /// Waits for the work, and calls `done` at once.
    void finish();

    /// Until `done` is called.
    bool isRunning() const { return m_thread.joinable(); }
    double progress() const { return m_progress; }

private:
    void join();

    std::thread m_thread;
    std::function<void()> m_done;
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_progress = 0;
};

} // namespace hitscope
