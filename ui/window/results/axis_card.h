#pragma once

#include "core/scene/box_edits.h"
#include "ui/picture/card_content.h"
#include "ui/window/panel.h"

namespace hitscope {

/// One axis's card. Pointing at it or focusing it lights that axis; its bars and their ends can be dragged.
class AxisCard final : public Panel {
    Q_OBJECT

public:
    AxisCard(Document& document, Axis axis);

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
        Box before;
        double startX = 0;
    };

    double scale() const;
    QRectF logicalRect() const { return {QPointF(), QSizeF(size()) / scale()}; }
    std::optional<Grip> gripAt(QPointF position) const;
    void fitHeight();

    Axis m_axis;
    CardContent m_content;
    double m_neededHeight = 1;
    std::optional<Grip> m_grip;
};

} // namespace hitscope
