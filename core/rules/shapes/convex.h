#pragma once

#include "core/geometry/shape_proxy.h"
#include "core/rules/evidence.h"

#include <algorithm>
#include <span>

namespace hitscope {

// Convex pieces and the axes that can separate them, in doubles or in exact decimals. Nothing here divides.
// This header is not installed.

template <class Number>
PerAxis<Number> operator+(const PerAxis<Number>& a, const PerAxis<Number>& b) {
    return {{a[Axis::X] + b[Axis::X], a[Axis::Y] + b[Axis::Y], a[Axis::Z] + b[Axis::Z]}};
}

template <class Number>
PerAxis<Number> operator-(const PerAxis<Number>& a, const PerAxis<Number>& b) {
    return {{a[Axis::X] - b[Axis::X], a[Axis::Y] - b[Axis::Y], a[Axis::Z] - b[Axis::Z]}};
}

template <class Number>
PerAxis<Number> operator-(const PerAxis<Number>& a) {
    return {{-a[Axis::X], -a[Axis::Y], -a[Axis::Z]}};
}

template <class Number>
PerAxis<Number> operator*(const PerAxis<Number>& a, const Number& factor) {
    return {{a[Axis::X] * factor, a[Axis::Y] * factor, a[Axis::Z] * factor}};
}

template <class Number>
Number dot(const PerAxis<Number>& a, const PerAxis<Number>& b) {
    return a[Axis::X] * b[Axis::X] + a[Axis::Y] * b[Axis::Y] + a[Axis::Z] * b[Axis::Z];
}

template <class Number>
PerAxis<Number> cross(const PerAxis<Number>& a, const PerAxis<Number>& b) {
    using enum Axis;
    return {{a[Y] * b[Z] - a[Z] * b[Y], a[Z] * b[X] - a[X] * b[Z], a[X] * b[Y] - a[Y] * b[X]}};
}

/// The length, without the cost of guarding against overflow, which numbers in range cannot reach.
inline double norm(const Vector& vector) {
    return std::sqrt(dot(vector, vector));
}

/// The core of one convex piece of a shape, without the shape's centre and radius.
template <class Number>
struct ConvexCore {
    using Point = PerAxis<Number>;

    const ShapeProxy<Number>* shape = nullptr;
    std::span<const std::uint32_t> piece{};

    static ConvexCore of(const ShapeProxy<Number>& shape, std::size_t piece) {
        return shape.pieces ? ConvexCore{&shape, (*shape.pieces)[piece]} : ConvexCore{&shape};
    }

    const Point& vertex(std::uint32_t index) const { return (*shape->vertices)[index]; }
    std::span<const Point> halfEdges() const { return {shape->halfEdges.data(), shape->halfEdgeCount}; }

    /// The point that lies furthest in a direction.
    Point support(const Point& direction) const {
        Point furthest{};
        if (!piece.empty()) {
            std::uint32_t best = piece.front();
            Number most = dot(vertex(best), direction);
            for (const std::uint32_t index : piece.subspan(1)) {
                const Number reach = dot(vertex(index), direction);
                best = most < reach ? index : best;
                most = std::max(most, reach);
            }
            furthest = vertex(best);
        }
        for (const Point& edge : halfEdges()) {
            furthest = dot(edge, direction) < Number() ? furthest - edge : furthest + edge;
        }
        return furthest;
    }

    Interval<Number> shadow(const Point& axis) const {
        Interval<Number> ends;
        for (const std::uint32_t& index : piece) {
            const Number at = dot(vertex(index), axis);
            ends = &index == piece.data() ? Interval<Number>{at, at} : hull(ends, {at, at});
        }
        Number reach{};
        for (const Point& edge : halfEdges()) {
            using std::abs;
            reach = reach + abs(dot(edge, axis));
        }
        return {ends.lo - reach, ends.hi + reach};
    }

    /// A half-edge has `end` equal to `index`.
    Point edge(const ShapeEdge& which) const {
        return which.end == which.index ? shape->halfEdges[which.index]
                                        : vertex(which.end) - vertex(which.index);
    }

    template <class Visit>
    void forEachEdge(Role role, Visit visit) const {
        for (std::uint32_t index = 0; index < shape->halfEdgeCount; ++index) {
            visit(ShapeEdge{role, index, index});
        }
        for (std::size_t at = 0; at + (piece.size() > 2 ? 0 : 1) < piece.size(); ++at) {
            if (const std::uint32_t end = piece[(at + 1) % piece.size()]; end != piece[at]) {
                visit(ShapeEdge{role, piece[at], end});
            }
        }
    }
};

/// An axis that may separate two cores. It is perpendicular to its edges and to every untested axis, so it
/// has two edges in 3D, one in a flat test and none on a line.
using AxisEdges = std::span<const ShapeEdge>;

/// One piece of A and one of B. Their proxies must be projected onto the tested axes, and outlive the pair.
template <class Number>
struct ConvexPair {
    using Point = PerAxis<Number>;

    PerRole<ConvexCore<Number>> cores;
    AxisSet tested;
    /// B's centre minus A's. Every point that the pair gives is measured from A's centre.
    Point offset;
    /// The sum of the radii.
    Number radius;

    ConvexPair(const ShapeProxy<Number>& a, const ShapeProxy<Number>& b, const PerRole<std::size_t>& pieces,
               AxisSet axes)
        : cores{{ConvexCore<Number>::of(a, pieces[Role::A]), ConvexCore<Number>::of(b, pieces[Role::B])}},
          tested(axes), offset(b.center - a.center), radius(a.radius + b.radius) {}

    Interval<Number> shadow(Role role, const Point& axis) const {
        const Interval<Number> own = cores[role].shadow(axis);
        const Number shift = role == Role::A ? Number() : dot(offset, axis);
        return {own.lo + shift, own.hi + shift};
    }

    /// How far B's core would have to move along the axis, either way, to clear A's; times the axis's length.
    Number coreOverlap(const Point& axis) const {
        const Interval<Number> a = shadow(Role::A, axis);
        const Interval<Number> b = shadow(Role::B, axis);
        return std::min(a.hi - b.lo, b.hi - a.lo);
    }

    /// The two vectors whose cross product is the axis.
    std::array<Point, 2> factorsOf(AxisEdges edges) const {
        std::array<Point, 2> factors{};
        std::size_t count = 0;
        for (const ShapeEdge& edge : edges) {
            factors[count++] = cores[edge.shape].edge(edge);
        }
        for (const Axis axis : allAxes) {
            if (!tested.contains(axis) && count < factors.size()) {
                factors[count++][axis] = Number(1);
            }
        }
        return factors;
    }

    /// Calls `visit(AxisEdges)` for each face normal of the cores' Minkowski difference. An axis may be zero,
    /// or parallel to another.
    template <class Visit>
    void forEachAxis(Visit visit) const {
        if (tested.size() == 1) {
            return visit(AxisEdges());
        }
        std::array<ShapeEdge, 8> edges;
        std::size_t count = 0;
        for (const Role role : bothRoles) {
            // Polygons are flat, so a test in 3D meets only half-edges, and `edges` has room for those.
            cores[role].forEachEdge(role, [&](const ShapeEdge& edge) {
                tested.size() == 2 ? visit(AxisEdges(&edge, 1)) : void(edges[count++] = edge);
            });
        }
        for (std::size_t first = 0; first < count; ++first) {
            for (std::size_t second = first + 1; second < count; ++second) {
                visit(AxisEdges(std::array{edges[first], edges[second]}));
            }
        }
    }
};

} // namespace hitscope
