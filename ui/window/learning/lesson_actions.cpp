#include "ui/window/learning/lesson_actions.h"

#include "core/formats/translation.h"
#include "ui/lessons/progress.h"
#include "ui/window/learning/playground.h"

#include <QApplication>
#include <QCoreApplication>
#include <QFileDialog>
#include <QMenu>
#include <QTimer>

namespace hitscope {
namespace {

void bringForward(QWidget& window) {
    window.show();
    window.raise();
    window.activateWindow();
}

} // namespace

LessonActions::LessonActions(QWidget& window, Messages& messages, LessonPanel& panel)
    : QObject(&window), m_window(window), m_messages(messages), m_panel(panel),
      m_present(new QAction(Text::tr("P&resent"), this)) {
    // The playground survives a change of language, because it holds the learner's code.
    if (auto* playground = window.findChild<Playground*>()) {
        adopt(playground);
    }
    m_present->setCheckable(true);
    m_present->setEnabled(false);
    m_present->setShortcut(Qt::Key_F5);
    // The action is also added to the window, so that its key works while the menu bar is hidden.
    window.addAction(m_present);
    connect(m_present, &QAction::toggled, this, &LessonActions::present);
    connect(&panel, &LessonPanel::stepChanged, this, [this] {
        m_present->setChecked(isPresenting() && m_panel.step());
        m_present->setEnabled(m_panel.step() != nullptr);
    });
    connect(&panel, &LessonPanel::courseFinished, this, &LessonActions::openPlayground);

    addKeys({QKeySequence(Text::tr("Alt+Left"))}, &LessonPanel::back);
    addKeys({QKeySequence(Text::tr("Alt+Right"))}, &LessonPanel::revealOrNext);
    m_presenterKeys = {addKeys({Qt::Key_Left, Qt::Key_Up, Qt::Key_PageUp}, &LessonPanel::back),
                       addKeys({Qt::Key_Right, Qt::Key_Down, Qt::Key_PageDown}, &LessonPanel::revealOrNext),
                       window.addAction({}, Qt::Key_Escape, m_present, &QAction::toggle)};
    for (QAction* action : std::as_const(m_presenterKeys)) {
        action->setEnabled(false);
    }
}

QAction* LessonActions::addKeys(const QList<QKeySequence>& keys, void (LessonPanel::*act)()) {
    QAction* action = m_window.addAction(QString(), &m_panel, act);
    action->setShortcuts(keys);
    return action;
}

void LessonActions::fillMenu(QMenu& menu) {
    int number = 0;
    for (const Lesson& lesson : course()) {
        const QString title = QStringLiteral("&%1  %2").arg(QString::number(++number), lesson.title);
        QAction* action = menu.addAction(title, this, [this, &lesson] { start(lesson); });
        action->setObjectName("start." + lesson.id);
        connect(&menu, &QMenu::aboutToShow, action, [action, title, &lesson] {
            const Progress progress(lesson);
            const QString begun = progress.step() > 0
                                      ? Text::tr("%1 of %2").arg(progress.step() + 1).arg(lesson.steps.size())
                                      : QString();
            action->setText(title + u'\t' + (progress.isFinished() ? QStringLiteral("✓") : begun));
        });
    }
    menu.addSeparator();
    menu.addAction(Text::tr("&Open a lesson file…"), this, [this] {
        const QString path = QFileDialog::getOpenFileName(
            &m_window, Text::tr("Open a lesson"), {}, Text::tr("Lessons (*.md *.markdown);;All files (*)"));
        if (!path.isEmpty()) {
            openFile(path);
        }
    });
    menu.addAction(m_present);
    menu.addSeparator();
    menu.addAction(Text::tr("&Playground"), QKeySequence(Text::tr("Ctrl+G")), this,
                   &LessonActions::openPlayground);
}

void LessonActions::start(const Lesson& lesson) {
    m_panel.step() ? m_panel.start(lesson) : Q_EMIT windowWanted(lesson);
}

void LessonActions::openFile(const QString& path) {
    if (const Result<Lesson> lesson = loadLesson(QFileInfo(path).absoluteFilePath())) {
        start(*lesson);
    } else {
        m_messages.announce({Text::tr("Not opened: %1").arg(lesson.problem().text()), Message::Kind::Error});
    }
}

Playground& LessonActions::adopt(Playground* playground) {
    connect(playground, &Playground::counterexampleFound, this,
            [this, playground](const Scene& scene, const QString& text) {
                Q_EMIT counterexampleFound(scene, text);
                // The playground is raised again, because a new main window would cover its report.
                QTimer::singleShot(0, playground, [playground] { bringForward(*playground); });
            });
    return *playground;
}

void LessonActions::openPlayground() {
    // Only one learner's program is stored, so all windows share one playground.
    const QWidgetList windows = QApplication::topLevelWidgets();
    const auto open = std::ranges::find_if(
        windows, [](QWidget* each) { return qobject_cast<Playground*>(each) != nullptr; });
    bringForward(open != windows.end() ? **open : adopt(new Playground(&m_window)));
}

bool LessonActions::isPresenting() const {
    return m_present->isChecked();
}

void LessonActions::present(bool on) {
    for (QAction* action : std::as_const(m_presenterKeys)) {
        action->setEnabled(on);
    }
    // The font grows with the window on entering full screen. On leaving, the font must shrink first, or it
    // would keep the window large.
    fitType();
    Q_EMIT presentingChanged();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, on));
}

void LessonActions::fitType() {
    QFont font;
    if (isPresenting()) {
        font.setPixelSize(
            std::max(QFontInfo(font).pixelSize(), std::min(m_window.height() / 42, m_window.width() / 62)));
    }
    m_window.setFont(font);
}

} // namespace hitscope

#include "moc_lesson_actions.cpp"
