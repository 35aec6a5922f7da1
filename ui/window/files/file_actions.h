#pragma once

#include "ui/document/recovery.h"
#include "ui/document/session.h"

class QMenu;

namespace hitscope {

/// Opening and saving, with the questions that keep work from being lost.
class FileActions final : public QObject {
    Q_OBJECT

public:
    FileActions(Session& session, QWidget& window);

    DocumentFile& file() { return m_file; }
    Recovery& recovery() { return m_recovery; }

    /// Adds the actions that open, then `examples`, then those that save.
    void addTo(QMenu& menu, QMenu& examples);
    /// A file that cannot be read is reported, and the open document stays.
    void open(const QString& path);
    /// Opens a recording or an engine's file read-only. It returns before the boxes have loaded.
    void open(const ReplayRequest& request);
    /// Replaces the document with a copy of a scene that is built into the program.
    void openUntitled(const QString& resource);
    /// Offers to save unsaved work. False if the user wants to keep the document open.
    bool mayDiscard();

Q_SIGNALS:
    /// The path given to open() is a lesson file.
    void lessonWanted(const QString& path);

private:
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void askAboutConflict();
    void showTitle();
    void fillRecent(QMenu& menu);

    Document& m_document;
    Loader& m_loader;
    ReplaySource& m_source;
    Playback& m_playback;
    QWidget& m_window;
    DocumentFile m_file;
    Recovery m_recovery;
};

} // namespace hitscope
