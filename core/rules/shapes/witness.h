#pragma once

#include "core/rules/shapes/convex.h"
#include "core/rules/shapes/proxies.h"

namespace hitscope {

// What doubles can prove about two convex pieces. This header is not installed.

/// Where a search ended. Shapes move little from one frame to the next, so the next search ends soonest if it
/// starts here. The answer is right wherever it starts.
struct Witness {
    /// After Contact::Gap, a unit vector along which there is a gap from A to B. Otherwise it is zero.
    Vector axis{};
    /// A point of B's core near A, measured from B's centre.
    Vector onB{};
};

/// A unit vector, or zero if `vector` is too short to have a sure direction.
inline Vector directionOf(const Vector& vector) {
    const double size = norm(vector);
    return size > 1e-100 ? vector * (1 / size) : Vector();
}

/// How far the half-edges reach along a unit vector. The unused ones are counted too, which costs less than
/// asking what the shape is.
inline double edgesAlong(const ShapeProxy<double>& proxy, const Vector& axis) {
    const auto& [first, second, third, path] = proxy.halfEdges;
    const double reach =
        std::abs(dot(first, axis)) + std::abs(dot(second, axis)) + std::abs(dot(third, axis));
    return proxy.halfEdgeCount > 3 ? reach + std::abs(dot(path, axis)) : reach;
}

/// The gap from A's piece to B's along a unit vector.
inline double gapAlong(const ConvexPair<double>& pair, const Vector& axis) {
    const auto& [a, b] = pair.cores.values;
    if (!a.piece.empty() || !b.piece.empty()) {
        return pair.shadow(Role::B, axis).lo - pair.shadow(Role::A, axis).hi - pair.radius;
    }
    return dot(pair.offset, axis) - edgesAlong(*a.shape, axis) - edgesAlong(*b.shape, axis) - pair.radius;
}

/// The gap from the whole of A to the whole of B along a unit vector, less their slack. With no axis it is 0.
inline double sureGap(const RoundedProxy& a, const RoundedProxy& b, const Vector& axis) {
    if (axis == Vector()) {
        return 0;
    }
    const auto reachOf = [&axis](const RoundedProxy& shape, double sign) {
        double furthest = shape.proxy.vertices ? -HUGE_VAL : 0;
        for (std::size_t at = 0; shape.proxy.vertices && at < shape.proxy.vertices->size(); ++at) {
            furthest = std::max(furthest, sign * dot((*shape.proxy.vertices)[at], axis));
        }
        return furthest + edgesAlong(shape.proxy, axis) + shape.proxy.radius + shape.slack;
    };
    return dot(b.proxy.center - a.proxy.center, axis) - reachOf(a, 1) - reachOf(b, -1);
}

/// A bound on the distance between any two points of the pair's cores.
double spanOf(const ConvexPair<double>& pair);

/// Returns Contact::Gap or Contact::Overlap if that would still hold with every point moved by `slack`. It
/// looks for an axis with a gap, a point of each core within reach of the other, a simplex around the origin,
/// or overlap on every axis. Returns nothing if it finds none.
std::optional<Contact> roundedContact(const ConvexPair<double>& pair, double slack, Witness& witness);

} // namespace hitscope
