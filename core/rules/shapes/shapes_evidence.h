#pragma once

#include "core/rules/verdict.h"

// The evidence of the `shapes` term. This header is not installed.
namespace hitscope {

/// Tests two valid shapes exactly, and measures how they lie. `local` must hold their localShapeOf.
ShapesEvidence measureShapes(const PerRole<Geometry>& shapes, const PerRole<Shared<LocalShape>>& local,
                             AxisSet tested);

/// The move of B along the deciding axis that leaves the shapes just touching, rounded.
PerAxis<Decimal> moveToTouch(const ShapesEvidence& evidence);

} // namespace hitscope
