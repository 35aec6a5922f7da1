#include "core/geometry/ray.h"
#include "core/geometry/trigonometry.h"
#include "core/rules/shapes/proxies.h"
#include "core/rules/shapes/separation.h"

#include <queue>

#include <limits>
#include <numbers>

namespace hitscope {
namespace {

/// Tries directions in the plane, and keeps the one in which B is soonest clear of every piece of A.
class ExitSearch {
public:
    ExitSearch(const ShapeProxy<double>& a, const ShapeProxy<double>& b, AxisSet tested)
        : m_a(a), m_b(b), m_tested(tested), m_bounds{{pieceBounds(a), pieceBounds(b)}},
          m_slack(longestSide(hull(boundsOf(a), boundsOf(b))) * 0x1p-44) {}

    Vector move() const { return m_direction * m_distance; }
    bool reaches(double distance) const { return m_distance <= distance + 16 * m_slack; }

    /// Returns whether the direction is the best so far.
    bool consider(const Vector& direction) {
        // Polygons with thousands of pieces get fewer directions, so that an edit stays quick.
        constexpr std::size_t mostWork = 4'000'000;
        if (m_work > mostWork) {
            return false;
        }
        const double distance = exitAlong(direction);
        if (distance >= m_distance - 4 * m_slack) {
            return false;
        }
        m_distance = distance;
        m_direction = direction;
        return true;
    }

    /// Turns the best direction by ever smaller angles.
    void refine(double angle) {
        for (int halving = 0; halving < 40; ++halving, angle /= 2) {
            const Vector middle = m_direction;
            const auto [cosine, sine] = cosineAndSine(angle);
            const Vector aside = cross(middle, unitVector(Axis::Z)) * sine;
            if (!consider(middle * cosine + aside)) {
                consider(middle * cosine - aside);
            }
        }
    }

private:
    /// A range of distances along the direction at which two pieces meet. While `unmeasured` names the
    /// pieces, it is only the range at which their bounds meet.
    struct Blockage {
        Interval<double> stretch;
        std::optional<PerRole<std::size_t>> unmeasured;

        bool operator<(const Blockage& other) const { return stretch.lo > other.stretch.lo; }
    };

    std::priority_queue<Blockage> blockagesAlong(const Vector& direction) {
        std::priority_queue<Blockage> found;
        m_work += m_bounds[Role::A].size() * m_bounds[Role::B].size();
        for (std::size_t first = 0; first < m_bounds[Role::A].size(); ++first) {
            for (std::size_t second = 0; second < m_bounds[Role::B].size(); ++second) {
                Bounds meeting;
                for (const Axis axis : allAxes) {
                    const Interval<double>& a = m_bounds[Role::A][first][axis];
                    const Interval<double>& b = m_bounds[Role::B][second][axis];
                    meeting[axis] = {a.lo - b.hi - m_slack, a.hi - b.lo + m_slack};
                }
                if (const auto stretch = rayInterval({{}, direction}, meeting);
                    stretch && stretch->hi > 0 && stretch->lo < m_distance) {
                    found.push({*stretch, PerRole<std::size_t>{{first, second}}});
                }
            }
        }
        return found;
    }

    double exitAlong(const Vector& direction) {
        constexpr std::size_t costOfMeasuring = 200;
        double distance = 0;
        for (auto ahead = blockagesAlong(direction);
             !ahead.empty() && ahead.top().stretch.lo <= distance + 4 * m_slack && distance < m_distance;) {
            const Blockage next = ahead.top();
            ahead.pop();
            if (!next.unmeasured) {
                distance = std::max(distance, next.stretch.hi);
            } else if (next.stretch.hi > distance) {
                m_work += costOfMeasuring;
                if (const auto period =
                        periodOfContact({m_a, m_b, *next.unmeasured, m_tested}, direction, m_slack)) {
                    ahead.push({*period, std::nullopt});
                }
            }
        }
        return distance;
    }

    const ShapeProxy<double>& m_a;
    const ShapeProxy<double>& m_b;
    AxisSet m_tested;
    PerRole<std::vector<Bounds>> m_bounds;
    double m_slack;
    std::size_t m_work = 0;
    Vector m_direction;
    double m_distance = std::numeric_limits<double>::infinity();
};

} // namespace

Vector wayOut(const ShapeProxy<double>& a, const ShapeProxy<double>& b, AxisSet tested,
              const Separation& deepest) {
    ExitSearch search(a, b, tested);
    search.consider(deepest.direction);
    // No move is shorter than the one that frees the two pieces that overlap most.
    if (search.reaches(-deepest.gap)) {
        return search.move();
    }
    const auto tryAcross = [&](const Vector& edge) {
        if (const double size = norm(edge); size > 0) {
            const Vector normal = cross(edge, unitVector(Axis::Z)) * (1 / size);
            search.consider(normal);
            search.consider(-normal);
        }
    };
    tryAcross(unitVector(Axis::X));
    tryAcross(unitVector(Axis::Y));
    constexpr std::size_t mostEdges = 48;
    for (const ShapeProxy<double>* shape : {&a, &b}) {
        std::ranges::for_each(shape->halfEdges, tryAcross);
        const std::size_t count = shape->vertices ? shape->vertices->size() : 0;
        for (std::size_t index = 0; index < count; index += 1 + count / mostEdges) {
            tryAcross((*shape->vertices)[(index + 1) % count] - (*shape->vertices)[index]);
        }
    }
    constexpr int spokes = 32;
    for (int spoke = 0; spoke < spokes; ++spoke) {
        const double angle = std::numbers::pi * (spoke + 0.5) / spokes;
        const auto [cosine, sine] = cosineAndSine(angle);
        tryAcross({{cosine, sine, 0}});
    }
    search.refine(std::numbers::pi / spokes);
    return search.move();
}

} // namespace hitscope
