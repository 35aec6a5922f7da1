#include "ui/window/results/axis_card.h"

#include "ui/picture/card_painter.h"
#include "ui/picture/terms.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace hitscope {

namespace {

/// A crowded card shrinks this far before its column starts to scroll.
constexpr double tightest = 0.85;
constexpr double gripReach = 5;

} // namespace

AxisCard::AxisCard(Document& document, Axis axis) : Panel(document), m_axis(axis) {
    setObjectName(QStringLiteral("card.%1").arg(idOf(axis)));
    setAccessibleName(tr("%1 axis").arg(nameOf(axis)));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    refresh();
}

void AxisCard::refresh() {
    if (!document().isDragging()) {
        m_grip.reset();
    }
    CardContent content = cardContent(document().findings().verdict, m_axis);
    if (document().isDragging() && content.line && m_content.line) {
        content.line->range =
            hull(m_content.line->range, {content.line->values.front(), content.line->values.back()});
    }
    if (content != m_content) {
        update(content.pill.tone == m_content.pill.tone ? inside() : rect());
        m_content = std::move(content);
        setAccessibleDescription(m_content.text());
    }
    fitHeight();
}

void AxisCard::fitHeight() {
    const double full = drawingScale(*this);
    m_neededHeight = cardHeight(m_content, width() / full, themeOf(*this));
    if (!document().isDragging() && !(document().findings().verdict.lacksBox() &&
                                      document().findings().verdict.tested.contains(m_axis))) {
        // A card with nothing to show leaves its room to the others, unless that is only for a few frames.

        setMaximumHeight(
            static_cast<int>(full * (m_content.line || !m_content.rows.empty() ? m_neededHeight + 160 : 50)));
        setMinimumHeight(static_cast<int>(std::ceil(m_neededHeight * full * tightest)));
    }
}

double AxisCard::scale() const {
    return std::min(drawingScale(*this), std::max(height(), 1) / m_neededHeight);
}

QRectF AxisCard::barRect(Role role) const {
    const QRectF bar = cardLineLayout(m_content, logicalRect(), themeOf(*this)).bars[role];
    return {bar.topLeft() * scale(), bar.size() * scale()};
}

bool AxisCard::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::FocusIn) {
        document().setHighlight(m_axis);
    } else if ((type == QEvent::Leave || type == QEvent::FocusOut) && document().highlight() == m_axis) {
        const auto* focused = qobject_cast<AxisCard*>(QApplication::focusWidget());
        document().setHighlight(focused && type == QEvent::Leave ? std::optional(focused->m_axis)
                                                                 : std::nullopt);
    } else if (type == QEvent::Resize) {
        fitHeight();
    }
    return Panel::event(event);
}

void AxisCard::paint(QPainter& painter, const Theme& theme) {
    painter.scale(scale(), scale());
    paintCard(painter, logicalRect(), m_content, theme,
              hasFocus() ? palette().color(QPalette::Highlight) : QColor());
}

std::optional<AxisCard::Grip> AxisCard::gripAt(QPointF position) const {
    const Findings& findings = document().findings();
    for (const Role role : bothRoles) {
        if (!m_content.line || !m_content.line->bars[role] || !document().box(role).axes().contains(m_axis)) {
            continue;
        }
        const QRectF bar = barRect(role);
        if (!bar.adjusted(-gripReach, -2, gripReach, 2).contains(position)) {
            continue;
        }
        const NumberLine& line = *m_content.line;
        const Interval<std::size_t> ends = line.bars[role]->sorted();
        const double length = (line.values[ends.hi] - line.values[ends.lo]).toDouble();
        Grip grip{role, {.axis = m_axis}, document().box(role), position.x()};
        grip.drag.perPixel =
            length > 0 ? length / bar.width() : line.range.length().toDouble() / (0.8 * width());
        const double inset = std::min(gripReach, bar.width() / 3);
        if (findings.hasFacesToDrag(role) &&
            (position.x() < bar.left() + inset || position.x() > bar.right() - inset)) {
            grip.drag.face = position.x() < bar.center().x() ? End::Low : End::High;
        }
        return grip;
    }
    return std::nullopt;
}

void AxisCard::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_grip = gripAt(event->position());
        document().setDragging(m_grip.has_value());
    }
}

void AxisCard::mouseMoveEvent(QMouseEvent* event) {
    if (!m_grip) {
        const auto grip = gripAt(event->position());
        setCursor(!grip ? Qt::ArrowCursor : grip->drag.face ? Qt::SizeHorCursor : Qt::OpenHandCursor);
        return;
    }
    m_grip->drag.distance = (event->position().x() - m_grip->startX) * m_grip->drag.perPixel;
    const Role role = m_grip->role;
    const Box box =
        dragged(m_grip->before, m_grip->drag, document().box(other(role)), *document().scene().setup.rule);
    document().editBox(tr("drag %1").arg(nameOf(role)), role, box, this);
}

void AxisCard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_grip.reset();
        document().setDragging(false);
    }
}

void AxisCard::keyPressEvent(QKeyEvent* event) {
    const Role role = document().selection().value_or(Role::B);
    if ((event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) ||
        !document().box(role).axes().contains(m_axis)) {
        Panel::keyPressEvent(event);
        return;
    }
    const int steps =
        (event->key() == Qt::Key_Left ? -1 : 1) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    if (!event->isAutoRepeat()) {
        document().endGesture();
    }
    document().editBox(tr("nudge %1").arg(nameOf(role)), role,
                       moved(document().box(role), m_axis, document().step() * Decimal(steps)), this);
}

} // namespace hitscope
