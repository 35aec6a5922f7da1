#include "core/rules/shapes/shapes_evidence.h"

#include "core/rules/shapes/contact.h"
#include "core/rules/shapes/gjk.h"
#include "core/rules/shapes/proxies.h"
#include "core/rules/shapes/separation.h"
#include "core/rules/sphere.h"

#include <limits>
#include <tuple>

namespace hitscope {
namespace {

using Source = TestedAxis::Source;

/// Removes the noise of rounding, so that a gap of 2 is not shown as 1.9999999999999998. `size` is the size
/// of the numbers that the value was worked out from.
double tidied(double value, double size) {
    if (!(size > 1e-250) || !(std::abs(value) <= 1e6 * size)) {
        return value;
    }
    const int exponent = static_cast<int>(std::floor(std::log10(size))) - 9;
    const double round = Decimal(std::llround(value / std::pow(10.0, exponent)), exponent).toDouble();
    return std::abs(round - value) <= size * 0x1p-48 ? round : value;
}

Vector tidiedDirection(Vector direction) {
    for (double& each : direction.values) {
        each = tidied(each, 4);
    }
    return direction;
}

/// Redoes a separation in exact numbers, for pieces so near to touching that doubles lose the gap.
void sharpen(Separation& separation, const ConvexPair<Decimal>& pair) {
    const ClosestPoints<Decimal> closest = closestPoints(pair);
    // The fractions have hundreds of digits, so they are brought near 1 before they become doubles.
    const Decimal unit = [&] {
        Decimal factor(1);
        for (double scale = closest.scale.toDouble(); scale < 1e-30 || scale > 1e30;
             scale = (closest.scale * factor).toDouble()) {
            factor = factor * Decimal(1, scale < 1 ? 30 : -30);
        }
        return factor;
    }();
    const PerAxis<Decimal> between = closest.between * unit;
    const double scale = (closest.scale * unit).toDouble();
    const Vector rounded{
        {between[Axis::X].toDouble(), between[Axis::Y].toDouble(), between[Axis::Z].toDouble()}};
    if (const double size = length(rounded); size > 1e-290) {
        const Decimal reach = pair.radius * closest.scale * unit;
        separation.gap =
            (dot(between, between) - reach * reach).toDouble() / (size + reach.toDouble()) / scale;
        separation.direction = rounded * (1 / size);
        separation.coreDistance = size / scale;
        return;
    }
    PerAxis<Decimal> axis;
    std::ranges::transform(separation.direction.values, axis.values.begin(),
                           [](double each) { return Decimal::paper(each); });
    separation.gap = -(pair.coreOverlap(axis) + pair.radius).toDouble();
    separation.coreDistance = 0;
}

/// Lists the axes of two pieces, each with its shadows.
class AxisLister {
public:
    AxisLister(const ConvexPair<double>& pair, const PerRole<Shared<LocalShape>>& local, double size)
        : m_pair(pair), m_local(local), m_size(size) {
        pair.forEachAxis([this](AxisEdges edges) {
            const auto [first, second] = m_pair.factorsOf(edges);
            if (const Vector axis = cross(first, second);
                length(axis) > 1e-12 * length(first) * length(second)) {
                m_axes.push_back(measured(sourceOf(edges, axis), axis * (1 / length(axis))));
            }
        });
        std::ranges::stable_sort(m_axes, {}, [](const TestedAxis& axis) {
            const ShapeEdge own = axis.source == Source::OwnAxis ? axis.edges[0] : ShapeEdge();
            return std::tuple(axis.source, own.shape, own.index);
        });
        // Of parallel axes, the first in that order is kept, as it has the plainest name. Of a polygon's
        // parallel edges, the one that faces the other shape is preferred.
        for (const TestedAxis& axis : std::exchange(m_axes, {})) {
            if (const std::size_t kept = indexOfParallel(axis.direction); kept == m_axes.size()) {
                m_axes.push_back(axis);
            } else if (isFarEdge(m_axes[kept]) && !isFarEdge(axis)) {
                m_axes[kept] = axis;
            }
        }
    }

