#pragma once

#include "core/scene/scene.h"

// This header is not installed.

namespace hitscope {

/// The scene's A and B alone, with other shapes and under another rule. If the rule refuses the fractions of
/// those shapes, `exact` stands in for it. A rule that lets the user choose what touching counts as keeps the
/// choice of the rule that it replaces.
Scene variedPair(const Scene& scene, const PerRole<Geometry>& shapes, const Rule& rule);

} // namespace hitscope
