#pragma once

#include "core/rules/shapes/proxies.h"
#include "core/rules/shapes/witness.h"

#include <functional>

namespace hitscope {

// The exact test on proxies, which the test of shapes and their sweep share. This header is not installed.

using ExactProxies = PerRole<ShapeProxy<Decimal>>;

/// The two shapes' proxies, projected onto the tested axes.
ExactProxies exactProxies(const Geometry& a, const Geometry& b, AxisSet tested);

/// Whether `test(pieces)` holds for some piece of A and some of B. Where there are many, it is not asked
/// about those whose bounds are more than `room` apart; `boundsOf(role)` gives each piece's bounds.
template <class BoundsOf, class Test>
bool anyNearPieces(const PerRole<std::size_t>& counts, BoundsOf boundsOf, double room, Test test) {
    constexpr std::size_t few = 2;
    PerRole<std::vector<Bounds>> bounds;
    const bool areMany = counts[Role::A] * counts[Role::B] > few;
    if (areMany) {
        bounds = {{boundsOf(Role::A), boundsOf(Role::B)}};
    }
    for (std::size_t a = 0; a < counts[Role::A]; ++a) {
        for (std::size_t b = 0; b < counts[Role::B]; ++b) {
            if ((!areMany || boundsGap(bounds[Role::A][a], bounds[Role::B][b]) <= room) && test({{a, b}})) {
                return true;
            }
        }
    }
    return false;
}

/// Returns Contact::Gap, Touch or Overlap for two projected proxies. `exact` gives the same two in decimals,
/// and is called only if doubles cannot decide.
Contact contactOfProxies(const RoundedProxy& a, const RoundedProxy& b, AxisSet tested,
                         const std::function<ExactProxies()>& exact, Witness& witness);

/// Whether two pieces that only touch do so at a seam that hides a real overlap: one lies along a seam inside
/// a concave polygon, or crosses a chain at a joint.
bool overlapsAtSeam(const ExactProxies& shapes, const PerRole<std::size_t>& pieces, AxisSet tested);

} // namespace hitscope
