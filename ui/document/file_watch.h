#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace hitscope {

/// Says when any of some files has been written, replaced, made or removed, once its editor has finished.
class FileWatch final : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// In place of those watched so far. They need not exist.
    void watch(const QStringList& paths);

Q_SIGNALS:
    void changed();

private:
    using Stamp = std::pair<qint64, QDateTime>;

    /// Watches afresh, and returns how the files stand.
    QList<Stamp> rearm();

    QStringList m_paths;
    QList<Stamp> m_stamps;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace hitscope
