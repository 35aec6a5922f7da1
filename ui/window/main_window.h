#pragma once

#include "ui/picture/language.h"
#include "ui/view3d/backend.h"
#include "ui/window/files/file_actions.h"

#include <QMainWindow>

namespace hitscope {

class Classroom;
class Panels;

class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const SceneSource& source, Backend backend = Backend::Qt3D);
    ~MainWindow() override;

    Session& session() { return m_session; }
    Document& document() { return m_document; }
    FileActions& files() { return m_files; }

    Classroom& classroom() { return *m_classroom; }
    /// This window if it holds no file, no unsaved work and no lesson; else a new one, shown.
    MainWindow& vacantWindow();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Everything that shows text. The session outlives it.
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
    Backend m_backend;
    /// That of the parts.
    Language m_language = Language::English;
    Panels* m_panels = nullptr;
    Classroom* m_classroom = nullptr;
};

} // namespace hitscope
