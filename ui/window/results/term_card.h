#pragma once

#include "core/scene/shape_edits.h"
#include "ui/picture/card_plan.h"
#include "ui/window/widgets/panel.h"

namespace hitscope {

/// One term's card, hidden while the verdict has no such card. Pointing at it or focusing it lights the term
/// in the view. On the card of an axis, the bars and their ends can be dragged, and pointing at a clause
/// lights the ends that it compares. The card of the shapes opens into every axis that was tested, and each
/// of those can be pointed at.
class TermCard final : public Panel {
    Q_OBJECT

public:
    TermCard(Workspace& workspace, TermId id);

    /// Where a box's bar is, in the widget. It is empty while the card shows no number line.
    QRectF barRect(Role role) const;

    /// The lines that can be pointed at, in the widget.
    std::vector<CardSpot> spots() const;

    /// All that the card could show.
    const CardContent& wholeContent() const { return m_whole; }
    void setDetail(CardDetail detail);
    void refresh() override;

Q_SIGNALS:
    /// The card was opened or closed.
    void opened();

protected:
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
    /// Shows as much of the whole content as the detail allows.
    void present();
    void fitHeight();
    void toggle();
    void pointAt(std::optional<std::size_t> clause);
    bool pressKeyOnRows(int key);
    std::optional<CardSpot> spotAt(QPointF position) const;
    /// The axis along which this card can move a box, if it can.
    std::optional<Axis> axisToMove(Role role) const;
    /// The card's whole text with every digit, or an empty text if the card neither rounds nor leaves out
    /// any.
    QString fullText() const;

    TermId m_id;
    CardContent m_whole;
    CardDetail m_detail = CardDetail::Whole;
    CardContent m_content;
    double m_neededHeight = 1;
    std::optional<Grip> m_grip;
};

} // namespace hitscope
