#pragma once

#include "core/rules/shapes/convex.h"
#include "core/rules/shapes/geometry.h"

namespace hitscope {

// Distances and directions in doubles, for what is shown and for sweeps. No verdict rests on them alone. The
// proxies must be projected onto the tested axes. This header is not installed.

/// How two convex pieces lie.
struct Separation {
    /// The distance between them, or minus the depth of their overlap.
    double gap = 0;
    /// The unit vector along which B is nearest to A, or leaves it soonest.
    Vector direction{};
    /// The point of A's core that is closest to B's, measured from A's centre.
    Vector onA{};
    /// The distance between the cores, 0 if they meet.
    double coreDistance = 0;
};

Separation separationOf(const ConvexPair<double>& pair);

struct NearestPieces {
    PerRole<std::size_t> pieces{};
    Separation separation;
};

/// The two pieces with the least gap.
NearestPieces nearestPieces(const ShapeProxy<double>& a, const ShapeProxy<double>& b, AxisSet tested);

/// The approximate distance between two valid shapes, 0 if they meet. It only ranks misses.
double distanceBetweenShapes(const Geometry& a, const Geometry& b, AxisSet tested);

/// The range of t for which B, moved by t × velocity, is within `slack` of A. The velocity must not be zero.
std::optional<Interval<double>> periodOfContact(ConvexPair<double> pair, const Vector& velocity,
                                                double slack);

/// The shortest move of B that was found to take it out of A, where either is concave. It is the shortest of
/// all unless that lies in a narrow range of directions. `deepest` must be their nearestPieces.
Vector wayOut(const ShapeProxy<double>& a, const ShapeProxy<double>& b, AxisSet tested,
              const Separation& deepest);

} // namespace hitscope
