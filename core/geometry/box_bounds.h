#pragma once

#include "core/geometry/box.h"
#include "core/geometry/vector.h"

namespace hitscope {

/// A box's sorted ends in doubles, for drawing and ranking. Verdicts use the ends that their rule computes.
inline Bounds boundsOf(const Box& box) {
    Bounds bounds;
    for (const Axis axis : allAxes) {
        bounds[axis] = endsOf(box.form, box[{axis, Slot::Place}], box[{axis, Slot::Extent}]).sorted();
    }
    return bounds;
}

} // namespace hitscope
