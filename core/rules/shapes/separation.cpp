#include "core/rules/shapes/separation.h"

#include "core/rules/shapes/gjk.h"
#include "core/rules/shapes/proxies.h"

#include <limits>

namespace hitscope {
namespace {

/// For two polygons or a polygon and any flat shape: the edge normal that overlaps least, and the gap on it.
/// It takes each polygon to end at its edge, which spares a pass over that polygon's vertices.
std::pair<Vector, double> likeliestNormal(const ConvexPair<double>& pair) {
    std::pair<Vector, double> best{{}, -std::numeric_limits<double>::infinity()};
    pair.forEachAxis([&](AxisEdges edges) {
        const auto& [role, index, end] = edges.front();
        const ConvexCore<double>& core = pair.cores[role];
        const Vector normal = cross(core.edge(edges.front()), unitVector(Axis::Z));
        if (const double size = norm(normal); size > 1e-100) {
            const bool endsAtEdge = core.piece.size() > 2 && core.halfEdges().empty();
            const double gap =
                !endsAtEdge
                    ? -pair.coreOverlap(normal)
                    : pair.shadow(other(role), normal).lo -
                          dot(core.vertex(index) + (role == Role::A ? Vector() : pair.offset), normal);
            best = gap / size > best.second ? std::pair(normal, gap / size) : best;
        }
    });
    return best;
}

/// For cores that meet: the axis of least overlap.
void findLeastOverlap(const ConvexPair<double>& pair, Separation& result) {
    result.gap = -std::numeric_limits<double>::infinity();
    const auto consider = [&](const Vector& axis) {
        const double size = length(axis);
        if (!(size > 1e-200)) {
            return;
        }
        const Vector unit = axis * (1 / size);
        const Interval<double> a = pair.shadow(Role::A, unit);
        const Interval<double> b = pair.shadow(Role::B, unit);
        if (const double gap = std::max(b.lo - a.hi, a.lo - b.hi) - pair.radius; gap > result.gap) {
            result.gap = gap;
            result.direction = b.lo - a.hi >= a.lo - b.hi ? unit : -unit;
        }
    };
    if (pair.cores[Role::A].piece.size() + pair.cores[Role::B].piece.size() > 16) {
        // Rounding can tilt a very short edge, so the guess is checked.
        const auto [normal, gap] = likeliestNormal(pair);
        consider(normal);
        if (std::isfinite(gap) &&
            std::abs(result.gap + pair.radius - gap) * norm(normal) <=
                hull(pair.shadow(Role::A, normal), pair.shadow(Role::B, normal)).length() * 0x1p-46) {
            return;
        }
    }
    pair.forEachAxis([&](AxisEdges edges) {
        const auto [first, second] = pair.factorsOf(edges);
        consider(cross(first, second));
    });
    // Points have no faces, nor have segments in 3D that lie on one line. Any direction across them will do.
    for (const Axis axis : allAxes) {
        if (pair.tested.contains(axis)) {
            consider(unitVector(axis));
        }
        for (const ConvexCore<double>& core : pair.cores.values) {
            if (pair.tested.size() == 3 && core.halfEdges().size() == 1) {
                consider(cross(core.halfEdges().front(), unitVector(axis)));
            }
        }
    }
}

} // namespace

Separation separationOf(const ConvexPair<double>& pair) {
    const ClosestPoints<double> closest = closestPoints(pair);
    Separation result{.onA = closest.onA};
    const double distance = norm(closest.between);
    if (distance > 0) {
        // Cores that meet leave a tiny remainder, in whose direction there is no gap.
        const Vector direction = closest.between * (1 / distance);
        if (pair.shadow(Role::B, direction).lo - pair.shadow(Role::A, direction).hi > distance / 2) {
            return {distance - pair.radius, direction, closest.onA, distance};
        }
    }
    findLeastOverlap(pair, result);
    return result;
}

NearestPieces nearestPieces(const ShapeProxy<double>& a, const ShapeProxy<double>& b, AxisSet tested) {
    NearestPieces best{{}, separationOf({a, b, {}, tested})};
    if (a.pieceCount() * b.pieceCount() == 1) {
        return best;
    }
    const std::vector<Bounds> ofA = pieceBounds(a);
    const std::vector<Bounds> ofB = pieceBounds(b);
    for (std::size_t first = 0; first < ofA.size(); ++first) {
        for (std::size_t second = 0; second < ofB.size(); ++second) {
            if (boundsGap(ofA[first], ofB[second]) >= best.separation.gap) {
                continue;
            }
            const PerRole<std::size_t> pieces{{first, second}};
            if (const Separation each = separationOf({a, b, pieces, tested});
                each.gap < best.separation.gap) {
                best = {pieces, each};
            }
        }
    }
    return best;
}

double distanceBetweenShapes(const Geometry& a, const Geometry& b, AxisSet tested) {
    return std::max(
        0.0,
        nearestPieces(roundedProxy(a, tested).proxy, roundedProxy(b, tested).proxy, tested).separation.gap);
}

std::optional<Interval<double>> periodOfContact(ConvexPair<double> pair, const Vector& velocity,
                                                double slack) {
    const Interval<double> a = pair.shadow(Role::A, velocity);
    const Interval<double> b = pair.shadow(Role::B, velocity);
    const double squared = dot(velocity, velocity);
    const double reach = pair.radius * std::sqrt(squared);
    // The period starts as that in which their shadows on the path meet. Each end then moves inward to the
    // time at which B reaches the plane that separates them, which is Newton's method on their distance.
    Interval<double> period{(a.lo - b.hi - reach) / squared, (a.hi - b.lo + reach) / squared};
    const Vector start = pair.offset;
    for (const End end : {End::Low, End::High}) {
        const double inward = end == End::Low ? 1 : -1;
        constexpr int mostSteps = 64;
        for (int step = 0; step < mostSteps; ++step) {
            pair.offset = start + velocity * period[end];
            const Separation now = separationOf(pair);
            if (now.gap <= slack) {
                break;
            }
            const double closing = -inward * dot(velocity, now.direction);
            if (!(closing > 0) || (now.gap - slack) / closing > period.length()) {
                return std::nullopt;
            }
            period[end] += inward * std::min(now.gap / closing, period.length());
        }
    }
    return period;
}

} // namespace hitscope
