#pragma once

#include "core/rules/verdict.h"

namespace hitscope {

/// Every field of the shape that is invalid, or that `rule` refuses. Of a polygon's vertices it names the
/// first. A caller that already has the shape's boxForRule() saves time by passing it.
std::vector<BoxError> findShapeErrors(const Rule& rule, const Geometry& geometry, Role role,
                                      const std::optional<Box>& ruleBox = {});

/// Whether the shape's numbers are in range and few enough, so that it has a place, even if it is invalid.
bool isPlaceable(const Geometry& geometry);

/// The box that an inexact rule judges for a placeable shape: its exact bounding box, rounded to doubles.
Box boxForRule(const Geometry& geometry);

} // namespace hitscope
