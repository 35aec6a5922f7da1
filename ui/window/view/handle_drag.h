#pragma once

#include "ui/picture/stage/stage.h"

namespace hitscope {

/// A drag in the view, from where the pointer was pressed to where it is now, in the stage's pixels.
struct PointerDrag {
    const Projection& projection;
    /// The scene's length of one unit of the stage.
    double unit = 1;
    QPointF from;
    QPointF to;
};

/// What the drag of a handle makes of the shape, which must be as it was when the drag began.
Geometry draggedByHandle(const Geometry& shape, const Handle& handle, const PointerDrag& pointer,
                         const Geometry& neighbour, const Rule& rule);

} // namespace hitscope
