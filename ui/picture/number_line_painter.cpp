#include "ui/picture/drawing.h"
#include "ui/picture/number_line.h"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace hitscope {

namespace {

constexpr double letterWidth = 22;
constexpr double labelHeight = 13;
constexpr double labelSpacing = 7;
constexpr double tickRoom = 6;
constexpr double tickLean = 6;
constexpr double endRoom = 12;
constexpr double leastBarsHeight = 28;
constexpr double leastStep = 8;
constexpr int labelPixels = 11;

std::vector<double> labelWidths(const NumberLine& line, const Theme& theme) {
    std::vector<double> widths;
    widths.reserve(line.ticks.size());
    for (const QString& label : line.labels) {
        widths.push_back(textWidth(theme.font(labelPixels), label) + labelSpacing);
    }
    return widths;
}

/// Where each value lies on a line of this width, from its left.
std::vector<double> truePositions(const NumberLine& line, double width) {
    const double length = std::max(line.range.length().toDouble(), std::numeric_limits<double>::denorm_min());
    std::vector<double> positions;
    positions.reserve(line.values.size());
    for (const Decimal& value : line.values) {
        positions.push_back(letterWidth + endRoom +
                            (value - line.range.lo).toDouble() / length *
                                (width - letterWidth - 2 * endRoom));
    }
    return positions;
}

/// Spreads the true positions so that neighbours are at least `leastStep` apart.
std::vector<double> drawnPositions(std::vector<double> positions, double width) {
    spread(positions, std::vector(positions.size(), leastStep),
           {letterWidth + endRoom - leastStep / 2, width - endRoom + leastStep / 2}, 1);
    return positions;
}

struct TickLabels {
    std::size_t rows = 1;
    /// The labels' centres, measured from the left of the line.
    std::vector<double> centers;
};

/// Labels alternate between rows. Rows are added until every label fits and stays near its tick.
TickLabels tickLabels(const NumberLine& line, double width, const Theme& theme) {
    const std::vector<double> widths = labelWidths(line, theme);
    const std::vector<double> positions = drawnPositions(truePositions(line, width), width);
    for (TickLabels labels;; ++labels.rows) {
        labels.centers.clear();
        std::ranges::transform(line.ticks, std::back_inserter(labels.centers),
                               [&](std::size_t tick) { return positions[tick]; });
        spread(labels.centers, widths, {0, width + labelSpacing}, labels.rows);
        bool fits = true;
        for (std::size_t index = 0; index < widths.size(); ++index) {
            const double center = labels.centers[index];
            fits = fits && center + 0.5 > widths[index] / 2 &&
                   std::abs(center - positions[line.ticks[index]]) < widths[index] / 2 + tickLean;
        }
        if (fits || labels.rows >= widths.size()) {
            return labels;
        }
    }
}

void paintTicks(QPainter& painter, const NumberLine& line, const NumberLineLayout& layout, const Theme& theme,
                const std::vector<Landmark>& lit) {
    const DrawingName name(painter, idOf(PicturePart::Ticks));
    auto [rows, centers] = tickLabels(line, layout.area.width(), theme);
    for (double& center : centers) {
        center = std::round(center + layout.area.left());
    }
    for (std::size_t index = 0; index < centers.size(); ++index) {
        const double x = layout.x[line.ticks[index]];
        const double top = layout.rulerY + tickRoom + labelHeight * static_cast<double>(index % rows);
        painter.setPen(QPen(theme.muted, 1));
        painter.drawLine(QPointF(x, layout.rulerY - 3), QPointF(x, layout.rulerY + 2));
        // If a label was moved sideways, its tick leans toward it.
        painter.drawLine(
            QPointF(x, layout.rulerY + 2),
            QPointF(x + std::clamp(centers[index] - x, -tickLean, tickLean), layout.rulerY + tickRoom - 1));
        const bool isLit = std::ranges::any_of(
            lit, [&](const Landmark& each) { return line.indexOf(each) == line.ticks[index]; });
        const std::optional<Role> owner = line.owners[index];
        paintText(painter, {centers[index], top, 0, labelHeight}, Qt::AlignHCenter,
                  line.labels[static_cast<qsizetype>(index)],
                  theme.font(labelPixels, isLit ? QFont::Bold : QFont::Normal),
                  owner   ? theme.ink(*owner)
                  : isLit ? theme.text
                          : theme.muted);
    }
}

void paintSpan(QPainter& painter, const NumberLine& line, const NumberLineLayout& layout,
               const Theme& theme) {
    const DrawingName name(painter, idOf(line.spanIsGap ? PicturePart::Gap : PicturePart::Overlap));
    const QColor color = theme.tone[line.tone];
    const QRectF band(QPointF(layout.x[line.span->lo], layout.area.top()),
                      QPointF(layout.x[line.span->hi], layout.rulerY));
    if (line.spanIsGap) {
        const double middle = (layout.bars[Role::A].bottom() + layout.bars[Role::B].top()) / 2;
        painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QPointF(band.left(), middle), QPointF(band.right(), middle));
    } else if (line.tone != Tone::False) {
        painter.fillRect(band, withAlpha(color, 0.16));
    }
    if (line.tone == Tone::False || line.span->lo == line.span->hi) {
        painter.setPen(QPen(color, line.spanIsGap ? 1.5 : 2, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(band.topLeft(), band.bottomLeft());
        painter.drawLine(band.topRight(), band.bottomRight());
    }
}

void paintLineDrops(QPainter& painter, const NumberLine& line, const NumberLineLayout& layout,
                    const Theme& theme) {
    const DrawingName name(painter, idOf(PicturePart::Drops));
    for (const Role role : bothRoles) {
        QPen pen(theme.box[role], 1, Qt::SolidLine, Qt::FlatCap);
        pen.setDashPattern({2, 2});
        painter.setPen(pen);
        for (const std::size_t tick : line.bars[role] ? line.ticks : std::vector<std::size_t>()) {
            if (line.centers ? tick == (*line.centers)[role]
                             : tick == line.bars[role]->lo || tick == line.bars[role]->hi) {
                painter.drawLine(QPointF(layout.x[tick], layout.bars[role].bottom()),
                                 QPointF(layout.x[tick], layout.rulerY));
            }
        }
    }
}

/// The half of each bar that faces the other box stays solid, and the distance of the centres lies on the
/// ruler.
void paintHalfSizes(QPainter& painter, const NumberLine& line, const NumberLineLayout& layout,
                    const Theme& theme) {
    const DrawingName name(painter, idOf(PicturePart::Centers));
    const PerRole<double> x{{layout.x[(*line.centers)[Role::A]], layout.x[(*line.centers)[Role::B]]}};
    for (const Role role : bothRoles) {
        const bool isFirst = (x[Role::A] <= x[Role::B]) == (role == Role::A);
        QRectF nearHalf = layout.bars[role];
        QRectF farHalf = nearHalf;
        isFirst ? nearHalf.setLeft(x[role]) : nearHalf.setRight(x[role]);
        isFirst ? farHalf.setRight(x[role]) : farHalf.setLeft(x[role]);
        painter.fillRect(farHalf, withAlpha(theme.panel, 0.62));
        const QFont font = theme.font(labelPixels - 1, QFont::Bold);
        if (nearHalf.height() >= labelPixels &&
            textWidth(font, line.halfSizes[role]) + 16 < nearHalf.width()) {
            paintText(painter, nearHalf, Qt::AlignHCenter, line.halfSizes[role], font, theme.onTone);
        }
        painter.setPen(QPen(theme.ink(role), 1.5));
        painter.setBrush(theme.panel);
        painter.drawEllipse(QPointF(x[role], nearHalf.center().y()), 3.5, 3.5);
    }
    painter.setPen(QPen(theme.tone[line.tone], 3, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QPointF(x[Role::A], layout.rulerY), QPointF(x[Role::B], layout.rulerY));
    painter.setPen(QPen(theme.tone[line.tone], 2, Qt::SolidLine, Qt::FlatCap));
    for (const double end : x.values) {
        painter.drawLine(QPointF(end, layout.rulerY - 4), QPointF(end, layout.rulerY + 4));
    }
}

} // namespace

double numberLineHeight(const NumberLine& line, double width, const Theme& theme) {
    return leastBarsHeight + tickRoom +
           labelHeight * static_cast<double>(tickLabels(line, width, theme).rows);
}

NumberLineLayout layOutNumberLine(const NumberLine& line, const QRectF& area, const Theme& theme) {
    NumberLineLayout layout;
    layout.area = area;
    layout.ruler = {area.left() + letterWidth, area.right()};
    const double barsHeight = leastBarsHeight + area.height() - numberLineHeight(line, area.width(), theme);
    layout.rulerY = std::round(area.top() + barsHeight) + 0.5;

    const std::vector<double> exact = truePositions(line, area.width());
    layout.stretched = std::ranges::adjacent_find(exact, [](double left, double right) {
                           return right - left < leastStep / 4;
                       }) != exact.end();
    layout.x = drawnPositions(exact, area.width());
    for (double& x : layout.x) {
        x = std::round(area.left() + x);
    }

    const double lane = std::floor((barsHeight - 6) / 2);
    for (const Role role : bothRoles) {
        const Interval<std::size_t> ends = line.bars[role].value_or(Interval<std::size_t>()).sorted();
        const double top = std::round(area.top()) + 3 + (role == Role::A ? 0 : lane);
        layout.bars[role] = QRectF(QPointF(layout.x[ends.lo], top),
                                   QPointF(layout.x[ends.hi], top + std::round(lane * 0.74)));
    }
    return layout;
}

void paintNumberLine(QPainter& painter, const NumberLine& line, const NumberLineLayout& layout,
                     const Theme& theme, const std::vector<Landmark>& lit) {
    if (line.span) {
        paintSpan(painter, line, layout, theme);
    }
    for (const Role role : bothRoles) {
        if (!line.bars[role]) {
            continue;
        }
        const QRectF& bar = layout.bars[role];
        paintText(painter, {layout.area.left() + 3, bar.top(), 0, bar.height()}, Qt::AlignLeft,
                  line.letters[role], theme.font(12, QFont::Bold), theme.ink(role));
        const bool reversed = line.bars[role]->reversed();
        painter.setPen(reversed ? QPen(theme.box[role], 1.5, Qt::DashLine) : QPen(Qt::NoPen));
        painter.setBrush(reversed ? QBrush() : QBrush(theme.box[role]));
        if (line.bars[role]->lo == line.bars[role]->hi) {
            painter.drawEllipse(bar.center(), 4, 4);
        } else {
            painter.drawRoundedRect(bar, 2, 2);
        }
    }
    if (line.showsRuler) {
        painter.setPen(QPen(theme.muted, 1));
        painter.drawLine(QPointF(layout.ruler.lo, layout.rulerY), QPointF(layout.ruler.hi, layout.rulerY));
    }
    if (line.hasDrops) {
        paintLineDrops(painter, line, layout, theme);
    }
    if (line.showsTicks) {
        paintTicks(painter, line, layout, theme, lit);
    }
    if (line.centers) {
        paintHalfSizes(painter, line, layout, theme);
    }
    painter.setPen(QPen(theme.text, 2.5, Qt::SolidLine, Qt::FlatCap));
    for (const Landmark& landmark : lit) {
        const double x = layout.x[line.indexOf(landmark)];
        painter.drawLine(QPointF(x, layout.bars[landmark.box].top() - 2),
                         QPointF(x, layout.bars[landmark.box].bottom() + 2));
    }
}

} // namespace hitscope
