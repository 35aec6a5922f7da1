#pragma once

#include "ui/picture/theme.h"

#include <QRectF>

class QPainter;

namespace hitscope {

/// A chart with one lane for each term and one for their AND, across a recording or between two frames.
struct LaneChart {
    enum class Fill { False, Invalid, True, Tunnel, Note, OthersDisagreement, Disagreement };
    /// Times run from 0 to 1 across the chart.
    struct Span {
        Interval<double> time;
        Fill fill = Fill::False;
    };
    struct Lane {
        QString name;
        /// The answer under the cursor.
        std::optional<bool> truth{};
        /// Later spans are drawn over earlier ones.
        std::vector<Span> spans{};
        QString note{};
    };
    struct Tick {
        double time = 0;
        QString text;
    };

    std::vector<Lane> lanes;
    /// Ticks are in ascending order. One that would crowd an earlier tick or the last one is not drawn.
    std::vector<Tick> ticks;
    std::optional<double> cursor{};
    /// How many lanes about the game follow the lane of the AND.
    std::size_t gameLanes = 0;

    /// Describes the chart for screen readers.
    QString text() const;
};

inline constexpr double usualLaneHeight = 17;

double lanesHeight(const LaneChart& chart, double laneHeight = usualLaneHeight);

/// The part of `rect` that holds the time axis, between the lanes' names and their notes.
QRectF laneArea(const QRectF& rect, const LaneChart& chart, const Theme& theme);

/// Draws true as a bar and false as a thin line, so that they differ without colour. It draws no background.
void paintLanes(QPainter& painter, const QRectF& rect, const LaneChart& chart, const Theme& theme);

} // namespace hitscope
