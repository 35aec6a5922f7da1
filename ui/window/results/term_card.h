#pragma once

#include "core/scene/shape_edits.h"
#include "ui/picture/card_painter.h"
#include "ui/window/widgets/panel.h"

namespace hitscope {

/// One term's card, hidden while the verdict has no such card. Pointing at it or focusing it lights the term
/// in the view. On the card of an axis, the bars and their ends can be dragged.
class TermCard final : public Panel {
    Q_OBJECT

public:
    TermCard(Workspace& workspace, TermId id);

    /// Where a box's bar is, in the widget. The card must have a number line.
    QRectF barRect(Role role) const;

protected:
    void refresh() override;
    bool event(QEvent* event) override;
    void paint(QPainter& painter, const Theme& theme) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Grip {
        Role role = Role::A;
        Drag drag;
        Geometry before;
        double startX = 0;
    };

    double scale() const;
    QRectF logicalRect() const { return {QPointF(), QSizeF(size()) / scale()}; }
    std::optional<Grip> gripAt(QPointF position) const;
    void fitHeight();
    /// The axis along which this card can move a box, if it can.
    std::optional<Axis> axisToMove(Role role) const;
    /// The card's text with every digit, or an empty text if the card rounds nothing.
    QString fullText() const;

    TermId m_id;
    CardContent m_content;
    double m_neededHeight = 1;
    std::optional<Grip> m_grip;
};

} // namespace hitscope
