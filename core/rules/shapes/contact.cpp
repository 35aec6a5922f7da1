#include "core/rules/shapes/contact.h"

#include "core/rules/shapes/gjk.h"
#include "core/rules/shapes/proxy_contact.h"

namespace hitscope {
namespace {

/// A bound on the distance between any two points of the pair's cores.
double spanOf(const ConvexPair<double>& pair) {
    double span = 0;
    for (const Axis axis : allAxes) {
        span += hull(pair.shadow(Role::A, unitVector(axis)), pair.shadow(Role::B, unitVector(axis))).length();
    }
    return span;
}

/// Whether the cores overlap by more than `slack` on every axis. The cross product of two edges that are all
/// but parallel is left out, since making them parallel would move the shapes by less than the margin
/// allowed.
bool overlapsSurely(const ConvexPair<double>& pair, double slack) {
    const double span = spanOf(pair);
    bool tested = false;
    bool sure = true;
    pair.forEachAxis([&](AxisEdges edges) {
        const auto [first, second] = pair.factorsOf(edges);
        const Vector axis = cross(first, second);
        const double most = std::sqrt(dot(first, first) * dot(second, second));
        if (const double size = norm(axis); sure && size > most * 0x1p-40) {
            tested = true;
            sure = pair.coreOverlap(axis) > (slack + span * 0x1p-36) * size + span * most * 0x1p-48;
        }
    });
    return tested && sure;
}

/// Whether a triangle in a flat test, or a tetrahedron, would still hold the origin if each of its points
/// moved by `slack`.
bool holdsOriginSurely(std::span<const Vector> points, AxisSet tested, double slack) {
    if (tested.size() == 1 || std::ssize(points) <= tested.size()) {
        return false;
    }
    double reach = 0;
    for (const Vector& point : points) {
        reach = std::max(reach, dot(point, point));
    }
    reach = std::sqrt(reach) + slack;
    const auto allExceed = [](std::initializer_list<double> sizes, double error) {
        return std::min(sizes) > error || std::max(sizes) < -error;
    };
    const Vector first = cross(points[0], points[1]);
    if (points.size() == 3) {
        // Each of these products has only one coordinate that is not 0.
        const Vector ones{{1, 1, 1}};
        return allExceed({dot(first, ones), dot(cross(points[1], points[2]), ones),
                          dot(cross(points[2], points[0]), ones)},
                         8 * slack * reach);
    }
    const Vector last = cross(points[2], points[3]);
    return allExceed(
        {dot(points[1], last), -dot(points[0], last), dot(points[3], first), -dot(points[2], first)},
        8 * slack * reach * reach);
}

/// Decides in doubles, from a witness that holds whatever the rounding: an axis with a gap, a point of each
/// core within reach of the other, a simplex around the origin, or overlap on every axis. Returns nothing if
/// it finds none.
std::optional<Contact> roundedContact(const ConvexPair<double>& pair, double slack) {
    const double inner = std::max(0.0, pair.radius - slack);
    const double outer = pair.radius + slack;
    bool apart = false;
    Simplex<double> simplex;
    const ClosestPoints<double> closest = closestPoints(pair, simplex, [&](double squared, double reach) {
        apart = reach > 0 && reach * reach > outer * outer * squared && squared > slack * slack;
        return apart || squared < inner * inner;
    });
    if (apart) {
        return Contact::Gap;
    }
    if (dot(closest.between, closest.between) < inner * inner ||
        holdsOriginSurely(simplex.points(), pair.tested, slack) || overlapsSurely(pair, slack)) {
        return Contact::Overlap;
    }
    return std::nullopt;
}

Contact exactContact(const ConvexPair<Decimal>& pair, const ConvexPair<double>& rounded, double slack) {
    const ClosestPoints<Decimal> closest = closestPoints(pair);
    const Decimal reach = pair.radius * closest.scale;
    const auto order = dot(closest.between, closest.between) <=> reach * reach;
    if (std::is_neq(order) || !pair.radius.isZero()) {
        return std::is_gt(order) ? Contact::Gap : std::is_lt(order) ? Contact::Overlap : Contact::Touch;
    }
    // The cores meet and have no radius. They only touch if they merely meet on some axis, or if there is no
    // axis, as for two points.
    const double span = spanOf(rounded);
    bool tested = false;
    bool overlaps = true;
    pair.forEachAxis([&](AxisEdges edges) {
        if (!overlaps) {
            return;
        }
        // A polygon may have thousands of edges, and doubles settle nearly all of them.
        if (const auto [edge, normal] = rounded.factorsOf(edges);
            edges.size() == 1 &&
            rounded.coreOverlap(cross(edge, normal)) > slack * (norm(edge) + 2 * span + 2 * slack)) {
            tested = true;
            return;
        }
        const auto [first, second] = pair.factorsOf(edges);
        if (const PerAxis<Decimal> axis = cross(first, second); axis != PerAxis<Decimal>()) {
            tested = true;
            overlaps = pair.coreOverlap(axis).sign() > 0;
        }
    });
    return tested && overlaps ? Contact::Overlap : Contact::Touch;
}

} // namespace

Contact contactOfProxies(const RoundedProxy& a, const RoundedProxy& b, AxisSet tested,
                         const std::function<ExactProxies()>& exact) {
    const double slack = a.slack + b.slack;
    std::vector<PerRole<std::size_t>> undecided;
    const auto overlaps = [&](const PerRole<std::size_t>& pieces) {
        const std::optional<Contact> contact = roundedContact({a.proxy, b.proxy, pieces, tested}, slack);
        if (!contact) {
            undecided.push_back(pieces);
        }
        return contact == Contact::Overlap;
    };
    if (a.proxy.pieceCount() * b.proxy.pieceCount() == 1) {
        if (overlaps({})) {
            return Contact::Overlap;
        }
    } else {
        const std::vector<Bounds> ofA = pieceBounds(a.proxy);
        const std::vector<Bounds> ofB = pieceBounds(b.proxy);
        for (std::size_t first = 0; first < ofA.size(); ++first) {
            for (std::size_t second = 0; second < ofB.size(); ++second) {
                if (boundsGap(ofA[first], ofB[second]) <= slack && overlaps({{first, second}})) {
                    return Contact::Overlap;
                }
            }
        }
    }
    if (undecided.empty()) {
        return Contact::Gap;
    }
    const ExactProxies shapes = exact();
    Contact found = Contact::Gap;
    for (const PerRole<std::size_t>& pieces : undecided) {
        const Contact contact = exactContact({shapes[Role::A], shapes[Role::B], pieces, tested},
                                             {a.proxy, b.proxy, pieces, tested}, slack);
        if (contact == Contact::Overlap ||
            (contact == Contact::Touch && overlapsAtSeam(shapes, pieces, tested))) {
            return Contact::Overlap;
        }
        found = contact == Contact::Touch ? contact : found;
    }
    return found;
}

Contact contactBetween(const Geometry& a, const Geometry& b, AxisSet tested) {
    const auto exact = [&] {
        return ExactProxies{{projected(exactProxy(a), tested), projected(exactProxy(b), tested)}};
    };
    return contactOfProxies(roundedProxy(a, tested), roundedProxy(b, tested), tested, std::cref(exact));
}

} // namespace hitscope
