#include "ui/window/main_window.h"

#include "core/formats/translation.h"
#include "core/scene/frame_scene.h"
#include "core/scene/shape_conversion.h"
#include "ui/document/edits.h"
#include "ui/document/paste.h"
#include "ui/window/editors/box_editor.h"
#include "ui/window/editors/setup_bar.h"
#include "ui/window/export/export_actions.h"
#include "ui/window/help/examples.h"
#include "ui/window/learning/lesson_actions.h"
#include "ui/window/learning/lesson_panel.h"
#include "ui/window/menus.h"
#include "ui/window/panels.h"
#include "ui/window/replay/timeline_panel.h"
#include "ui/window/view/stage_view.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>

namespace hitscope {

MainWindow::MainWindow(const SceneSource& source, PaintingMaker exportPainting, Backend backend)
    : m_session(source.scene), m_files(m_session, *this), m_exportPainting(exportPainting),
      m_backend(backend) {
    makeParts();
    setAcceptDrops(true);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize()));
    m_files.file().adopt(source);
    m_panels->view().setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to the document, so they must go before it does.
    hide();
    removeParts();
}

void MainWindow::makeParts() {
    m_language = currentLanguage();
    setCentralWidget(m_panels = new Panels(m_session, m_backend));
    m_lessonActions = new LessonActions(*this, m_session.messages, m_panels->lesson());
    makeMenus();
    connect(m_panels, &Panels::copyWanted, this, &MainWindow::editCopy);
    connect(m_panels, &Panels::followWanted, this, &MainWindow::follow);
    connect(m_lessonActions, &LessonActions::presentingChanged, this, [this] {
        menuBar()->setVisible(!m_lessonActions->isPresenting());
        m_panels->setPresenting(m_lessonActions->isPresenting());
    });
    connect(m_lessonActions, &LessonActions::windowWanted, this,
            [this](const Lesson& lesson) { vacantWindow().m_panels->lesson().start(lesson); });
    connect(m_lessonActions, &LessonActions::counterexampleWanted, this, [this](const Scene& scene) {
        MainWindow& window = vacantWindow();
        window.files().file().adopt({scene});
        window.raise();
        window.activateWindow();
    });
    connect(&m_files, &FileActions::lessonWanted, m_lessonActions, &LessonActions::openFile);
}

void MainWindow::removeParts() {
    delete m_lessonActions;
    delete takeCentralWidget();
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QAction*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange && isVisible() && !testAttribute(Qt::WA_DontShowOnScreen)) {
        QTimer::singleShot(0, this, &MainWindow::takeUpLanguage);
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::takeUpLanguage() {
    if (m_language == currentLanguage()) {
        return;
    }
    // An open dialog may belong to a panel that is about to be deleted, so the rebuild waits for it.
    if (QApplication::activeModalWidget()) {
        return QTimer::singleShot(200, this, &MainWindow::takeUpLanguage);
    }
    const std::optional<Lesson> lesson = m_panels->lesson().stop();
    const bool comparing = m_panels->compareAction().isChecked();
    removeParts();
    makeParts();
    m_panels->compareAction().setChecked(comparing);
    m_document.republish();

    if (lesson) {
        const Result<Lesson> translated = loadLesson(lesson->id);
        m_lessonActions->start(translated ? *translated : *lesson);
    }

    m_panels->view().setFocus();
}

MainWindow& MainWindow::vacantWindow() {
    if (m_files.file().path().isEmpty() && !m_document.isModified() &&
        m_document.purpose() == Document::Purpose::Work) {
        // This window may have been closed, and still exist because its playground is open.
        show();
        return *this;
    }
    auto* window = new MainWindow({startingScene()}, m_exportPainting, m_backend);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return *window;
}

void MainWindow::editCopy() {
    m_session.playback.setPlaying(false);
    Scene copy = pairAlone(m_session.view.sceneInView());
    // A file with a single box gets a second, to paste over.
    if (Collider& b = copy[Role::B]; b.absent && b.name.empty()) {
        b = {"", boxBeside(copy[Role::A].geometry())};
    }
    if (std::ranges::any_of(copy.boxes, &Collider::absent)) {
        return m_session.messages.announce(
            {Text::tr("A scene needs both A and B. Choose a frame or a pair that has them."),
             Message::Kind::Error});
    }
    copy.camera = {.angles = copy.camera.angles, .lens = copy.camera.lens};
    MainWindow& window = vacantWindow();
    window.files().file().adopt({copy});
}

void MainWindow::follow() {
    ReplayRequest request = m_session.source.request();
    request.follow = true;
    request.start = {std::nullopt, m_session.replay.place().pair};
    m_files.open(request);
}

void MainWindow::makeMenus() {
    auto* toolBar = new SetupBar(m_document);
    addToolBar(toolBar);

    QMenu* file = menuBar()->addMenu(Text::tr("&File"));
    auto* examples = new QMenu(Text::tr("Exa&mples"), file);
    fillExamplesMenu(*examples, m_session, m_files, *m_lessonActions);
    m_files.addTo(*file, *examples);
    const auto* exports = new ExportActions(m_session, m_files.file(), m_panels->view(), m_exportPainting);
    file->addSeparator();
    file->addActions({exports->exportFigure, exports->copyImage});
    file->addSeparator();
    file->addAction(Text::tr("&Quit"), QKeySequence(Text::tr("Ctrl+Q")), this,
                    &QApplication::closeAllWindows);
    QMenu* edit = menuBar()->addMenu(Text::tr("&Edit"));
    fillEditMenu(*edit, m_session);
    edit->addSeparator();
    edit->addAction(&m_panels->searchAction());
    QMenu* view = menuBar()->addMenu(Text::tr("&View"));
    fillViewMenu(*view, *toolBar, m_session, m_panels->view());
    view->addSeparator();
    view->addActions({&m_panels->compareAction(), &m_panels->whatIfAction()});
    m_panels->fillMenu(*view);
    m_panels->timeline().fillMenu(*menuBar()->addMenu(Text::tr("Fr&ames")));
    m_lessonActions->fillMenu(*menuBar()->addMenu(Text::tr("&Lessons")));
    fillHelpMenu(*menuBar()->addMenu(Text::tr("&Help")), *this);

    connect(m_panels, &Panels::settingsWanted, toolBar, &QWidget::setVisible);
    toolBar->addStretch();
    toolBar->addAction(&m_panels->compareAction());
    toolBar->addAction(exports->exportFigure);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    if (m_lessonActions->isPresenting()) {
        m_lessonActions->fitType();
    }

    QMainWindow::resizeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.mayDiscard());
    if (event->isAccepted()) {
        // Other windows may keep the process alive, so this one stops watching its file and drops its
        // recovery file.
        m_files.file().adopt({startingScene()});
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QUrl url = event->mimeData()->urls().value(0);
    if (url.isLocalFile()) {
        // Opening is deferred, so that a question about unsaved work does not block the drag's source.
        QTimer::singleShot(0, this, [this, url] { m_files.open(url.toLocalFile()); });
    } else {
        pasteBoxes(m_session, event->mimeData()->text(),
                   boxOfEditor(childAt(event->position().toPoint()))
                       .value_or(m_session.view.selection().value_or(Role::B)));
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace hitscope

#include "moc_main_window.cpp"
