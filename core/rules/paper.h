#pragma once

#include "core/geometry/box.h"
#include "core/rules/decimal.h"

#include <cmath>
#include <optional>
#include <string_view>

namespace hitscope {

/// Reads "-1.5e3", "+2", ".5", "inf" or "nan" as the nearest double, except that a fraction never becomes
/// whole: it becomes the neighbouring double on its own side. Too large a number becomes infinity.
std::optional<double> readNumber(std::string_view text);

/// The double that stands for `value`, rounded as readNumber rounds. It is always finite, so that no edit can
/// leave a box that cannot be shown or saved.
double storedNumber(const Decimal& value);

/// Whether a number may be in a box at all: finite, and at most maxMagnitude.
inline bool isInRange(double value) {
    return std::abs(value) <= maxMagnitude;
}

/// Whether every number of the box is finite. The functions below need that.
bool isFinite(const Box& box);

/// The box's ends, unsorted, computed exactly from the paper values (see Decimal::paper) of its numbers.
Interval<Decimal> paperEnds(const Box& box, Axis axis);

/// The box's two numbers on `axis`, converted exactly to `form`.
PerSlot<Decimal> paperNumbers(const Box& box, Axis axis, Form form);

} // namespace hitscope
