#pragma once

#include "ui/document/document_file.h"

#include <QLockFile>

#include <memory>

namespace hitscope {

/// Unsaved work that a dead process left. While this value lives, no other process can claim it.
struct Orphan {
    /// `path` and `bytes` are those of the file that the work was begun from.
    SceneSource source;
    QString copyPath;
    std::shared_ptr<QLockFile> lock;

    void discard() const;
};

/// Every orphan that no living process holds, the newest first.
std::vector<Orphan> claimOrphans();

/// Keeps a copy of a document's unsaved work on disk, under a lock that dies with the process.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, DocumentFile& file);
    /// Leaves unsaved work for the next run to find: the display may have gone, or the session ended.
    ~Recovery() override;

    /// Makes the orphan this document's unsaved work.
    void restore(const Orphan& orphan);
    /// Brings the copy up to date now, and says whether that worked.
    bool flush();

private:
    Document& m_document;
    DocumentFile& m_file;
    QString m_copyPath;
    QLockFile m_lock;
    QTimer m_delay;
    bool m_warned = false;
};

} // namespace hitscope
