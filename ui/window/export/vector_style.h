#pragma once

#include <QProxyStyle>

namespace hitscope {

/// Fusion, but with the controls that it draws through bitmaps drawn as lines, for SVG and PDF.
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
