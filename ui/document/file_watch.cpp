#include "ui/document/file_watch.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace hitscope {

FileWatch::FileWatch() {
    connect(&m_clock, &QTimer::timeout, this, &FileWatch::look);
}

void FileWatch::watch(const QStringList& paths, const QDateTime& readAt) {
    m_paths = paths;
    m_reported = m_lastSeen = stamps();
    // A time in the future comes from another machine's clock. It is ignored, or reloading would never end.
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (Stamp& stamp : m_reported) {
        if (readAt.isValid() && readAt < stamp.second && stamp.second <= now) {
            // No file has this stamp, so the next look reports a change.
            stamp = {-1, QDateTime()};
        }
    }
    // The more files there are, the less often they are polled, so that an idle window uses little CPU.
    paths.empty() ? m_clock.stop() : m_clock.start(150 + static_cast<int>(paths.size()));
}

QList<FileWatch::Stamp> FileWatch::stamps() const {
    QList<Stamp> all;
    for (const QString& path : m_paths) {
        const QFileInfo file(path);
        all << Stamp(file.size(), file.metadataChangeTime());
    }
    return all;
}

void FileWatch::look() {
    const QList<Stamp> now = stamps();
    const bool settled = std::exchange(m_lastSeen, now) == now;
    if (settled && m_reported != now) {
        const QList<Stamp> before = std::exchange(m_reported, now);
        Q_EMIT changed(m_paths.value(std::ranges::mismatch(now, before).in1 - now.begin()));
    }
}

} // namespace hitscope

#include "moc_file_watch.cpp"
