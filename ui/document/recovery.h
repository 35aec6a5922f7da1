#pragma once

#include "ui/document/document_file.h"

#include <QLockFile>

#include <memory>

namespace hitscope {

/// Unsaved work left by a process that has ended. While this value lives, no other process can claim it.
struct RecoveryFile {
    /// `path` and `bytes` are those of the file that the work was begun from.
    SceneSource source;
    QString copyPath;
    std::shared_ptr<QLockFile> lock;

    void discard() const;
};

/// Claims every recovery file that no running process holds, and returns them newest first.
std::vector<RecoveryFile> claimRecoveryFiles();

/// Keeps a copy of a document's unsaved work on disk, under a lock that dies with the process.
class Recovery : public QObject {
public:
    Recovery(Workspace& workspace, DocumentFile& file);
    /// Leaves unsaved work on disk for the next run, since the display or login session may have ended.
    ~Recovery() override;

    /// Makes the recovered scene this document's unsaved work.
    void restore(const RecoveryFile& recovered);
    /// Brings the copy up to date now, and says whether that worked.
    bool flush();

private:
    /// Writes the copy off the GUI thread, since a large scene takes long.
    void flushInBackground();
    bool lock();
    bool noteOutcome(const Failure& failure);

    Workspace& m_workspace;
    DocumentFile& m_file;
    QString m_copyPath;
    QLockFile m_lock;
    QTimer m_delay;
    bool m_warned = false;
    Task m_writing;
};

} // namespace hitscope
