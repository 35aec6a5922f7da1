#include "ui/picture/plot.h"

#include "ui/picture/drawing.h"
#include "ui/text/names.h"
#include "ui/text/picture_labels.h"

#include <QPainter>

#include <cmath>

namespace hitscope {
namespace {

constexpr int plotTextPixels = 11;
constexpr double plotTextHeight = 14;

std::vector<Plot::Point> pointsOver(const std::vector<double>& values, Interval<std::size_t> shown) {
    // A point keeps the least and the greatest value of its frames, so that no spike is lost.
    constexpr double closest = 1.0 / 1500;
    std::vector<Plot::Point> points;
    bool hadValue = false;
    for (std::size_t frame = shown.lo; frame <= shown.hi && frame < values.size(); ++frame) {
        const double value = values[frame];
        const bool joins = std::exchange(hadValue, !std::isnan(value));
        const double time =
            (static_cast<double>(frame - shown.lo) + 0.5) / static_cast<double>(shown.length() + 1);
        if (hadValue && !points.empty() && time < points.back().time + closest) {
            points.back().values = hull(points.back().values, {value, value});
        } else if (hadValue) {
            points.push_back({time, {value, value}, joins});
        }
    }
    return points;
}

QString plotNumber(double value, int digits) {
    return QString::number(value, 'g', digits).replace(u'-', u'−');
}

} // namespace

QString Plot::text() const {
    QStringList parts;
    for (const Line& line : lines) {
        parts << line.name + u' ' + line.current;
    }
    return parts.join(QStringLiteral(", "));
}

Plot plotOf(const Series& series, Interval<std::size_t> shown, const Theme& theme) {
    const bool isGaps = std::holds_alternative<AxisGaps>(series.quantity);
    Plot plot;
    // Whether a gap is above or below 0 is what matters about it.
    std::optional<Interval<double>> range = isGaps ? std::optional(Interval<double>()) : std::nullopt;
    for (std::size_t index = 0; index < series.lines.size(); ++index) {
        Plot::Line line = isGaps ? Plot::Line{nameOf(allAxes[index]), theme.groupColor(index),
                                              std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine}[index]}
                                 : Plot::Line{nameOf(bothRoles[index]), theme.ink(bothRoles[index]),
                                              index == 0 ? Qt::SolidLine : Qt::DashLine};
        line.points = pointsOver(series.lines[index], shown);
        line.source = index;
        for (const Plot::Point& point : line.points) {
            range = hull(range.value_or(point.values), point.values);
        }
        if (!line.points.empty()) {
            plot.lines.push_back(std::move(line));
        }
    }
    plot.range = range.value_or(plot.range);
    if (plot.range.length() == 0) {
        plot.range = endsOf(Form::CenterHalf, plot.range.lo, 1.0);
    }
    return plot;
}

void setCurrentValues(Plot& plot, const Series& series, std::size_t frame) {
    for (Plot::Line& line : plot.lines) {
        const bool isKnown = line.source < series.lines.size() && frame < series.lines[line.source].size() &&
                             !std::isnan(series.lines[line.source][frame]);
        line.current = isKnown ? plotNumber(series.lines[line.source][frame], 6) : QStringLiteral("–");
    }
}

void paintPlot(QPainter& painter, const QRectF& rect, const QRectF& area, const Plot& plot,
               std::optional<double> cursor, const Theme& theme) {
    const QFont font = theme.font(plotTextPixels);
    painter.fillRect(area, withAlpha(theme.grid, 0.35));
    if (plot.lines.empty()) {
        return paintText(painter, area, Qt::AlignHCenter, labels::nothingToPlot(), font, theme.muted);
    }
    const QRectF inner = area.adjusted(0, plotTextHeight, 0, -3);
    const auto at = [&](double time, double value) {
        return QPointF(inner.left() + time * inner.width(),
                       inner.bottom() - (value - plot.range.lo) / plot.range.length() * inner.height());
    };
    for (const double value : {plot.range.lo, plot.range.hi}) {
        const QRectF place(rect.left(),
                           std::min(at(0, value).y() - plotTextHeight / 2, area.bottom() - plotTextHeight),
                           area.left() - rect.left() - 6, plotTextHeight);
        paintText(painter, place, Qt::AlignRight, elided(font, plotNumber(value, 4), place.width()), font,
                  theme.muted);
    }
    if (plot.range.lo <= 0 && plot.range.hi >= 0) {
        painter.fillRect(QRectF(at(0, 0) - QPointF(0, 0.5), QSizeF(inner.width(), 1)),
                         withAlpha(theme.muted, 0.6));
    }
    double left = area.left() + 4;
    for (const Plot::Line& line : plot.lines) {
        painter.setPen(QPen(line.color, 1.4, line.style, Qt::FlatCap, Qt::BevelJoin));
        painter.drawLine(
            QLineF(left, area.top() + plotTextHeight / 2, left + 16, area.top() + plotTextHeight / 2));
        QPolygonF run;
        for (auto point = line.points.begin(); point != line.points.end(); ++point) {
            run << at(point->time, point->values.lo) << at(point->time, point->values.hi);
            if (point + 1 == line.points.end() || !point[1].joinsLast) {
                // A value with no neighbour would be a line of no length.
                run.size() > 2 ? painter.drawPolyline(run)
                               : painter.fillRect(run.boundingRect() + QMarginsF(1, 1, 1, 1), line.color);
                run.clear();
            }
        }
        const QString caption = line.name + u' ' + line.current;
        paintText(painter, QRectF(left + 20, area.top(), area.width(), plotTextHeight), Qt::AlignLeft,
                  caption, font, line.color);
        left += 32 + std::max(textWidth(font, caption), 64.0);
    }
    if (cursor) {
        painter.fillRect(QRectF(at(*cursor, 0).x() - 1, inner.top(), 2, inner.height() + 3), theme.text);
    }
}

} // namespace hitscope
