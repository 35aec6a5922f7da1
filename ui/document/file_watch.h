#pragma once

#include <QDateTime>
#include <QObject>
#include <QStringList>
#include <QTimer>

namespace hitscope {

/// Signals when a watched file has been written, replaced, created or removed, and has stopped changing.
///
/// It polls the files a few times a second. QFileSystemWatcher is not used, because it loses a file for good
/// when a folder above it is removed or renamed, as a build or a version control system may do.
class FileWatch final : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// Replaces the list of watched files, which need not exist. A change since `readAt` is also reported.
    void watch(const QStringList& paths, const QDateTime& readAt = {});

Q_SIGNALS:
    /// If several files changed together, `path` is the first of them in the list.
    void changed(const QString& path);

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
