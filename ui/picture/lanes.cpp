#include "ui/picture/lanes.h"

#include "ui/picture/drawing.h"
#include "ui/text/names.h"

#include <QPainter>

#include <algorithm>

namespace hitscope {
namespace {

constexpr double ticksHeight = 18;
constexpr int textPixels = 12;

double xOf(const QRectF& area, double time) {
    return area.left() + time * area.width();
}

void paintLaneSpan(QPainter& painter, const QRectF& lane, const LaneChart::Span& span, const Theme& theme) {
    const QPointF middle(xOf(lane, span.time.center()), lane.center().y());
    // A span is at least two pixels wide, so that the briefest hit is visible.
    const double width = std::max(span.time.length() * lane.width(), 2.0);
    const auto fill = [&](double height, Tone tone) {
        painter.fillRect(QRectF(middle - QPointF(width, height) / 2, QSizeF(width, height)),
                         theme.tone[tone]);
    };
    switch (span.fill) {
    case LaneChart::Fill::False:
        return fill(2, Tone::False);
    case LaneChart::Fill::Invalid:
        return fill(5, Tone::Warning);
    case LaneChart::Fill::True:
        return fill(lane.height() * 0.7, Tone::True);
    case LaneChart::Fill::Note:
        painter.setPen(QPen(theme.panel, 1));
        painter.setBrush(theme.text);
        return painter.drawEllipse(middle, 3.5, 3.5);
    case LaneChart::Fill::OthersDisagreement:
    case LaneChart::Fill::Disagreement: {
        // The triangles of this pair are filled, and those of other pairs are hollow.
        const QPointF start(middle.x() - width / 2 + 1, middle.y());
        painter.fillRect(QRectF(start - QPointF(1, 1), QSizeF(width, 2)), theme.tone[Tone::Warning]);
        painter.setPen(QPen(theme.tone[Tone::Warning], 1.2));
        painter.setBrush(span.fill == LaneChart::Fill::Disagreement ? theme.tone[Tone::Warning]
                                                                    : theme.panel);
        return painter.drawPolygon(
            QPolygonF{{start + QPointF(0, -5), start + QPointF(5, 4), start + QPointF(-5, 4)}});
    }
    case LaneChart::Fill::Tunnel:
        painter.setPen(QPen(theme.panel, 1));
        painter.setBrush(theme.tone[Tone::Warning]);
        painter.drawPolygon(QPolygonF{{middle + QPointF(0, -8), middle + QPointF(7, 0),
                                       middle + QPointF(0, 8), middle + QPointF(-7, 0)}});
    }
}

void paintTimeTicks(QPainter& painter, const QRectF& area, const std::vector<LaneChart::Tick>& ticks,
                    const Theme& theme) {
    const QFont font = theme.font(textPixels - 1);
    const auto placeOf = [&](const LaneChart::Tick& tick) {
        const double width = textWidth(font, tick.text);
        return QRectF(std::min(xOf(area, tick.time) - width / 2, area.right() + 4 - width), area.bottom() + 3,
                      width, ticksHeight - 3);
    };
    double taken = -std::numeric_limits<double>::infinity();
    for (const LaneChart::Tick& tick : ticks) {
        const QRectF place = placeOf(tick);
        if (place.left() < taken + 14 ||
            (&tick != &ticks.back() && place.right() + 14 > placeOf(ticks.back()).left())) {
            continue;
        }
        taken = place.right();
        painter.fillRect(QRectF(xOf(area, tick.time) - 0.5, area.top(), 1, area.height() + 3), theme.grid);
        paintText(painter, place, Qt::AlignLeft, tick.text, font, theme.muted);
    }
}

} // namespace

QString LaneChart::text() const {
    QStringList parts;
    for (const Lane& lane : lanes) {
        parts << QStringList{lane.name, lane.truth ? markOf(*lane.truth) : QString(), lane.note}
                     .join(u' ')
                     .simplified();
    }
    return parts.join(QStringLiteral(", "));
}

double lanesHeight(const LaneChart& chart, double laneHeight) {
    return laneHeight * static_cast<double>(chart.lanes.size()) + ticksHeight;
}

QRectF laneArea(const QRectF& rect, const LaneChart& chart, const Theme& theme) {
    double names = 0;
    double notes = 0;
    for (const LaneChart::Lane& lane : chart.lanes) {
        names = std::max(names, textWidth(theme.font(textPixels, QFont::Bold), lane.name));
        notes = std::max(notes, lane.note.isEmpty() ? 0 : textWidth(theme.font(textPixels), lane.note) + 10);
    }
    return rect.adjusted(std::ceil(names) + 26, 0, -std::min(notes, rect.width() / 2) - 5, -ticksHeight);
}

void paintLanes(QPainter& painter, const QRectF& rect, const LaneChart& chart, const Theme& theme) {
    const QRectF area = laneArea(rect, chart, theme);
    const QFont bold = theme.font(textPixels, QFont::Bold);
    QRectF row(area.topLeft(), QSizeF(area.width(), area.height() / static_cast<double>(chart.lanes.size())));
    painter.fillRect(
        row.translated(0, area.height() - row.height() * static_cast<double>(1 + chart.gameLanes)),
        withAlpha(theme.grid, 0.5));
    paintTimeTicks(painter, area, chart.ticks, theme);
    for (const LaneChart::Lane& lane : chart.lanes) {
        const QRectF head(rect.left(), row.top(), area.left() - rect.left() - 8, row.height());
        paintText(painter, head, Qt::AlignLeft, lane.name, bold, theme.text);
        if (lane.truth) {
            paintText(painter, head, Qt::AlignRight, markOf(*lane.truth), bold,
                      theme.tone[toneOf(*lane.truth)]);
        }
        for (const LaneChart::Span& span : lane.spans) {
            paintLaneSpan(painter, row, span, theme);
        }
        if (!lane.note.isEmpty()) {
            paintText(painter, row.translated(row.width() + 10, 0), Qt::AlignLeft,
                      elided(theme.font(textPixels), lane.note, rect.right() - row.right() - 9),
                      theme.font(textPixels), theme.text);
        }
        row.translate(0, row.height());
    }
    if (chart.cursor) {
        painter.fillRect(QRectF(xOf(area, *chart.cursor) - 1, area.top() - 2, 2, area.height() + 5),
                         theme.text);
    }
}

} // namespace hitscope
