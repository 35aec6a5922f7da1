#pragma once

#include "core/geometry/vector.h"
#include "core/rules/setup.h"

namespace hitscope {

/// A box in plain doubles, with a bound on how far the rule's own ends can be from them. It settles most
/// pairs a hundred times faster than `judge`, and knows when it cannot.
struct Estimate {
    enum class Trust {
        Exact, ///< the rule compares just these ends
        Close, ///< an ordinary box, whose ends are within `slack`
        Odd,   ///< it lies within `slack`, but the rule may treat it in a way of its own
        Invalid,
    };

    /// Sorted, and zero on an untested axis. For a sphere, the cube around it.
    Bounds ends;
    double slack = 0;
    Trust trust = Trust::Invalid;

    /// Whatever the box hits, it hits in here.
    Bounds outer() const;
};

/// The box must be finite, and the setup must state its axes.
Estimate estimate(const Setup& setup, const Box& box);

/// The verdict for two valid boxes, or nothing if only `judge` can tell.
std::optional<bool> quickHit(const Estimate& a, const Estimate& b, AxisSet tested, Touch touch);

/// About how far apart two valid boxes are, or 0. It ranks misses and decides nothing.
double distanceBetween(const Estimate& a, const Estimate& b, const Setup& setup);

/// False only if bounds that move evenly from `before` to `after` certainly never meet.
bool mayMeet(const PerRole<Bounds>& before, const PerRole<Bounds>& after);

} // namespace hitscope
