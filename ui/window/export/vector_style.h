#pragma once

#include <QProxyStyle>

namespace hitscope {

/// A Fusion style for SVG and PDF. It draws with lines the controls that Fusion draws through bitmaps.
class VectorStyle final : public QProxyStyle {
public:
    VectorStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
};

} // namespace hitscope
