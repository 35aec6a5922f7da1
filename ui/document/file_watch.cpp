#include "ui/document/file_watch.h"

#include <QFileInfo>
#include <QSet>

namespace hitscope {

FileWatch::FileWatch() {
    m_settle.setSingleShot(true);
    m_settle.setInterval(150);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    // A busy folder must not put the look off for ever.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settle.isActive()) {
            m_settle.start();
        }
    });
    connect(&m_settle, &QTimer::timeout, this, [this] {
        if (const QList<Stamp> now = rearm(); std::exchange(m_stamps, now) != now) {
            Q_EMIT changed();
        }
    });
}

void FileWatch::watch(const QStringList& paths) {
    m_paths = paths;
    m_stamps = rearm();
}

QList<FileWatch::Stamp> FileWatch::rearm() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.empty()) {
        m_watcher.removePaths(watched);
    }
    QSet<QString> places;
    QList<Stamp> stamps;
    for (const QString& path : std::as_const(m_paths)) {
        const QFileInfo file(path);
        // A watch ends when its file is replaced. The folder tells when the file is back.
        places << (file.isFile() ? path : file.absolutePath());
        stamps << Stamp(file.size(), file.metadataChangeTime());
    }
    places.removeIf([](const QString& place) { return !QFileInfo::exists(place); });
    if (!places.empty()) {
        m_watcher.addPaths(places.values());
    }
    return stamps;
}

} // namespace hitscope