    /// Makes sure that the list has this direction, with exactly this overlap, and returns its index.
    std::size_t include(const Vector& direction, double overlap, Source source) {
        const std::size_t index = source == Source::WayOut ? m_axes.size() : indexOfParallel(direction);
        if (index == m_axes.size()) {
            m_axes.push_back({.source = source, .direction = tidiedDirection(direction)});
        }
        TestedAxis& axis = m_axes[index];
        axis.direction = dot(axis.direction, direction) < 0 ? Vector() - axis.direction : axis.direction;
        axis.shadows = source == Source::WayOut ? PerRole<Interval<double>>() : shadowsOn(axis.direction);
        axis.overlap = overlap;
        return index;
    }

    /// No axis overlaps less than the deciding one, so one that seems to has only been rounded.
    std::vector<TestedAxis> take(double leastOverlap) {
        for (TestedAxis& axis : m_axes) {
            axis.overlap = std::max(axis.overlap, leastOverlap);
        }
        return std::move(m_axes);
    }

private:
    std::size_t indexOfParallel(const Vector& direction) const {
        const auto found = std::ranges::find_if(
            m_axes, [&](const TestedAxis& axis) { return norm(cross(axis.direction, direction)) < 1e-9; });
        return static_cast<std::size_t>(found - m_axes.begin());
    }

    /// Whether the axis is named after a polygon's edge that is turned away from the other shape.
    bool isFarEdge(const TestedAxis& axis) const {
        const ShapeEdge& edge = axis.edges[0];
        if (axis.source != Source::EdgeNormal || edge.end == edge.index) {
            return false;
        }
        const ConvexCore<double>& core = m_pair.cores[edge.shape];
        const Interval<double> ends = core.shadow(axis.direction);
        const double place = dot(core.vertex(edge.index), axis.direction);
        return edge.shape == Role::A ? place < ends.center() : place > ends.center();
    }

    TestedAxis sourceOf(AxisEdges edges, const Vector& axis) const {
        TestedAxis result{edges.size() == 2 ? Source::EdgeCross : Source::EdgeNormal};
        std::ranges::copy(edges, result.edges.begin());
        const Role role = result.edges[0].shape;
        const ShapeProxy<double>& proxy = m_local[role]->proxy;
        const bool isFace =
            !edges.empty() && edges.back().shape == role && m_local[role]->primitive == Primitive::Box;
        if (edges.empty() || (isFace && std::ranges::count(axis.values, 0.0) == 2)) {
            const auto along = std::ranges::find_if(axis.values, [](double each) { return each != 0; });
            return {Source::Coordinate,
                    {ShapeEdge{role, static_cast<std::uint32_t>(along - axis.values.begin())}}};
        }
        if (isFace && proxy.halfEdgeCount == edges.size() + 1) {
            const std::uint32_t own =
                edges.size() == 1 ? 1 - edges[0].index : 3 - edges[0].index - edges[1].index;
            return {Source::OwnAxis, {ShapeEdge{role, own, own}}};
        }
        return result;
    }

    PerRole<Interval<double>> shadowsOn(const Vector& direction) const {
        PerRole<Interval<double>> shadows;
        for (const Role role : bothRoles) {
            const Interval<double> core = m_pair.shadow(role, direction);
            const double radius = m_local[role]->proxy.radius;
            shadows[role] = {tidied(core.lo - radius, m_size), tidied(core.hi + radius, m_size)};
        }
        return shadows;
    }

