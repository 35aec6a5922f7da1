#include "ui/figure/svg_device.h"

#include "ui/picture/drawing.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainterPath>
#include <QXmlStreamWriter>

#include <charconv>

namespace hitscope {

namespace {

QString pathData(const QPainterPath& path) {
    QString data;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        data += QLatin1Char("MLC "[element.type]) + svgNumber(element.x) + u' ' + svgNumber(element.y);
    }
    const bool closed = path.elementCount() > 2 && path.currentPosition() == QPointF(path.elementAt(0));
    return closed ? data + u'Z' : data;
}

/// Coordinates are written already transformed. Figures only shift and scale evenly, so that loses nothing.
class SvgEngine final : public QPaintEngine, public MarkupSink {
public:
    SvgEngine(QXmlStreamWriter& xml, SvgPalette palette)
        : QPaintEngine(AllFeatures), m_xml(xml), m_palette(std::move(palette)) {}

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    bool end() override {
        clipTo(std::nullopt);
        return true;
    }

    void drawPath(const QPainterPath& path) override { writePath(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        writePath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override {
        QBuffer png;
        pixmap.copy(source.toRect()).save(&png, "PNG");
        begin("image");
        writeRect(transform().mapRect(target));
        writeClasses({}, {});
        m_xml.writeAttribute("href", "data:image/png;base64," + png.data().toBase64());
        m_xml.writeEndElement();
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        drawTextLine(baseline, item.text(), item.font(), item.width());
    }

    void drawTextLine(QPointF baseline, const QString& text, const QFont& font, double width) override {
        if (text.trimmed().isEmpty()) {
            return;
        }
        begin("text");
        writeNumber("x", transform().map(baseline).x());
        writeNumber("y", transform().map(baseline).y());
        writeClasses(painter()->pen().color(), {});
        writeNumber("font-size",
                    (font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize()) * scale());
        if (font.bold()) {
            m_xml.writeAttribute("font-weight", "bold");
        }
        writeColor("fill", painter()->pen().color());
        if (text.size() > 1) {
            writeNumber("textLength", width * scale());
            m_xml.writeAttribute("lengthAdjust", "spacingAndGlyphs");
        }
        m_xml.writeCharacters(text);
        m_xml.writeEndElement();
    }

private:
    QTransform transform() const { return painter()->deviceTransform(); }
    double scale() const { return transform().m11(); }
    void writeNumber(const char* name, double value) { m_xml.writeAttribute(name, svgNumber(value)); }

    void writeRect(const QRectF& rect) {
        writeNumber("x", rect.x());
        writeNumber("y", rect.y());
        writeNumber("width", rect.width());
        writeNumber("height", rect.height());
    }

    /// An invalid colour stands for no paint.
    void writeClasses(const QColor& fill, const QColor& stroke) {
        QString classes = QString::fromLatin1(subject);
        for (const auto& [prefix, color] : {std::pair(" fill-", fill), std::pair(" stroke-", stroke)}) {
            const auto named =
                std::ranges::find(m_palette, color.rgb(), [](const auto& each) { return each.second.rgb(); });
            if (color.isValid() && named != m_palette.end()) {
                classes += prefix + named->first;
            }
        }
        m_xml.writeAttribute("class", classes.trimmed());
    }

    void writeColor(const QString& name, const QColor& color) {
        m_xml.writeAttribute(name, color.name());
        if (const double opacity = color.alphaF() * painter()->opacity(); opacity < 1) {
            m_xml.writeAttribute(name + "-opacity", svgNumber(opacity));
        }
    }

    void writePath(const QPainterPath& path, const QBrush& brush) {
        const QPen pen = painter()->pen();
        begin("path");
        m_xml.writeAttribute("d", pathData(transform().map(path)));
        writeClasses(brush.style() == Qt::NoBrush ? QColor() : brush.color(),
                     pen.style() == Qt::NoPen ? QColor() : pen.color());
        brush.style() == Qt::NoBrush ? m_xml.writeAttribute("fill", "none")
                                     : writeColor("fill", brush.color());
        if (pen.style() != Qt::NoPen) {
            const double width = pen.isCosmetic() ? 1 : pen.widthF() * scale();
            writeColor("stroke", pen.color());
            writeNumber("stroke-width", width);
            if (pen.capStyle() != Qt::FlatCap) {
                m_xml.writeAttribute("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
            }
            QStringList dashes;
            for (const double dash : pen.dashPattern()) {
                dashes << svgNumber(dash * width);
            }
            if (!dashes.empty()) {
                m_xml.writeAttribute("stroke-dasharray", dashes.join(u' '));
            }
        }
        m_xml.writeEndElement();
    }

    void begin(const char* element) {
        std::optional<QRectF> clip;
        if (painter()->hasClipping()) {
            clip = transform().mapRect(painter()->clipBoundingRect());
        }
        if (const QRectF widget = systemClip().boundingRect(); !widget.isEmpty()) {
            clip = clip.value_or(widget) & widget;
        }
        clipTo(clip);
        m_xml.writeStartElement(element);
    }

    /// Clips with a nested `svg`. A clipPath needs an id, which could clash among figures in one page.
    void clipTo(const std::optional<QRectF>& clip) {
        if (clip == m_clip) {
            return;
        }
        if (std::exchange(m_clip, clip)) {
            m_xml.writeEndElement();
        }
        if (clip) {
            m_xml.writeStartElement("svg");
            writeRect(*clip);
            m_xml.writeAttribute("viewBox", QStringList{svgNumber(clip->x()), svgNumber(clip->y()),
                                                        svgNumber(clip->width()), svgNumber(clip->height())}
                                                .join(u' '));
        }
    }

    QXmlStreamWriter& m_xml;
    SvgPalette m_palette;
    std::optional<QRectF> m_clip;
};

} // namespace

QString svgNumber(double value) {
    // The largest double has 309 digits.
    std::array<char, 320> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(),
                                    std::round(value * 1000) / 1000 + 0.0, std::chars_format::fixed)
                          .ptr;
    return QString::fromLatin1(digits.data(), end - digits.data());
}

SvgDevice::SvgDevice(QXmlStreamWriter& xml, QSize size, const SvgPalette& palette)
    : m_size(size), m_engine(std::make_unique<SvgEngine>(xml, palette)) {}

SvgDevice::~SvgDevice() = default;

QPaintEngine* SvgDevice::paintEngine() const {
    return m_engine.get();
}

int SvgDevice::metric(PaintDeviceMetric metric) const {
    switch (metric) {
    case PdmWidth:
        return m_size.width();
    case PdmHeight:
        return m_size.height();
    case PdmDepth:
        return 32;
    case PdmDevicePixelRatio:
        return 1;
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return 96;
    default:
        return QPaintDevice::metric(metric);
    }
}

} // namespace hitscope
