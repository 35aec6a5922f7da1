#include "ui/document/loader.h"

#include <QFileInfo>

namespace hitscope {

Loader::Loader() {
    m_retry.setSingleShot(true);
    m_retry.setInterval(50);
    connect(&m_retry, &QTimer::timeout, this, &Loader::deliver);
}

void Loader::finishIfSmall(Job job, const QString& path) {
    constexpr qint64 smallBytes = qint64{256} << 10;
    if (QFileInfo(path).size() < smallBytes) {
        laneOf(job).task.finish();
    }
}

void Loader::cancel(Job job) {
    Lane& lane = laneOf(job);
    if (lane.isBusy()) {
        lane.task.cancel();
        lane.ready = nullptr;
        Q_EMIT changed();
    }
}

void Loader::cancelAll() {
    cancel(Job::Open);
    cancel(Job::Reload);
}

void Loader::deliver() {
    for (Lane* lane : {&m_open, &m_reload}) {
        if (lane->ready && m_isHeld()) {
            m_retry.start();
        } else if (const std::function<void()> handOver = std::exchange(lane->ready, nullptr)) {
            Q_EMIT changed();
            handOver();
        }
    }
}

} // namespace hitscope

#include "moc_loader.cpp"
