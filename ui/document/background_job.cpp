#include "ui/document/background_job.h"

#include <QCoreApplication>

namespace hitscope {

void BackgroundJob::start(std::function<void(const KeepGoing&)> work, std::function<void()> done) {
    cancel();
    m_cancelled = false;
    m_progress = 0;
    m_thread = std::thread([this, work = std::move(work), done = std::move(done)] {
        work([this](double share) {
            m_progress.store(share, std::memory_order_relaxed);
            return !m_cancelled;
        });
        QMetaObject::invokeMethod(
            this,
            [this, done] {
                m_thread.join();
                done();
            },
            Qt::QueuedConnection);
    });
}

void BackgroundJob::cancel() {
    if (m_thread.joinable()) {
        m_cancelled = true;
        m_thread.join();
        QCoreApplication::removePostedEvents(this, QEvent::MetaCall);
    }
}

} // namespace hitscope
