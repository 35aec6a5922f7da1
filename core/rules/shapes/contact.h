#pragma once

#include "core/rules/evidence.h"
#include "core/rules/shapes/geometry.h"

namespace hitscope {

// The exact test of two valid shapes, projected onto the tested axes. It decides in doubles where an error
// bound allows that, and otherwise in exact decimals.

/// Returns Contact::Gap, Contact::Touch or Contact::Overlap.
Contact contactBetween(const Geometry& a, const Geometry& b, AxisSet tested);

/// The answer of the `shapes` term without its evidence.
inline bool shapesMeet(const Geometry& a, const Geometry& b, AxisSet tested, Touch touch) {
    return countsAsHit(contactBetween(a, b, tested), touch);
}

} // namespace hitscope
