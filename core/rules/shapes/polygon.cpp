#include "core/rules/shapes/polygon.h"

#include "core/rules/paper.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace hitscope {
namespace {

using Index = std::uint32_t;

/// Exact questions about a polygon's vertices, on their paper values.
struct Corners {
    const std::vector<Vector>& at;

    /// 1 if the path a, b, c turns left, −1 if it turns right, and 0 if it is straight.
    int turn(Index a, Index b, Index c) const {
        using enum Axis;
        const Vector u = at[b] - at[a];
        const Vector v = at[c] - at[a];
        const double spread = std::abs(u[X]) + std::abs(u[Y]) + std::abs(v[X]) + std::abs(v[Y]);
        const double slack = (std::abs(at[a][X]) + std::abs(at[a][Y]) + spread) * spread * 0x1p-48 + 1e-300;
        if (const double area = u[X] * v[Y] - u[Y] * v[X]; std::abs(area) > slack) {
            return area > 0 ? 1 : -1;
        }
        if ((u[X] == 0 && v[X] == 0) || (u[Y] == 0 && v[Y] == 0) || at[b] == at[c]) {
            return 0;
        }
        const auto from = [&](Index to, Axis axis) {
            return Decimal::paper(at[to][axis]) - Decimal::paper(at[a][axis]);
        };
        return (from(b, X) * from(c, Y) - from(b, Y) * from(c, X)).sign();
    }

    /// The order of vertices by x, then y. Along a straight line it is the order on that line.
    bool precedes(Index a, Index b) const { return at[a].values < at[b].values; }

    Interval<double> extent(Index a, Index b, Axis axis) const {
        return Interval<double>{at[a][axis], at[b][axis]}.sorted();
    }

    bool edgesMeet(Index a, Index b, Index c, Index d) const {
        return !intersection(extent(a, b, Axis::X), extent(c, d, Axis::X)).reversed() &&
               !intersection(extent(a, b, Axis::Y), extent(c, d, Axis::Y)).reversed() &&
               turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
    }

    /// The triangle must wind left. Its border counts as inside.
    bool isInTriangle(Index point, Index a, Index b, Index c) const {
        for (const Axis axis : {Axis::X, Axis::Y}) {
            const Interval<double> reach = hull(extent(a, b, axis), extent(b, c, axis));
            if (at[point][axis] < reach.lo || at[point][axis] > reach.hi) {
                return false;
            }
        }
        return turn(a, b, point) >= 0 && turn(b, c, point) >= 0 && turn(c, a, point) >= 0;
    }
};

/// The vertices' indices, without those that repeat the one before.
ConvexPiece distinctVertices(const std::vector<Vector>& vertices) {
    ConvexPiece ring(vertices.size());
    std::iota(ring.begin(), ring.end(), 0U);
    ring.erase(std::ranges::unique(ring, {}, [&](Index index) { return vertices[index]; }).begin(),
               ring.end());
    return ring;
}

std::optional<std::array<Index, 2>> findCrossing(const Corners& corners, const ConvexPiece& ring) {
    const std::size_t count = ring.size();
    for (std::size_t one = 0; one < count; ++one) {
        const Index a = ring[one];
        const Index b = ring[(one + 1) % count];
        // Neighbouring edges share a vertex, and meet elsewhere only if the second doubles back.
        if (const Index c = ring[(one + 2) % count];
            corners.precedes(a, b) != corners.precedes(b, c) && corners.turn(a, b, c) == 0) {
            return {{a, b}};
        }
        for (std::size_t next = one + 2; next < (one == 0 ? count - 1 : count); ++next) {
            if (corners.edgesMeet(a, b, ring[next], ring[next + 1 < count ? next + 1 : 0])) {
                return {{a, ring[next]}};
            }
        }
    }
    return std::nullopt;
}

/// Cuts a simple polygon that winds left into triangles, by clipping ears. Each three indices are a triangle.
std::vector<Index> triangulated(const Corners& corners, ConvexPiece ring) {
    std::vector<Index> triangles;
    // Clipping an ear can make only its two neighbours into ears, so the others need not be tried again.
    std::vector<bool> tried(corners.at.size());
    for (std::size_t at = 0, failures = 0; ring.size() >= 3; at %= ring.size()) {
        const Index before = ring[(at + ring.size() - 1) % ring.size()];
        const Index tip = ring[at];
        const Index after = ring[(at + 1) % ring.size()];
        const auto blocks = [&](Index each) {
            return each != before && each != tip && each != after &&
                   corners.isInTriangle(each, before, tip, after);
        };
        if ((tried[tip] && failures < ring.size()) || corners.turn(before, tip, after) <= 0 ||
            std::ranges::any_of(ring, blocks)) {
            tried[tip] = true;
            ++failures;
            ++at;
            continue;
        }
        triangles.insert(triangles.end(), {before, tip, after});
        tried[before] = false;
        tried[after] = false;
        ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(at++));
        failures = 0;
    }
    return triangles;
}

