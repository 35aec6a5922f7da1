#pragma once

#include <QColor>
#include <QPaintDevice>
#include <QSize>

#include <memory>
#include <vector>

class QXmlStreamWriter;

namespace hitscope {

/// The colours that have names. Where two are equal, the first names both.
using SvgPalette = std::vector<std::pair<QString, QColor>>;

/// Writes what is painted on it as SVG elements. Each has a class for its DrawingName, and classes such as
/// "fill-a" and "stroke-grid" for its colours.
///
/// QSvgGenerator is not enough. In Qt 6.4 it cannot clip, and it splits a line of text wherever the font
/// changes. It also omits each text's width, which a viewer with other fonts needs to keep the layout.
class SvgDevice final : public QPaintDevice {
public:
    SvgDevice(QXmlStreamWriter& xml, QSize size, const SvgPalette& palette);
    ~SvgDevice() override;

    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    QSize m_size;
    std::unique_ptr<QPaintEngine> m_engine;
};

/// Writes a number rounded to a thousandth, whatever the locale.
QString svgNumber(double value);

} // namespace hitscope
