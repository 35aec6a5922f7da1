#pragma once

#include <QDateTime>
#include <QObject>
#include <QStringList>
#include <QTimer>

namespace hitscope {

/// Says when any of some files has been written, replaced, made or removed, once its editor has finished.
///
/// It looks at the files a few times a second. QFileSystemWatcher does not serve: it loses a file for good
/// when a folder above it is removed or renamed, as when a build or a version control system swaps folders.
class FileWatch final : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// In place of those watched so far. They need not exist. A change after `readAt` is still reported.
    void watch(const QStringList& paths, const QDateTime& readAt = {});

Q_SIGNALS:
    void changed();

private:
    using Stamp = std::pair<qint64, QDateTime>;

    QList<Stamp> stamps() const;
    void look();

    QStringList m_paths;
    QList<Stamp> m_lastSeen;
    QList<Stamp> m_reported;
    QTimer m_clock;
};

} // namespace hitscope
