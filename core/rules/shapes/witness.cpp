#include "core/rules/shapes/witness.h"

#include "core/rules/shapes/gjk.h"

namespace hitscope {
namespace {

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

/// A core that is a point, a segment or a box. Its missing half-edges are zero, so that no step depends on
/// which it is.
class BoxCore {
public:
    explicit BoxCore(const ShapeProxy<double>& proxy) : m_edges(proxy.halfEdges) {
        for (std::size_t index = 0; index < 3; ++index) {
            m_squares[index] = dot(m_edges[index], m_edges[index]) + 1e-200;
        }
    }

    /// A point of the core. If the edges are perpendicular, it is the one nearest to `target`.
    Vector moveToward(const Vector& target) {
        for (std::size_t index = 0; index < 3; ++index) {
            const double along = dot(target, m_edges[index]);
            m_shares[index] = along / std::max(std::abs(along), m_squares[index]);
        }
        return m_edges[0] * m_shares[0] + m_edges[1] * m_shares[1] + m_edges[2] * m_shares[2];
    }

    /// Whether the core holds all that is within `depth` of the last point. It needs an edge for each axis.
    bool holdsBall(double depth, int axisCount) const {
        const auto squaredRoom = [this](std::size_t index) {
            const double left = 1 - std::abs(m_shares[index]);
            return left * left * m_squares[index];
        };
        const double room = std::min({squaredRoom(0), squaredRoom(1), squaredRoom(axisCount == 3 ? 2 : 1)});
        if (!(room > depth * depth)) {
            return false;
        }
        // A sheared box is thinner than its edges are long, by no more than the root of this factor.
        const Vector normal = cross(m_edges[0], m_edges[1]);
        const double height = dot(normal, m_edges[2]);
        const double squareness = (axisCount == 3 ? height / m_squares[2] * height : dot(normal, normal)) /
                                  m_squares[0] / m_squares[1];
        return squareness > 0.01 && room * squareness * 0.999 > depth * depth;
    }

private:
    const std::array<Vector, 4>& m_edges;
    std::array<double, 3> m_squares{};
    std::array<double, 3> m_shares{};
};

/// The method of alternating projections: each core in turn offers its point nearest to the other's. A round
/// costs a tenth of what GJK does, and one or two settle most pairs that do not graze.
std::optional<Contact> contactByProjections(const ConvexPair<double>& pair, double slack, Witness& witness) {
    BoxCore a(*pair.cores[Role::A].shape);
    BoxCore b(*pair.cores[Role::B].shape);
    const int axisCount = pair.tested.size();
    constexpr int mostRounds = 6;
    for (int round = 0; round < mostRounds; ++round) {
        const Vector onA = a.moveToward(pair.offset + witness.onB);
        witness.onB = b.moveToward(onA - pair.offset);
        const Vector axis = pair.offset + witness.onB - onA;
        const double distance = norm(axis);
        if (const double missing = distance + slack - pair.radius;
            missing < 0 || b.holdsBall(missing, axisCount) || a.holdsBall(missing, axisCount)) {
            return Contact::Overlap;
        }
        if (const Vector unit = axis * (1 / std::max(distance, slack));
            distance > slack && gapAlong(pair, unit) > slack) {
            witness.axis = unit;
            return Contact::Gap;
        }
    }
    return std::nullopt;
}

std::optional<Contact> contactByGjk(const ConvexPair<double>& pair, double slack, Witness& witness) {
    const double inner = std::max(0.0, pair.radius - slack);
    const double outer = pair.radius + slack;
    bool apart = false;
    Simplex<double> simplex;
    const ClosestPoints<double> closest = closestPoints(pair, simplex, [&](double squared, double reach) {
        apart = reach > 0 && reach * reach > outer * outer * squared && squared > slack * slack;
        return apart || squared < inner * inner;
    });
    witness.onB = closest.onA + closest.between - pair.offset;
    if (apart) {
        witness.axis = directionOf(closest.between);
        return Contact::Gap;
    }
    if (dot(closest.between, closest.between) < inner * inner ||
        holdsOriginSurely(simplex.points(), pair.tested, slack) || overlapsSurely(pair, slack)) {
        return Contact::Overlap;
    }
    return std::nullopt;
}

} // namespace

double spanOf(const ConvexPair<double>& pair) {
    double span = 0;
    for (const Axis axis : allAxes) {
        span += hull(pair.shadow(Role::A, unitVector(axis)), pair.shadow(Role::B, unitVector(axis))).length();
    }
    return span;
}

std::optional<Contact> roundedContact(const ConvexPair<double>& pair, double slack, Witness& witness) {
    witness.axis = {};
    const bool areBoxCores = std::ranges::all_of(pair.cores.values, [](const ConvexCore<double>& core) {
        return core.piece.empty() && core.halfEdges().size() <= 3;
    });
    const std::optional<Contact> contact =
        areBoxCores ? contactByProjections(pair, slack, witness) : std::nullopt;
    return contact ? contact : contactByGjk(pair, slack, witness);
}

} // namespace hitscope
