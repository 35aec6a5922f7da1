#include "core/rules/shapes/shape_sweep.h"

#include "core/rules/shapes/contact.h"
#include "core/rules/shapes/motion.h"
#include "core/rules/shapes/proxy_contact.h"
#include "core/rules/shapes/separation.h"
#include "core/rules/shapes/shape_errors.h"

namespace hitscope {
namespace {

/// Adds a path to a shape, which then covers all that it passes over.
template <class Number>
ShapeProxy<Number> sweptAlong(ShapeProxy<Number> proxy, const PerAxis<Number>& path) {
    const PerAxis<Number> halfPath = path * half(Number(1));
    proxy.center = proxy.center + halfPath;
    proxy.halfEdges[proxy.halfEdgeCount++] = halfPath;
    return proxy;
}

/// A point that moves with the shape.
PerAxis<Decimal> anchorOf(const ShapeProxy<Decimal>& proxy) {
    return proxy.vertices ? proxy.vertices->front() : proxy.center;
}

class ShapeSweep {
public:
    ShapeSweep(const PerRole<Geometry>& before, const PerRole<Geometry>& after, AxisSet tested, Touch touch)
        : m_before(before), m_after(after), m_tested(tested), m_touch(touch),
          m_motions{
              {Motion::of(before[Role::A], after[Role::A]), Motion::of(before[Role::B], after[Role::B])}},
          m_slack(m_motions[Role::A].slack + m_motions[Role::B].slack) {
        for (const Axis axis : allAxes) {
            m_velocity[axis] = tested.contains(axis)
                                   ? m_motions[Role::B].velocity()[axis] - m_motions[Role::A].velocity()[axis]
                                   : 0;
        }
    }

    std::optional<ShapeMeeting> run() const {
        return m_motions[Role::A].spin() + m_motions[Role::B].spin() <= m_slack ? whileSliding()
                                                                                : whileTurning();
    }

private:
    bool hitAt(double time) const {
        const Geometry a = geometryBetween(m_before[Role::A], m_after[Role::A], time);
        const Geometry b = geometryBetween(m_before[Role::B], m_after[Role::B], time);
        // A polygon whose vertices move apart from each other may cross itself on the way.
        return findShapeErrors(exactRule(), a, Role::A).empty() &&
               findShapeErrors(exactRule(), b, Role::B).empty() && shapesMeet(a, b, m_tested, m_touch);
    }

    /// The time with the fewest digits, near the middle of the period, at which they hit.
    std::optional<double> hittingTime(const Interval<double>& period) const {
        for (const double scale : {1e2, 1e4, 1e6, 1e9, 1e12, 1e15}) {
            const double time = std::round(period.center() * scale) / scale;
            if (std::abs(time - period.center()) <= period.length() / 2 + 1e-12 && hitAt(time)) {
                return time;
            }
        }
        return std::nullopt;
    }

    ExactProxies exactSweptProxies() const {
        ExactProxies shapes;
        PerRole<PerAxis<Decimal>> paths;
        for (const Role role : bothRoles) {
            shapes[role] = projected(exactProxy(m_before[role]), m_tested);
            paths[role] = anchorOf(projected(exactProxy(m_after[role]), m_tested)) - anchorOf(shapes[role]);
        }
        shapes[Role::B] = sweptAlong(shapes[Role::B], paths[Role::B] - paths[Role::A]);
        return shapes;
    }

    /// The periods in which each two pieces meet, the earliest first.
    std::vector<Interval<double>> slidingPeriods(const ShapeProxy<double>& a,
                                                 const ShapeProxy<double>& b) const {
        if (norm(m_velocity) <= m_slack) {
            return {{0, 1}};
        }
        const std::vector<Bounds> ofA = pieceBounds(a);
        const std::vector<Bounds> ofB = pieceBounds(sweptAlong(b, m_velocity));
        std::vector<Interval<double>> periods;
        for (std::size_t first = 0; first < ofA.size(); ++first) {
            for (std::size_t second = 0; second < ofB.size(); ++second) {
                const auto period =
                    boundsGap(ofA[first], ofB[second]) > m_slack
                        ? std::nullopt
                        : periodOfContact({a, b, {{first, second}}, m_tested}, m_velocity, m_slack);
                if (const double near = m_slack / norm(m_velocity);
                    period && period->hi >= -near && period->lo <= 1 + near) {
                    periods.push_back({std::clamp(period->lo, 0.0, 1.0), std::clamp(period->hi, 0.0, 1.0)});
                }
            }
        }
        std::ranges::sort(periods, {}, &Interval<double>::lo);
        return periods;
    }

