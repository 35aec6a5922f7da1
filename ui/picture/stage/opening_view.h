#pragma once

#include "ui/picture/stage/placement.h"

namespace hitscope {

/// The view straight along an axis.
Angles viewAlong(Axis axis);

/// The angles that show a verdict best: a flat scene face-on, and a miss with daylight between the boxes.
Angles openingAngles(const Verdict& verdict, const Frame& frame);

} // namespace hitscope
