#pragma once

#include "core/formats/scene_source.h"
#include "ui/document/document.h"
#include "ui/document/file_watch.h"

namespace hitscope {

/// Ties a document to its file: saves it, and follows what others do to the file.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    explicit DocumentFile(Document& document);

    /// Absolute, or empty for a document that has no file yet.
    const QString& path() const { return m_path; }

    /// Replaces the document.
    void adopt(const SceneSource& source);
    /// Lets go of the file, and leaves the document as it is.
    void detach() { attach({}, {}); }

    /// The document counts as saved only if this succeeds.
    [[nodiscard]] Failure save(const QString& path);

    /// Whether someone else has written the file since it was last read or saved here.
    bool changedOnDisk() const;
    /// Takes the file's content, as a step that can be undone.
    void reload();
    /// Keeps the document as it is, and accepts that saving will replace the file.
    void ignoreDiskChange();

Q_SIGNALS:
    void pathChanged();
    /// The file changed while the document had unsaved work. Answer with reload() or ignoreDiskChange().
    void conflicted();

private:
    void attach(const QString& path, const QByteArray& bytes);

    void lookAtDisk();
    /// The file is gone or damaged, so the document may be the last good copy.
    void strand();

    Document& m_document;
    QString m_path;
    /// The file as last read or written here; nothing while it is missing.
    std::optional<QByteArray> m_known;
    bool m_damaged = false;
    /// The scene when its file went bad, if it held no unsaved work.
    std::optional<Scene> m_stranded;
    FileWatch m_watch;
};

} // namespace hitscope
