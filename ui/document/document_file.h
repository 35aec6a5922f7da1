#pragma once

#include "core/formats/scene_source.h"
#include "ui/document/file_watch.h"
#include "ui/document/loader.h"
#include "ui/document/workspace.h"

namespace hitscope {

/// Ties a document to its file: saves it, and reloads it when another program changes the file.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    DocumentFile(Workspace& workspace, Loader& loader);

    /// The path is absolute, or empty for a document that has no file yet.
    const QString& path() const { return m_path; }

    /// Replaces the document with the source's scene, and starts watching the source's file.
    void adopt(const SceneSource& source);
    /// Loads a scene off the GUI thread, and gives it to `use`. If it cannot be read, that is announced.
    void load(const QString& path, const std::function<void(const SceneSource&)>& use);

    /// The document counts as saved only if this succeeds.
    [[nodiscard]] Failure save(const QString& path);

    /// Whether someone else has written the file since it was last read or saved here.
    bool changedOnDisk() const;
    /// Looks at the file off the GUI thread, and reloads it or reports a conflict if it has changed.
    void checkDisk();
    /// Reloads the file even if there is unsaved work. The reload can be undone.
    void reload();
    /// Keeps the document as it is, and accepts that saving will replace the file.
    void ignoreDiskChange();

Q_SIGNALS:
    void pathChanged();
    /// The file changed while the document had unsaved work. Answer with reload() or ignoreDiskChange().
    void conflicted();

private:
    struct Reading;

    void attach(const QString& path, const QByteArray& bytes, const QDateTime& readAt = {});
    void readDisk(const std::optional<QByteArray>& known, void (DocumentFile::*then)(const Reading&));
    void compareWith(const Reading& reading);
    /// Loads the reading into the document, or reports that the file is gone or damaged.
    void take(const Reading& reading);
    /// Marks the document unsaved when its file is gone or damaged, since it may be the last good copy.
    void markFileLost();
    /// Marks the document saved again when its file is back, unless the user has edited it meanwhile.
    void unmarkFileLost();

    Document& m_document;
    ViewState& m_view;
    Messages& m_messages;
    Loader& m_loader;
    QString m_path;
    /// The file as last read or written here; nothing while it is missing.
    std::optional<QByteArray> m_known;
    /// A reload moves the camera only if the file's own camera is no longer this one.
    Camera m_knownCamera;
    /// The file as it was when it last conflicted.
    std::optional<QByteArray> m_conflicting;
    bool m_damaged = false;
    /// The scene when its file was lost, if it held no unsaved work then.
    std::optional<Scene> m_whenLost;
    FileWatch m_watch;
};

} // namespace hitscope
