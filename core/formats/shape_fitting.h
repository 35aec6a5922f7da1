#pragma once

#include "core/rules/shapes/geometry.h"

#include <optional>

// These functions fit a shape into a box, about the box's centre. A depth of 0 does not count as a side.
// Without a `radius`, the shape is as wide as the box's shortest side.

namespace hitscope {

SphereShape sphereIn(const Box& box, std::optional<double> radius);

/// The capsule lies along the box's longest side, and is then turned.
CapsuleShape capsuleIn(const Box& box, std::optional<double> radius, const Orientation& turn);

} // namespace hitscope
