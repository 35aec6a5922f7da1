#pragma once

#include "core/geometry/box.h"
#include "core/geometry/vector.h"

#include <algorithm>

namespace hitscope {

/// A box's sorted ends in doubles, for drawing and ranking. Verdicts use the ends that their rule computes.
inline Bounds boundsOf(const Box& box) {
    Bounds bounds;
    for (const Axis axis : allAxes) {
        bounds[axis] = endsOf(box.form, box[{axis, Slot::Place}], box[{axis, Slot::Extent}]).sorted();
    }
    return bounds;
}

/// The widest gap between two bounds on any axis. It is 0 if they meet.
inline double gapBetween(const Bounds& a, const Bounds& b) {
    double gap = 0;
    for (const Axis axis : allAxes) {
        gap = std::max(gap, -intersection(a[axis], b[axis]).length());
    }
    return gap;
}

} // namespace hitscope
