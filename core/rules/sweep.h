#pragma once

#include "core/rules/verdict.h"

#include <compare>

namespace hitscope {

/// A time between two frames, from 0 to 1, as an exact fraction.
struct Instant {
    Decimal numerator;
    /// Positive.
    Decimal denominator{1};

    double toDouble() const { return numerator.toDouble() / denominator.toDouble(); }
    std::strong_ordering operator<=>(const Instant& another) const {
        return numerator * another.denominator <=> another.numerator * denominator;
    }
    bool operator==(const Instant& another) const { return std::is_eq(*this <=> another); }
};

/// The times at which two boxes meet while each of their ends moves linearly from one frame to the next.
struct Sweep {
    /// The period in which each tested axis is true. It is unset for an axis that never is.
    PerAxis<std::optional<Interval<Instant>>> axes;
    /// The period in which all tested axes are true. Where touching misses, its ends are excluded.
    std::optional<Interval<Instant>> meeting;
};

/// Sweeps a pair between two verdicts, which must test it as boxes under one setup. The boxes never meet if
/// either is invalid or vetoed by the engine in either frame.
Sweep sweep(const Verdict& before, const Verdict& after);

/// Whether a pair misses in both frames and meets between them, as boxes or as spheres.
bool tunnels(const Setup& setup, const PerRole<Box>& before, const PerRole<Box>& after);

/// Like tunnels, for any two shapes.
bool shapesTunnel(const Setup& setup, const PerRole<Geometry>& before, const PerRole<Geometry>& after);

} // namespace hitscope
