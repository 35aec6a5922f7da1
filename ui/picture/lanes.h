#pragma once

#include "ui/picture/theme.h"

#include <QRectF>

class QPainter;

namespace hitscope {

/// Each axis, and their AND, over time: across a recording, or between two frames.
struct LaneChart {
    enum class Fill { False, Invalid, True, Tunnel };
    /// Times run from 0 to 1 across the chart.
    struct Span {
        Interval<double> time;
        Fill fill = Fill::False;
    };
    struct Lane {
        QString name;
        /// The answer under the cursor.
        std::optional<bool> truth{};
        /// Later ones are drawn over earlier ones.
        std::vector<Span> spans{};
        QString note{};
    };
    struct Tick {
        double time = 0;
        QString text;
    };

    std::vector<Lane> lanes;
    /// Ascending. Those that would crowd the ones before them, or the last, are not drawn.
    std::vector<Tick> ticks;
    std::optional<double> cursor{};

    /// For those who cannot see it.
    QString text() const;
};

double lanesHeight(const LaneChart& chart);

/// Where time runs, between the names and the notes.
QRectF laneArea(const QRectF& rect, const LaneChart& chart, const Theme& theme);

/// True is a bar and false a thin line, so that they differ without colour. It draws no background.
void paintLanes(QPainter& painter, const QRectF& rect, const LaneChart& chart, const Theme& theme);

} // namespace hitscope
