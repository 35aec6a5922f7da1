#pragma once

#include <QPaintDevice>
#include <QSize>

#include <memory>

class QXmlStreamWriter;

namespace hitscope {

/// Writes what is painted on it as SVG elements, inside whatever element is open.
///
/// QSvgGenerator does not serve: in Qt 6.4 it cannot clip, it breaks a line of text wherever the font
/// changes, and it does not say how wide the text is, which lets a viewer with other fonts keep the layout.
class SvgDevice final : public QPaintDevice {
public:
    SvgDevice(QXmlStreamWriter& xml, QSize size);
    ~SvgDevice() override;

    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    QSize m_size;
    std::unique_ptr<QPaintEngine> m_engine;
};

/// To a thousandth of a unit, in no locale.
QString svgNumber(double value);

} // namespace hitscope
