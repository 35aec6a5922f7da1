#pragma once

#include "ui/window/widgets/panel.h"

class QAction;
class QCheckBox;
class QLineEdit;
class QMenu;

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

private:
    QLayout* makeTransport();
    QLayout* makeJumps();
    QAction* addButton(QLayout& row, const char* name, const QString& text, const QString& label,
                       const QKeySequence& keys, const std::function<void()>& act);
    void goToTypedFrame();

    Session& m_session;
    QList<QAction*> m_actions;
    QAction* m_menu = nullptr;
    QAction* m_play = nullptr;
    QLineEdit* m_frame;
    QCheckBox* m_pauseOnHit;
    QCheckBox* m_thisPair;
};

} // namespace hitscope
