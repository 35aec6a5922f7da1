#pragma once

#include "ui/figure/figure.h"
#include "ui/text/language.h"
#include "ui/view3d/backend.h"
#include "ui/window/files/file_actions.h"

#include <QMainWindow>

namespace hitscope {

class LessonActions;
class Panels;

class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// `exportPainting` paints exported figures. It is passed in because one layout paints a MainWindow.
    MainWindow(const SceneSource& source, PaintingMaker exportPainting, Backend backend = liveBackend);
    ~MainWindow() override;

    Session& session() { return m_session; }
    Document& document() { return m_document; }
    FileActions& files() { return m_files; }

    LessonActions& lessonActions() { return *m_lessonActions; }
    /// Returns this window if it holds no file, unsaved work or lesson, or else shows a new one.
    MainWindow& vacantWindow();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Makes the panels and menus. They are made anew when the language changes, while the session stays.
    void makeParts();
    void removeParts();
    void takeUpLanguage();
    void makeMenus();
    /// Opens A and B of a replay in a window of their own.
    void editCopy();
    /// Opens the same recording again, live.
    void follow();

    Session m_session;
    Document& m_document = m_session.document;
    FileActions m_files;
    PaintingMaker m_exportPainting;
    Backend m_backend;
    /// The language in which the panels and menus were made.
    Language m_language = Language::English;
    Panels* m_panels = nullptr;
    LessonActions* m_lessonActions = nullptr;
};

} // namespace hitscope
