#pragma once

#include "core/rules/verdict.h"

namespace hitscope {

/// Compares the squared distance between two valid boxes' centres with the squared sum of their radii,
/// exactly. A box without a radius has the mean of its half-sizes on the tested axes.
SphereVerdict measureSpheres(const PerRole<Box>& boxes, AxisSet tested);

/// The radius times the number of tested axes, which unlike a mean is always a finite decimal.
Decimal scaledRadius(const Box& box, AxisSet tested);

} // namespace hitscope
