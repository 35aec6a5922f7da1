#include "ui/window/export/vector_style.h"

#include "ui/picture/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace hitscope {

namespace {

void drawField(QPainter& painter, const QStyleOption& option, QPalette::ColorRole fill) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(withAlpha(option.palette.color(QPalette::Text), 0.3));
    painter.setBrush(option.palette.color(fill));
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
}

/// `down` is 1 for an arrow that points down, and −1 for one that points up.
void drawArrow(QPainter& painter, const QStyleOption& option, const QRectF& place, double down) {
    const QPointF center = place.center();
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(option.palette.color(QPalette::Text), 0.65));
    painter.drawPolygon(QPolygonF{{center + QPointF(-3.5, -2 * down), center + QPointF(3.5, -2 * down),
                                   center + QPointF(0, 2 * down)}});
}

} // namespace

void VectorStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const {
    painter->save();
    if (element == PE_IndicatorCheckBox) {
        drawField(*painter, *option, QPalette::Base);
        const QPointF center = QRectF(option->rect).center();
        painter->setPen(QPen(option->palette.color(QPalette::Text), 1.8));
        if (option->state.testFlag(State_On)) {
            painter->drawPolyline(
                QPolygonF{{center + QPointF(-3, 0), center + QPointF(-1, 3), center + QPointF(3, -3)}});
        }
    } else if (element == PE_PanelButtonTool) {
        if (!option->state.testFlag(State_AutoRaise)) {
            drawField(*painter, *option, QPalette::Button);
        }
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    painter->restore();
}

void VectorStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    if (element != CE_ToolBar && element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void VectorStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                     QPainter* painter, const QWidget* widget) const {
    painter->save();
    if (control == CC_SpinBox) {
        drawField(*painter, *option, QPalette::Base);
        drawArrow(*painter, *option, subControlRect(control, option, SC_SpinBoxUp, widget), -1);
        drawArrow(*painter, *option, subControlRect(control, option, SC_SpinBoxDown, widget), 1);
    } else if (control == CC_ComboBox) {
        drawField(*painter, *option, QPalette::Button);
        drawArrow(*painter, *option, subControlRect(control, option, SC_ComboBoxArrow, widget), 1);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
    painter->restore();
}

} // namespace hitscope
