#pragma once

#include "core/rules/shapes/convex.h"

#include <type_traits>

namespace hitscope {

// The distance between two convex cores, by the method of Gilbert, Johnson and Keerthi. It is exact when the
// numbers are, since points are kept as fractions. This header is not installed.

/// The closest points of two cores. Both vectors are to be divided by `scale`, which is 1 in doubles.
template <class Number>
struct ClosestPoints {
    /// From A's closest point to B's. It is zero, or in doubles nearly so, if the cores meet.
    PerAxis<Number> between;
    PerAxis<Number> onA;
    Number scale;
};

/// Up to four points of the Minkowski difference B − A.
template <class Number>
class Simplex {
public:
    using Point = PerAxis<Number>;

    /// A point of the simplex, as a weighted sum of its vertices. It is `point` divided by `total`.
    struct Blend {
        std::array<Number, 4> weights{};
        Point point{};
        Number total{};

        bool isNearerThan(const Blend& other) const {
            return dot(point, point) * other.total * other.total <
                   dot(other.point, other.point) * total * total;
        }
    };

    std::size_t size() const { return m_size; }
    std::span<const Point> points() const { return {m_points.data(), m_size}; }

    void add(const Point& onA, const Point& onB) {
        m_onA[m_size] = onA;
        m_points[m_size++] = onB - onA;
    }

    Blend nearestToOrigin() const {
        return m_size == 1   ? blend({{0}}, {{Number(1)}})
               : m_size == 2 ? onSegment(0, 1)
               : m_size == 3 ? onTriangle(0, 1, 2)
                             : inTetrahedron();
    }

    /// Drops the vertices that the blend does not use, and returns the blend as a pair of points.
    ClosestPoints<Number> reduceTo(const Blend& nearest) {
        ClosestPoints<Number> closest{nearest.point, {}, nearest.total};
        std::size_t kept = 0;
        for (std::size_t index = 0; index < m_size; ++index) {
            if (nearest.weights[index] > Number()) {
                closest.onA = closest.onA + m_onA[index] * nearest.weights[index];
                m_onA[kept] = m_onA[index];
                m_points[kept++] = m_points[index];
            }
        }
        m_size = kept;
        return closest;
    }

private:
    Blend blend(std::span<const std::size_t> vertices, std::span<const Number> weights) const {
        Blend result;
        for (const Number& weight : weights) {
            result.total = result.total + weight;
        }
        for (std::size_t at = 0; at < vertices.size(); ++at) {
            Number& weight = result.weights[vertices[at]] = weights[at];
            if constexpr (std::is_floating_point_v<Number>) {
                weight /= result.total;
            }
            result.point = result.point + m_points[vertices[at]] * weight;
        }
        if constexpr (std::is_floating_point_v<Number>) {
            result.total = 1;
        }
        return result;
    }

    Blend onSegment(std::size_t a, std::size_t b) const {
        const Point edge = m_points[b] - m_points[a];
        const std::array weights{dot(m_points[b], edge), -dot(m_points[a], edge)};
        if (weights[0] > Number() && weights[1] > Number()) {
            return blend({{a, b}}, weights);
        }
        return blend({{weights[1] > Number() ? b : a}}, {{Number(1)}});
    }

    /// The blend itself if every weight is positive. Otherwise the origin lies beyond each side that is
    /// opposite a vertex whose weight is not, and the nearest point is on one of those sides.
    template <class OnSide>
    Blend insideOrOnSide(std::span<const std::size_t> vertices, std::span<const Number> weights,
                         OnSide onSideOpposite) const {
        std::optional<Blend> best;
        for (std::size_t at = 0; at < vertices.size(); ++at) {
            if (!(weights[at] > Number())) {
                if (Blend side = onSideOpposite(at); !best || side.isNearerThan(*best)) {
                    best = std::move(side);
                }
            }
        }
        return best ? *best : blend(vertices, weights);
    }

    Blend onTriangle(std::size_t a, std::size_t b, std::size_t c) const {
        const std::array vertices{a, b, c};
        const Point normal = cross(m_points[b] - m_points[a], m_points[c] - m_points[a]);
        const auto weightOpposite = [&](std::size_t from, std::size_t to) {
            return dot(normal, cross(m_points[from], m_points[to] - m_points[from]));
        };
        return insideOrOnSide(
            vertices, std::array{weightOpposite(b, c), weightOpposite(c, a), weightOpposite(a, b)},
            [&](std::size_t at) { return onSegment(vertices[(at + 1) % 3], vertices[(at + 2) % 3]); });
    }

    Blend inTetrahedron() const {
        const auto& [a, b, c, d] = m_points;
        const Point ab = cross(a, b);
        const Point cd = cross(c, d);
        std::array weights{dot(b, cd), -dot(a, cd), dot(d, ab), -dot(c, ab)};
        const Number volume = weights[0] + weights[1] + weights[2] + weights[3];
        for (Number& weight : weights) {
            weight = volume > Number() ? weight : volume < Number() ? -weight : Number();
        }
        return insideOrOnSide({{0, 1, 2, 3}}, weights, [&](std::size_t at) {
            return onTriangle((at + 1) % 4, (at + 2) % 4, (at + 3) % 4);
        });
    }

    std::array<Point, 4> m_points{};
    std::array<Point, 4> m_onA{};
    std::size_t m_size = 0;
};

/// Finds the closest points. After each step it calls `isSettled(squared, reach)`, and stops early if that
/// returns true: the distance is then at most √squared, and at least reach / √squared. `simplex` must be
/// empty, and is left as the search ended.
template <class Number, class IsSettled>
ClosestPoints<Number> closestPoints(const ConvexPair<Number>& pair, Simplex<Number>& simplex,
                                    IsSettled isSettled) {
    using Point = PerAxis<Number>;
    const auto addSupport = [&](const Point& toward) {
        const Point onA = pair.cores[Role::A].support(toward);
        const Point onB = pair.cores[Role::B].support(-toward) + pair.offset;
        simplex.add(onA, onB);
        return dot(onB - onA, toward);
    };
    addSupport(pair.offset);
    auto nearest = simplex.nearestToOrigin();
    ClosestPoints<Number> closest = simplex.reduceTo(nearest);
    // A simplex with more vertices than there are axes holds the origin.
    while (simplex.size() <= static_cast<std::size_t>(pair.tested.size())) {
        const Number squared = dot(closest.between, closest.between);
        const Number reach = addSupport(closest.between) * closest.scale;
        if (isSettled(squared, reach) || !(reach < squared)) {
            break;
        }
        // Exact steps always come nearer. In doubles, one that does not has reached the limit of precision.
        auto next = simplex.nearestToOrigin();
        if (!next.isNearerThan(nearest)) {
            break;
        }
        nearest = std::move(next);
        closest = simplex.reduceTo(nearest);
    }
    return closest;
}

template <class Number>
ClosestPoints<Number> closestPoints(const ConvexPair<Number>& pair) {
    Simplex<Number> simplex;
    return closestPoints(pair, simplex, [](const Number&, const Number&) { return false; });
}

} // namespace hitscope
