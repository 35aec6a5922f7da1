#pragma once

#include "core/rules/evidence.h"
#include "core/rules/shapes/geometry.h"

namespace hitscope::testing {

// A slow test of two shapes that shares nothing with the product's. It scales every paper value to a whole
// number, cuts polygons into triangles, and finds the point of each Minkowski difference that is nearest to
// the origin as an exact fraction.

struct ReferenceAnswer {
    /// Gap, Touch or Overlap.
    Contact contact = Contact::Gap;
    /// Rounded, and 0 unless there is a gap.
    double distance = 0;
};

ReferenceAnswer referenceAnswer(const PerRole<Geometry>& pair, AxisSet tested);

} // namespace hitscope::testing
