#pragma once

#include "core/geometry/vector.h"
#include "core/rules/setup.h"
#include "core/rules/shapes/geometry.h"

namespace hitscope {

/// A box in plain doubles, with a bound on how far the rule's own ends can be from them. It settles most
/// pairs a hundred times faster than `judge`, and knows when it cannot.
struct Estimate {
    enum class Trust {
        Exact, ///< the rule compares exactly these ends
        Close, ///< an ordinary box, whose ends are within `slack`
        Odd,   ///< the ends are within `slack`, but the rule may treat the box specially
        Invalid,
    };

    /// The box's sorted ends, zero on an untested axis. For a sphere, they are those of its bounding cube.
    Bounds ends;
    double slack = 0;
    Trust trust = Trust::Invalid;
    /// The ends are those of a shape's bounding box, so ends that overlap do not yet make a hit.
    bool boundsOnly = false;
    /// If two estimates both have an axis in this set, their ends on it compare just as the rule's do, ties
    /// included. With Trust::Exact that is so on every axis, whatever the set holds.
    AxisSet comparable{};

    /// The ends widened by `slack`. The box can hit nothing outside these bounds.
    Bounds outer() const;
};

/// The box must be finite, and the setup must state its axes.
Estimate estimate(const Setup& setup, const Box& box);

/// Like estimate, for a finite shape that is no plain box. `bounds` are the numbers of its boundingBox.
Estimate estimateShape(const Setup& setup, const Geometry& shape, const PerAxis<PerSlot<double>>& bounds);

/// Whether two valid boxes, or shapes' bounding boxes, hit. Returns nothing if only `judge` can tell.
std::optional<bool> quickHit(const Estimate& a, const Estimate& b, AxisSet tested, Touch touch);

/// The approximate distance between two valid boxes, 0 if they meet. It only ranks misses.
double distanceBetween(const Estimate& a, const Estimate& b, const Setup& setup);

/// False only if bounds that move linearly from `before` to `after` certainly never meet.
bool mayMeet(const PerRole<Bounds>& before, const PerRole<Bounds>& after);

} // namespace hitscope
