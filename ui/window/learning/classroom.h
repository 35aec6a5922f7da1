#pragma once

#include <QObject>
#include <QPointer>

class QAction;
class QMenu;

namespace hitscope {

class LessonPanel;
class MainWindow;
class Playground;
struct Lesson;

/// The Lessons menu: starting lessons, presenting them, and the playground.
class Classroom final : public QObject {
    Q_OBJECT

public:
    /// It belongs to the window.
    Classroom(MainWindow& window, LessonPanel& panel);

    void fillMenu(QMenu& menu);
    /// In this window if it holds no work, else in a new one.
    void start(const Lesson& lesson);
    void openFile(const QString& path);
    void openPlayground();
    bool isPresenting() const;
    /// Sizes the window's type: large when presenting, else the usual.
    void fitType();

Q_SIGNALS:
    void presentingChanged();

private:
    QAction* addKeys(const QList<QKeySequence>& keys, void (LessonPanel::*act)());
    void present(bool on);
    Playground& adopt(Playground* playground);

    MainWindow& m_window;
    LessonPanel& m_panel;
    QAction* m_present;
    QList<QAction*> m_presenterKeys;

    /// Where the last counterexample went.
    QPointer<MainWindow> m_exampleWindow;
};

} // namespace hitscope
