#pragma once

#include "ui/window/widgets/panel.h"

class QAction;
class QBoxLayout;
class QLineEdit;
class QMenu;
class QToolButton;

namespace hitscope {

struct Session;

/// The pair's lanes, with buttons to play, step and jump. It shows only for several frames or a live feed.
class TimelinePanel final : public Panel {
public:
    explicit TimelinePanel(Session& session);

    /// Adds the panel's actions to the menu. The menu is then visible only while the panel is.
    void fillMenu(QMenu& menu);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* /*event*/) override { wrapControls(); }

private:
    QLayout* makeTransport();
    QLayout* makeJumps();
    QMenu* makeOptions();
    void addRates(QMenu& menu);
    /// Puts the buttons in one row if they fit, and else in two.
    void wrapControls();
    QToolButton* addButton(QLayout& row, const char* name, const QString& text, const QString& label,
                           const QKeySequence& keys, const std::function<void()>& act);
    void goToTypedFrame();

    Session& m_session;
    QList<QAction*> m_actions;
    QAction* m_menu = nullptr;
    QAction* m_play = nullptr;
    QLineEdit* m_frame;
    QBoxLayout* m_controls;
    QMenu* m_options = nullptr;
    QAction* m_thisPair = nullptr;
    QToolButton* m_nextDisagreement = nullptr;
    QToolButton* m_nextNote = nullptr;
    QToolButton* m_nextProblem = nullptr;
};

} // namespace hitscope
