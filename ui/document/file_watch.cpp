#include "ui/document/file_watch.h"

#include <QFileInfo>

#include <algorithm>

namespace hitscope {

FileWatch::FileWatch() {
    connect(&m_clock, &QTimer::timeout, this, &FileWatch::look);
}

void FileWatch::watch(const QStringList& paths, const QDateTime& readAt) {
    m_paths = paths;
    m_reported = m_lastSeen = stamps();
    // A time in the future comes from another machine's clock. It is ignored, or reloading would never end.
    const auto isNewer = [&, now = QDateTime::currentDateTimeUtc()](const Stamp& stamp) {
        return readAt < stamp.second && stamp.second <= now;
    };
    if (readAt.isValid() && std::ranges::any_of(m_lastSeen, isNewer)) {
        m_reported.clear();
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
    if (settled && std::exchange(m_reported, now) != now) {
        Q_EMIT changed();
    }
}

} // namespace hitscope

#include "moc_file_watch.cpp"
