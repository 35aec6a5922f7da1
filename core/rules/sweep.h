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

/// When two boxes meet while each of their ends moves evenly from one frame to the next.
struct Sweep {
    /// When each tested axis is true. Nothing for an axis that never is.
    PerAxis<std::optional<Interval<Instant>>> axes;
    /// The intersection of those: the same AND, over time. Where touching misses, without its ends.
    std::optional<Interval<Instant>> meeting;

    struct TermPeriod {
        TermId id = TermId::X;
        std::optional<Interval<Instant>> period;
    };
    /// When each term is true, for the terms that can be followed between frames. The distance of two spheres
    /// cannot.
    std::vector<TermPeriod> terms{};
};

/// For verdicts on one pair, as boxes, under one setup. Boxes that are invalid, or that the engine never
/// lets hit, in either frame, never meet.
Sweep sweep(const Verdict& before, const Verdict& after);

/// Whether a pair misses in both frames and meets between them, as boxes or as spheres.
bool tunnels(const Setup& setup, const PerRole<Box>& before, const PerRole<Box>& after);

} // namespace hitscope
