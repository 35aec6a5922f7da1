#pragma once

#include "ui/picture/stage/placement.h"

namespace hitscope {

/// The view straight along an axis.
Angles viewAlong(Axis axis);

/// The angles that show a verdict best: a flat scene face-on, and a miss with a visible gap.
Angles openingAngles(const Verdict& verdict, const StageTransform& transform);

} // namespace hitscope