/// Removes each diagonal whose two sides make a convex piece together (the method of Hertel and Mehlhorn).
/// An edge is known by the position in `starts` of the vertex at which it starts.
std::vector<ConvexPiece> mergedTriangles(const Corners& corners, const std::vector<Index>& starts) {
    std::vector<std::size_t> next(starts.size());
    std::vector<std::size_t> previous(starts.size());
    std::map<std::pair<Index, Index>, std::size_t> edges;
    for (std::size_t edge = 0; edge < starts.size(); ++edge) {
        next[edge] = edge - edge % 3 + (edge + 1) % 3;
        previous[next[edge]] = edge;
        edges[{starts[edge], starts[next[edge]]}] = edge;
    }
    std::vector<bool> done(starts.size());
    for (const auto& [ends, edge] : edges) {
        const auto found = edges.find({ends.second, ends.first});
        if (ends.first > ends.second || found == edges.end()) {
            continue;
        }
        const std::array sides{std::pair(edge, found->second), std::pair(found->second, edge)};
        if (std::ranges::all_of(sides, [&](const auto& side) {
                const auto [own, twin] = side;
                return corners.turn(starts[previous[own]], starts[own], starts[next[next[twin]]]) >= 0;
            })) {
            for (const auto& [own, twin] : sides) {
                next[previous[own]] = next[twin];
                previous[next[twin]] = previous[own];
                done[own] = true;
            }
        }
    }
    std::vector<ConvexPiece> pieces;
    for (std::size_t first = 0; first < starts.size(); ++first) {
        if (!done[first]) {
            ConvexPiece& piece = pieces.emplace_back();
            for (std::size_t edge = first; !done[edge]; edge = next[edge]) {
                done[edge] = true;
                piece.push_back(starts[edge]);
            }
        }
    }
    return pieces;
}

std::vector<ConvexPiece> convexPieces(const Corners& corners, ConvexPiece ring) {
    const std::size_t count = ring.size();
    const auto turnAt = [&](std::size_t at) {
        return corners.turn(ring[(at + count - 1) % count], ring[at], ring[(at + 1) % count]);
    };
    // The first vertex in the order of x and y is always convex, so it shows the winding.
    const auto first =
        std::ranges::min_element(ring, [&](Index a, Index b) { return corners.precedes(a, b); });
    if (turnAt(static_cast<std::size_t>(first - ring.begin())) < 0) {
        std::ranges::reverse(ring);
    }
    for (std::size_t at = 0; at < count; ++at) {
        if (turnAt(at) < 0) {
            return mergedTriangles(corners, triangulated(corners, ring));
        }
    }
    return {ring};
}

std::vector<ConvexPiece> segmentsOf(const ConvexPiece& path) {
    std::vector<ConvexPiece> segments;
    for (std::size_t at = 1; at < path.size(); ++at) {
        segments.push_back({path[at - 1], path[at]});
    }
    return segments.empty() ? std::vector<ConvexPiece>{path} : segments;
}

} // namespace

PolygonShape::PolygonShape(std::vector<Vector> vertices, Closure closure) : m_closure(closure) {
    bool usable = vertices.size() >= leastVertices() && vertices.size() <= maxVertices;
    for (Vector& vertex : vertices) {
        vertex[Axis::Z] = 0;
        usable = usable && std::ranges::all_of(vertex.values, isInRange);
    }
    m_vertices = Shared(std::move(vertices));
    if (!usable) {
        return;
    }
    const Corners corners{*m_vertices};
    ConvexPiece ring = distinctVertices(corners.at);
    if (closure == Closure::Open) {
        m_pieces = Shared(segmentsOf(ring));
        return;
    }
    if (ring.size() > 1 && corners.at[ring.back()] == corners.at[ring.front()]) {
        ring.pop_back();
    }
    const auto ends = std::ranges::minmax(ring, [&](Index a, Index b) { return corners.precedes(a, b); });
    if (std::ranges::all_of(ring, [&](Index each) { return corners.turn(ends.min, ends.max, each) == 0; })) {
        // A polygon with no area is a segment, as a box with no height is.
        m_pieces = Shared(segmentsOf({ends.min, ends.max}));
        return;
    }
    m_crossing = findCrossing(corners, ring);
    if (!m_crossing) {
        m_pieces = Shared(convexPieces(corners, std::move(ring)));
    }
}

} // namespace hitscope
