#pragma once

#include "core/rules/estimate.h"

// Ends in doubles that settle even a tie, such as that of two abutting tiles. This header is not installed.

namespace hitscope {

/// Rounds a magnitude below 2^51 without the library call that std::round would make.
inline double nearestWhole(double value) {
    return value + 0x1.8p52 - 0x1.8p52;
}

/// An ordinary box's ends on one axis, as doubles that compare just as the rule's own ends do. For a float
/// rule they are the rule's ends, and for an exact rule the doubles nearest to them. Returns nothing if there
/// is no quick way to find them.
std::optional<Interval<double>> comparableEnds(const Rule& rule, Form form, PerSlot<double> numbers);

/// A quick way to estimate() for what most logs hold: under the rule `exact`, an ordinary box with no radius
/// whose numbers have at most six decimals. For any other box, it returns false and leaves `result` alone.
bool estimateShortDecimals(const Setup& setup, Form form, const PerAxis<PerSlot<double>>& numbers,
                           Estimate& result);

} // namespace hitscope
