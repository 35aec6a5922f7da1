#pragma once

#include "core/scene/keep_going.h"
#include "core/scene/recording.h"

#include <variant>

namespace hitscope {

/// The gap between A's and B's bounding boxes on each tested axis. It is negative where they overlap.
struct AxisGaps {
    bool operator==(const AxisGaps&) const = default;
};

/// What can be plotted for a pair: nothing, its gaps, the low corner or the size of each box on an axis, or a
/// logged column.
using Quantity = std::variant<std::monostate, AxisGaps, Field, std::string>;

/// A quantity in every frame of a recording.
struct Series {
    Quantity quantity{};
    /// A line for each of x, y and z for AxisGaps, and else one for A and one for B. Each has a value for
    /// every frame, which is NaN where there is none.
    std::vector<std::vector<double>> lines{};
};

/// Extends `series` to the recording's end. Its last frame is read again, since rows may have joined it.
void extendSeries(Series& series, const Recording& recording, const Setup& setup, const PerRole<BoxId>& pair,
                  const KeepGoing& keepGoing = toTheEnd);

} // namespace hitscope
