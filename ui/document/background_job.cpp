#include "ui/document/background_job.h"

#include <QCoreApplication>

#include <utility>

namespace hitscope {

void BackgroundJob::start(std::function<void(const KeepGoing&)> work, std::function<void()> done) {
    cancel();
    m_cancelled = false;
    m_progress = 0;
    m_done = std::move(done);
    m_thread = std::thread([this, work = std::move(work)] {
        work([this](double share) {
            m_progress.store(share, std::memory_order_relaxed);
            return !m_cancelled;
        });
        QMetaObject::invokeMethod(this, &BackgroundJob::finish, Qt::QueuedConnection);
    });
}

void BackgroundJob::finish() {
    join();
    // It may start the next job.
    std::exchange(m_done, {})();
}

void BackgroundJob::cancel() {
    if (m_thread.joinable()) {
        m_cancelled = true;
        join();
        m_done = {};
    }
}

void BackgroundJob::join() {
    m_thread.join();
    QCoreApplication::removePostedEvents(this, QEvent::MetaCall);
}

} // namespace hitscope
