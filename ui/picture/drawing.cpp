#include "ui/picture/drawing.h"

#include "ui/picture/shaped_text.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

namespace hitscope {

DrawingName::DrawingName(const QPainter& painter, const char* subject)
    : m_sink(painter.paintEngine()->type() == QPaintEngine::User
                 ? dynamic_cast<MarkupSink*>(painter.paintEngine())
                 : nullptr) {
    if (m_sink) {
        m_outer = std::exchange(m_sink->subject, subject);
    }
}

DrawingName::~DrawingName() {
    if (m_sink) {
        m_sink->subject = m_outer;
    }
}

void spread(std::vector<double>& centers, const std::vector<double>& widths, Interval<double> room,
            std::size_t stride) {
    const std::size_t count = centers.size();
    const auto clearance = [&](std::size_t index) { return (widths[index] + widths[index - stride]) / 2; };
    for (std::size_t index = stride; index < count; ++index) {
        centers[index - stride] -=
            std::max(0.0, clearance(index) - (centers[index] - centers[index - stride])) / 2;
    }
    for (std::size_t index = 0; index < count; ++index) {
        centers[index] =
            std::max(centers[index], index < stride ? room.lo + widths[index] / 2
                                                    : centers[index - stride] + clearance(index));
    }
    for (std::size_t index = count; index-- > 0;) {
        const bool last = index + stride >= count;
        centers[index] = std::min(centers[index], last ? room.hi - widths[index] / 2
                                                       : centers[index + stride] - clearance(index + stride));
    }
}

double textWidth(const QFont& font, const QString& text) {
    if (text.isEmpty()) {
        return 0;
    }
    if (font.hintingPreference() != QFont::PreferNoHinting || font.pixelSize() <= 0) {
        return shapeText(font, text).width;
    }
    // Each size of a font is loaded on its own, which is slow. Unhinted text scales evenly, so one size
    // serves.
    constexpr int measuredPixels = 64;
    QFont measured = font;
    measured.setPixelSize(measuredPixels);
    return shapeText(measured, text).width * font.pixelSize() / measuredPixels;
}

QString elided(const QFont& font, const QString& text, double width) {
    return textWidth(font, text) <= width ? text
                                          : QFontMetricsF(font).elidedText(text, Qt::ElideRight, width);
}

QStringList wrapped(const QFont& font, const QString& text, double width) {
    if (textWidth(font, text) <= width) {
        return text.isEmpty() ? QStringList() : QStringList{text};
    }
    QTextLayout layout(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

void paintText(QPainter& painter, const QRectF& rect, Qt::AlignmentFlag side, const QString& text,
               const QFont& font, const QColor& color) {
    double x = rect.left();
    if (side != Qt::AlignLeft) {
        x += (rect.width() - textWidth(font, text)) / (side == Qt::AlignRight ? 1 : 2);
    }
    // Capitals and digits stand about 0.72 of the font size tall.
    const double baseline = std::round(rect.center().y() + 0.36 * font.pixelSize());
    painter.setPen(color);
    if (auto* sink = dynamic_cast<MarkupSink*>(painter.paintEngine())) {
        sink->drawTextLine({x, baseline}, text, font, textWidth(font, text));
        return;
    }
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        // A vector format needs the characters, to keep text as text.
        painter.setFont(font);
        painter.drawText(QPointF(x, baseline), text);
        return;
    }
    const ShapedText& shaped = shapeText(font, text);
    for (const QGlyphRun& run : shaped.runs) {
        painter.drawGlyphRun(QPointF(x, baseline) + shaped.origin, run);
    }
}

QSizeF pillSize(const Theme& theme, const QString& text, int fontPixels) {
    return {std::ceil(textWidth(theme.font(fontPixels, QFont::Bold), text) + 1.7 * fontPixels),
            std::round(1.85 * fontPixels)};
}

void paintPill(QPainter& painter, const QRectF& rect, const Pill& pill, const Theme& theme, int fontPixels,
               double radius) {
    const QColor color = theme.tone[pill.tone];
    // The print theme has no colours, so it fills only the pills that mean true.
    const bool hollow =
        pill.tone == Tone::Neutral || (theme.scheme == Scheme::Print && pill.tone != Tone::True);
    const QRectF shape = hollow ? rect.adjusted(0.75, 0.75, -0.75, -0.75) : rect;
    radius = radius < 0 ? shape.height() / 2 : radius;
    painter.setPen(hollow ? QPen(color, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(hollow ? theme.panel : color);
    painter.drawRoundedRect(shape, radius, radius);
    paintText(painter, rect, Qt::AlignHCenter, pill.text, theme.font(fontPixels, QFont::Bold),
              hollow ? color : theme.onTone);
}

void paintPanel(QPainter& painter, const QRectF& rect, const Theme& theme, const QColor& accent) {
    constexpr double radius = 8;
    if (painter.hasClipping() &&
        rect.marginsRemoved(QMarginsF() + panelInset).contains(painter.clipBoundingRect())) {
        painter.fillRect(rect, theme.panel);
        return;
    }
    const double width = accent.isValid() ? 2 : 1;
    painter.setPen(QPen(accent.isValid() ? accent : theme.border, width));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(rect.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius);
}

} // namespace hitscope
