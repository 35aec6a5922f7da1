#include "ui/document/task.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace hitscope {
namespace {

constexpr int progressSteps = 1000;

} // namespace

struct Task::Future {
    QFutureWatcher<AnyOutput> watcher;
    /// Each task has its own thread, so that a long scan never keeps a load waiting.
    QThreadPool pool;
};

Task::Task() : m_future(std::make_unique<Future>()) {
    m_future->pool.setMaxThreadCount(1);
    QObject::connect(&m_future->watcher, &QFutureWatcherBase::finished, &m_future->watcher, [this] {
        // The signal may be that of earlier work, which has been replaced since.
        if (m_future->watcher.future().isFinished()) {
            finish();
        }
    });
}

Task::~Task() {
    stop();
}

void Task::run(std::function<AnyOutput(const KeepGoing&)> work, std::function<void(const AnyOutput&)> done) {
    cancel();
    m_done = std::move(done);
    m_future->watcher.setFuture(
        QtConcurrent::run(&m_future->pool, [work = std::move(work)](QPromise<AnyOutput>& promise) {
            promise.setProgressRange(0, progressSteps);
            int reported = 0;
            promise.addResult(work([&](double share) {
                if (const auto step = static_cast<int>(share * progressSteps); step > reported) {
                    promise.setProgressValue(reported = step);
                }
                return !promise.isCanceled();
            }));
        }));
}

void Task::cancel() {
    if (std::exchange(m_done, nullptr)) {
        m_future->watcher.cancel();
        m_future->watcher.setFuture({});
    }
}

void Task::stop() {
    cancel();
    m_future->pool.waitForDone();
}

void Task::finish() {
    if (!isRunning()) {
        return;
    }
    const AnyOutput output = m_future->watcher.result();
    m_future->watcher.setFuture({});
    // m_done is cleared before the call, because the callback may start the next piece of work.
    std::exchange(m_done, nullptr)(output);
}

double Task::progress() const {
    return static_cast<double>(m_future->watcher.progressValue()) / progressSteps;
}

} // namespace hitscope
