#pragma once

#include "core/scene/series.h"
#include "ui/picture/theme.h"

#include <QRectF>

class QPainter;

namespace hitscope {

/// Numbers over time, to go under a LaneChart.
struct Plot {
    /// The values of a line in one frame, or in several that are too close to be drawn apart.
    struct Point {
        /// From 0 to 1 across the plot.
        double time = 0;
        Interval<double> values;
        /// The frame before this one has a value too.
        bool joinsLast = false;
    };
    struct Line {
        QString name;
        QColor color;
        Qt::PenStyle style = Qt::SolidLine;
        std::vector<Point> points{};
        /// The value under the cursor, as text.
        QString current{};
        /// The index into Series::lines.
        std::size_t source = 0;
    };

    std::vector<Line> lines;
    Interval<double> range{0, 1};

    /// Describes the plot for screen readers.
    QString text() const;
};

/// Plots the frames `shown`. Lines that have no value in any of them are left out.
Plot plotOf(const Series& series, Interval<std::size_t> shown, const Theme& theme);
/// The plot must come from plotOf, with the same series.
void setCurrentValues(Plot& plot, const Series& series, std::size_t frame);

/// `area` holds the time axis. The ends of the range are written in the part of `rect` to its left.
void paintPlot(QPainter& painter, const QRectF& rect, const QRectF& area, const Plot& plot,
               std::optional<double> cursor, const Theme& theme);

} // namespace hitscope