    TestedAxis measured(TestedAxis axis, const Vector& direction) const {
        axis.direction = tidiedDirection(direction);
        axis.shadows = shadowsOn(axis.direction);
        auto& [a, b] = axis.shadows.values;
        if (a.hi - b.lo > b.hi - a.lo) {
            axis.direction = Vector() - axis.direction;
            a = {-a.hi, -a.lo};
            b = {-b.hi, -b.lo};
        }
        axis.overlap = tidied(a.hi - b.lo, m_size);
        return axis;
    }

    const ConvexPair<double>& m_pair;
    const PerRole<Shared<LocalShape>>& m_local;
    double m_size;
    std::vector<TestedAxis> m_axes;
};

/// The overlap to show for a gap, with the sign that the exact contact demands.
double overlapFor(Contact contact, double gap, double size) {
    const double magnitude =
        std::abs(tidied(gap, size) != 0 && std::abs(gap) > size * 1e-9 ? tidied(gap, size) : gap);
    const double shown =
        std::isfinite(magnitude) && magnitude > 0 ? magnitude : std::numeric_limits<double>::min();
    return contact == Contact::Touch ? 0 : contact == Contact::Gap ? -shown : shown;
}

} // namespace

ShapesEvidence measureShapes(const PerRole<Geometry>& shapes, const PerRole<Shared<LocalShape>>& local,
                             AxisSet tested) {
    ShapesEvidence evidence{contactBetween(shapes[Role::A], shapes[Role::B], tested)};
    const ShapeProxy<double>& a = local[Role::A]->proxy;
    ShapeProxy<double> b = local[Role::B]->proxy;
    for (const Axis axis : allAxes) {
        b.center[axis] = (local[Role::B]->origin[axis] - local[Role::A]->origin[axis]).toDouble();
    }
    const double size = longestSide(hull(boundsOf(a), boundsOf(b)));
    auto [pieces, separation] = nearestPieces(a, b, tested);
    if (std::abs(separation.gap) <= size * 1e-6 ||
        (separation.coreDistance > 0 && separation.coreDistance < size * 1e-4)) {
        const ShapeProxy<Decimal> exactA = projected(exactProxy(shapes[Role::A]), tested);
        const ShapeProxy<Decimal> exactB = projected(exactProxy(shapes[Role::B]), tested);
        sharpen(separation, {exactA, exactB, pieces, tested});
    }
    evidence.pieces = pieces;
    const Vector outward = separation.coreDistance > 0 ? separation.direction : Vector();
    evidence.points = {{separation.onA + outward * a.radius,
                        separation.onA + outward * (separation.coreDistance - b.radius)}};

    const ConvexPair<double> pair(a, b, pieces, tested);
    AxisLister lister(pair, local, size);
    const double overlap = overlapFor(evidence.contact, separation.gap, size);
    const bool concave = evidence.contact == Contact::Overlap && a.pieceCount() * b.pieceCount() > 1;
    const Vector move = concave ? wayOut(a, b, tested, separation) : Vector();
    if (concave && length(move) > 0 && length(move - separation.direction * overlap) > size * 1e-9) {
        evidence.deciding =
            lister.include(move * (1 / length(move)), tidied(length(move), size), Source::WayOut);
    } else {
        evidence.deciding = lister.include(separation.direction, overlap, Source::ClosestPoints);
    }
    evidence.testedAxes = lister.take(overlap);
    if (std::ranges::all_of(shapes.values,
                            [](const Geometry& each) { return std::holds_alternative<SphereShape>(each); })) {
        evidence.spheres =
            measureSpheres({{sphereStandIn(shapes[Role::A]), sphereStandIn(shapes[Role::B])}}, tested);
    }
    return evidence;
}

PerAxis<Decimal> moveToTouch(const ShapesEvidence& evidence) {
    const TestedAxis& axis = evidence.decidingAxis();
    PerAxis<Decimal> move;
    for (const Axis each : allAxes) {
        move[each] = Decimal::paper(tidied(axis.direction[each] * axis.overlap, 4 * std::abs(axis.overlap)));
    }
    return move;
}

} // namespace hitscope
