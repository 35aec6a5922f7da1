#include "core/rules/shapes/proxy_contact.h"

namespace hitscope {
namespace {

using ExactPoint = PerAxis<Decimal>;

/// 1 if `to` points to the left of `from`, −1 if to the right, and 0 if they are parallel.
int sideOf(const ExactPoint& from, const ExactPoint& to) {
    return cross(from, to)[Axis::Z].sign();
}

/// The two directions in which a path leaves one of its points.
struct Wedge {
    ExactPoint back;
    ExactPoint forward;

    /// 1 or −1 for a direction on one side of the path or the other, and 0 for one along it.
    int side(const ExactPoint& direction) const {
        const auto runsAlong = [](const ExactPoint& a, const ExactPoint& b) {
            return sideOf(a, b) == 0 && dot(a, b).sign() > 0;
        };
        if (runsAlong(back, direction) || runsAlong(forward, direction) || runsAlong(back, forward)) {
            return 0;
        }
        const bool afterBack = sideOf(back, direction) > 0;
        const bool beforeForward = sideOf(direction, forward) > 0;
        return (sideOf(back, forward) > 0 ? afterBack && beforeForward : afterBack || beforeForward) ? 1 : -1;
    }
};

/// The two ends of a piece that is a segment, in scene coordinates. Returns nothing for a point or an area.
std::optional<std::array<ExactPoint, 2>> endsOfSegment(const ShapeProxy<Decimal>& shape, std::size_t piece) {
    const auto core = ConvexCore<Decimal>::of(shape, piece);
    ExactPoint along;
    bool straight = true;
    core.forEachEdge(Role::A, [&](const ShapeEdge& edge) {
        along = along == ExactPoint() ? core.edge(edge) : along;
        straight = straight && sideOf(along, core.edge(edge)) == 0;
    });
    if (!straight || along == ExactPoint()) {
        return std::nullopt;
    }
    return {{shape.center + core.support(-along), shape.center + core.support(along)}};
}

/// How a segment, or the chain that it is part of, passes through a point. Returns nothing if it ends there,
/// starts there or passes it by.
std::optional<Wedge> wedgeAt(const ShapeProxy<Decimal>& shape, std::size_t piece, const ExactPoint& point) {
    const auto ends = endsOfSegment(shape, piece);
    if (!ends) {
        return std::nullopt;
    }
    const Wedge wedge{ends->front() - point, ends->back() - point};
    if (sideOf(wedge.back, wedge.forward) == 0 && dot(wedge.back, wedge.forward).sign() < 0) {
        return wedge;
    }
    const auto next = endsOfSegment(shape, (piece + 1) % shape.pieceCount());
    return next && ends->back() == point && next->front() == point
               ? std::optional(Wedge{wedge.back, next->back() - point})
               : std::nullopt;
}

bool crossesAtJoint(const ExactProxies& shapes, const PerRole<std::size_t>& pieces, Role chain) {
    const auto ends = endsOfSegment(shapes[chain], pieces[chain]);
    const auto own = ends ? wedgeAt(shapes[chain], pieces[chain], ends->back()) : std::nullopt;
    const auto theirs =
        own ? wedgeAt(shapes[other(chain)], pieces[other(chain)], ends->back()) : std::nullopt;
    return theirs && theirs->side(own->back) * theirs->side(own->forward) < 0;
}

/// An edge of a piece is a seam if another piece has it too, the other way round.
bool isSeam(const ShapeProxy<Decimal>& polygon, const ShapeEdge& edge) {
    return std::ranges::any_of(*polygon.pieces, [&](const ConvexPiece& piece) {
        const auto end = static_cast<std::size_t>(std::ranges::find(piece, edge.end) - piece.begin());
        return end < piece.size() && piece[(end + 1) % piece.size()] == edge.index;
    });
}

bool liesOnSeam(const ConvexPair<Decimal>& pair, Role polygon) {
    const ConvexCore<Decimal>& core = pair.cores[polygon];
    const ExactPoint center = polygon == Role::A ? ExactPoint() : pair.offset;
    bool found = false;
    core.forEachEdge(polygon, [&](const ShapeEdge& edge) {
        if (found || core.piece.size() < 3 || edge.index == edge.end) {
            return;
        }
        const ExactPoint start = center + core.vertex(edge.index);
        const ExactPoint along = core.edge(edge);
        const ExactPoint across{{-along[Axis::Y], along[Axis::X], Decimal()}};
        const Decimal level = dot(start, across);
        const Interval<Decimal> shadow = pair.shadow(other(polygon), along);
        found = pair.shadow(other(polygon), across) == Interval<Decimal>{level, level} &&
                shadow.hi > dot(start, along) && shadow.lo < dot(start + along, along) &&
                isSeam(*core.shape, edge);
    });
    return found;
}

} // namespace

bool overlapsAtSeam(const ExactProxies& shapes, const PerRole<std::size_t>& pieces, AxisSet tested) {
    const ConvexPair<Decimal> pair(shapes[Role::A], shapes[Role::B], pieces, tested);
    return pair.radius.isZero() && std::ranges::any_of(bothRoles, [&](Role role) {
               return shapes[role].pieceCount() > 1 &&
                      (liesOnSeam(pair, role) || crossesAtJoint(shapes, pieces, role));
           });
}

} // namespace hitscope
