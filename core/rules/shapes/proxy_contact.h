#pragma once

#include "core/rules/shapes/convex.h"
#include "core/rules/shapes/proxies.h"

#include <functional>

namespace hitscope {

// The exact test on proxies, which the test of shapes and their sweep share. This header is not installed.

using ExactProxies = PerRole<ShapeProxy<Decimal>>;

/// Returns Contact::Gap, Touch or Overlap for two projected proxies. `exact` gives the same two in decimals,
/// and is called only if doubles cannot decide.
Contact contactOfProxies(const RoundedProxy& a, const RoundedProxy& b, AxisSet tested,
                         const std::function<ExactProxies()>& exact);

/// Whether two pieces that only touch do so at a seam that hides a real overlap: one lies along a seam inside
/// a concave polygon, or crosses a chain at a joint.
bool overlapsAtSeam(const ExactProxies& shapes, const PerRole<std::size_t>& pieces, AxisSet tested);

} // namespace hitscope
