#pragma once

#include "ui/window/view/stage_view.h"

namespace hitscope {

/// Turns the mouse and keys over a StageView into camera moves, selection and edits.
class ViewInput final : public QObject {
public:
    /// The view becomes this object's parent, and owns it.
    ViewInput(StageView& view, Session& session);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Mode { Idle, Orbit, Pan, Edit, Opponent };

    QPointF inStage(QPointF widgetPosition) const { return widgetPosition / drawingScale(m_view); }
    /// Every digit of a rounded label, or the name of a crowd member.
    QString toolTipAt(QPointF position);
    void press(const QMouseEvent& event);
    void move(QPointF position);
    void release(const QMouseEvent& event);
    void dragBox(QPointF position);
    void dragOpponent(QPointF position);
    bool pressKey(const QKeyEvent& event);
    void nudgeOnScreen(Role role, const QKeyEvent& event, QPointF direction);
    void orbit(QPointF pixels);
    void pan(QPointF pixels);
    void zoom(double factor, QPointF about);

    StageView& m_view;
    Document& m_document;
    ViewState& m_state;
    ScanController& m_scan;
    Mode m_mode = Mode::Idle;
    QPointF m_pressed;
    QPointF m_last;
    bool m_moved = false;
    /// The scene index of the crowd member that was pressed.
    std::optional<std::size_t> m_crowdMember;
    std::vector<Handle> m_grips;
    Role m_held = Role::A;
    Geometry m_before;
    Vector m_opponentBefore;
};

} // namespace hitscope