    /// Shapes that only slide meet exactly if A meets all that B passes over, as seen from A.
    std::optional<ShapeMeeting> whileSliding() const {
        const ShapeProxy<double> a = projected(m_motions[Role::A].first, m_tested);
        const ShapeProxy<double> b = projected(m_motions[Role::B].first, m_tested);
        const auto exact = [this] { return exactSweptProxies(); };
        if (contactOfProxies({a, m_slack}, {sweptAlong(b, m_velocity), 0}, m_tested, exact) == Contact::Gap) {
            return std::nullopt;
        }
        const std::vector<Interval<double>> periods = slidingPeriods(a, b);
        std::optional<ShapeMeeting> meeting;
        for (const Interval<double>& period : periods) {
            if (meeting && period.lo <= meeting->period.hi + 1e-9) {
                meeting->period = hull(meeting->period, period);
            } else if (const std::optional<double> time = meeting ? std::nullopt : hittingTime(period)) {
                meeting = {hull(period, {*time, *time}), *time};
            }
        }
        if (!meeting && !periods.empty() && m_touch == Touch::Hit) {
            return ShapeMeeting{periods.front(), periods.front().center()};
        }
        return meeting;
    }

    /// Conservative advancement: each step is as long as the pieces surely need to close their gap.
    std::optional<double> firstHit(const Motion& a, const Motion& b, double until) const {
        const double spin = a.spin() + b.spin();
        // Steps have a least length that slowly grows, so that a long graze ends within a thousand of them.
        double least = 1e-9;
        for (double time = 0; time < until;) {
            const ShapeProxy<double> nowA = projected(a.at(time), m_tested);
            const ShapeProxy<double> nowB = projected(b.at(time), m_tested);
            const Separation now = separationOf({nowA, nowB, {}, m_tested});
            const double closing = spin - dot(m_velocity, now.direction);
            if (now.gap > m_slack && closing <= 0) {
                break;
            }
            if (now.gap <= m_slack && hitAt(time)) {
                return time;
            }
            least *= now.gap > m_slack ? 1.02 : 1.5;
            time += std::max(std::min(least, 1.0 / 256), now.gap > m_slack ? now.gap / closing : 0);
        }
        return std::nullopt;
    }

    /// Each piece's motion, with bounds that hold it all the way.
    std::vector<std::pair<Motion, Bounds>> movingPieces(Role role) const {
        std::vector<std::pair<Motion, Bounds>> pieces(m_motions[role].first.pieceCount());
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            auto& [motion, path] = pieces[index];
            motion = m_motions[role].ofPiece(index);
            path = hull(boundsOf(motion.first), boundsOf(motion.last));
            const double margin = motion.margin();
            for (const Axis axis : allAxes) {
                path[axis] = m_tested.contains(axis)
                                 ? Interval<double>{path[axis].lo - margin, path[axis].hi + margin}
                                 : Interval<double>();
            }
        }
        return pieces;
    }

    std::optional<ShapeMeeting> whileTurning() const {
        std::optional<double> first;
        const auto ofB = movingPieces(Role::B);
        for (const auto& [a, pathA] : movingPieces(Role::A)) {
            for (const auto& [b, pathB] : ofB) {
                const auto time =
                    boundsGap(pathA, pathB) <= m_slack ? firstHit(a, b, first.value_or(1)) : std::nullopt;
                first = time ? time : first;
            }
        }
        return first ? std::optional(ShapeMeeting{{*first, *first}, *first}) : std::nullopt;
    }

    const PerRole<Geometry>& m_before;
    const PerRole<Geometry>& m_after;
    AxisSet m_tested;
    Touch m_touch;
    PerRole<Motion> m_motions;
    double m_slack;
    /// The velocity of B's centre as seen from A's, in lengths a frame.
    Vector m_velocity;
};

} // namespace

std::optional<ShapeMeeting> sweepShapes(const PerRole<Geometry>& before, const PerRole<Geometry>& after,
                                        AxisSet tested, Touch touch) {
    if (!canSweep(before[Role::A], after[Role::A]) || !canSweep(before[Role::B], after[Role::B])) {
        return std::nullopt;
    }
    return ShapeSweep(before, after, tested, touch).run();
}

} // namespace hitscope
