#include "core/rules/shapes/shape_sweep.h"

#include "core/rules/shapes/contact.h"
#include "core/rules/shapes/halving_sweep.h"
#include "core/rules/shapes/motion.h"
#include "core/rules/shapes/proxy_contact.h"
#include "core/rules/shapes/separation.h"
#include "core/rules/shapes/shape_errors.h"
#include "core/rules/shapes/straight_sweep.h"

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

/// A pair that is far from the scene's origin, compared with its size, is measured from A.
PerRole<Motion> motionsOf(const PerRole<Geometry>& before, const PerRole<Geometry>& after) {
    const auto from = [&](const std::optional<PerAxis<Decimal>>& origin) {
        return PerRole<Motion>{{Motion::of(before[Role::A], after[Role::A], origin),
                                Motion::of(before[Role::B], after[Role::B], origin)}};
    };
    const PerRole<Motion> motions = from(std::nullopt);
    const auto& [a, b] = motions.values;
    const double size = norm(a.velocity() - b.velocity()) + a.limbs.reach + b.limbs.reach;
    return a.slack + b.slack <= size * 1e-9 ? motions : from(anchorOf(exactProxy(before[Role::A])));
}

class ShapeSweep {
public:
    ShapeSweep(const PerRole<Geometry>& before, const PerRole<Geometry>& after, AxisSet tested, Touch touch)
        : m_before(before), m_after(after), m_tested(tested), m_touch(touch),
          m_motions(motionsOf(before, after)), m_slack(m_motions[Role::A].slack + m_motions[Role::B].slack) {
        for (const Axis axis : allAxes) {
            m_velocity[axis] = tested.contains(axis)
                                   ? m_motions[Role::B].velocity()[axis] - m_motions[Role::A].velocity()[axis]
                                   : 0;
        }
    }

    std::optional<ShapeMeeting> run(const PiecePairs& candidates) const {
        return turns() ? whileTurning(candidates) : whileSliding(candidates);
    }

    /// Whether run() finds a meeting. `margin` is the sum of the turning margins.
    bool meet(const PiecePairs& candidates, double margin) const {
        using Kind = HalvingSweep::Kind;
        if (!turns() || m_tested.size() == 1) {
            return run(candidates).has_value();
        }
        PiecePairs unsure;
        for (const PerRole<std::size_t>& pieces : candidates) {
            const HalvingSweep found =
                sweepByHalving(m_motions[Role::A].ofPiece(pieces[Role::A]),
                               m_motions[Role::B].ofPiece(pieces[Role::B]), margin, m_tested);
            if (found.kind == Kind::Overlap && hitAt(found.time)) {
                return true;
            }
            if (found.kind != Kind::Apart) {
                unsure.push_back(pieces);
            }
        }
        return whileTurning(unsure).has_value();
    }

private:
    bool turns() const { return m_motions[Role::A].spin() + m_motions[Role::B].spin() > m_slack; }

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
    std::vector<Interval<double>> slidingPeriods(const ShapeProxy<double>& a, const ShapeProxy<double>& b,
                                                 const PiecePairs& candidates) const {
        if (norm(m_velocity) <= m_slack) {
            return {{0, 1}};
        }
        const ShapeProxy<double> swept = sweptAlong(b, m_velocity);
        std::vector<Interval<double>> periods;
        for (const PerRole<std::size_t>& pieces : candidates) {
            ConvexPair<double> pair(a, b, pieces, m_tested);
            // Round shapes that only graze part so slowly that rounding would stretch the period. Their
            // cores, moved together, touch for just as long and part at an angle.
            if (pair.radius > 4 * m_slack) {
                if (const Separation closest = separationOf({a, swept, pieces, m_tested});
                    std::abs(closest.gap) <= m_slack) {
                    pair.offset = pair.offset - closest.direction * closest.coreDistance;
                    pair.radius = 0;
                }
            }
            const auto period = periodOfContact(pair, m_velocity, m_slack);
            if (const double leeway = m_slack / norm(m_velocity);
                period && period->hi >= -leeway && period->lo <= 1 + leeway) {
                // The ends of one instant may have passed each other in rounding.
                periods.push_back(
                    Interval<double>{std::clamp(period->lo, 0.0, 1.0), std::clamp(period->hi, 0.0, 1.0)}
                        .sorted());
            }
        }
        std::ranges::sort(periods, {}, &Interval<double>::lo);
        return periods;
    }

    /// Shapes that only slide meet exactly if A meets all that B passes over, as seen from A.
    std::optional<ShapeMeeting> whileSliding(const PiecePairs& candidates) const {
        const ShapeProxy<double> a = projected(m_motions[Role::A].first, m_tested);
        const ShapeProxy<double> b = projected(m_motions[Role::B].first, m_tested);
        const auto exact = [this] { return exactSweptProxies(); };
        if (Witness witness; contactOfProxies({a, m_slack}, {sweptAlong(b, m_velocity), 0}, m_tested, exact,
                                              witness) == Contact::Gap) {
            return std::nullopt;
        }
        const std::vector<Interval<double>> periods = slidingPeriods(a, b, candidates);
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

    Separation separationAt(const Motion& a, const Motion& b, double time) const {
        return separationOf({projected(a.at(time), m_tested), projected(b.at(time), m_tested), {}, m_tested});
    }

    /// Looks for the moment at which B passed through A, given two times at which it was on opposite sides.
    std::optional<double> crossingIn(const Motion& a, const Motion& b, Interval<double> times,
                                     const Vector& firstSide) const {
        for (int halving = 0; halving < 60; ++halving) {
            const double time = times.center();
            const Separation now = separationAt(a, b, time);
            if (now.gap <= m_slack) {
                return m_touch == Touch::Hit || hitAt(time) ? std::optional(time) : std::nullopt;
            }
            times[dot(now.direction, firstSide) > 0 ? End::Low : End::High] = time;
        }
        return std::nullopt;
    }

    /// Conservative advancement: each step is as long as the pieces surely need to close their gap.
    std::optional<double> firstHit(const Motion& a, const Motion& b, double until) const {
        const double spin = a.spin() + b.spin();
        // Steps have a least length that slowly grows, so that a long graze ends within a thousand of them.
        // Such a step can pass over something thin, which shows in that B is then on the other side.
        double least = 1e-9;
        bool stepsWereSafe = true;
        double lastApart = 0;
        Vector lastSide;
        for (double time = 0; time < until || !stepsWereSafe;) {
            const Separation now = separationAt(a, b, time);
            const bool apart = now.gap > m_slack;
            if (!apart && hitAt(time)) {
                return time;
            }
            if (apart && !stepsWereSafe && dot(now.direction, lastSide) < -0.5) {
                if (const auto crossing = crossingIn(a, b, {lastApart, time}, lastSide)) {
                    return crossing;
                }
            }
            const double closing = spin - dot(m_velocity, now.direction);
            if (time >= until || (apart && closing <= 0)) {
                break;
            }
            if (apart) {
                lastApart = time;
                lastSide = now.direction;
            }
            least = std::min(least * (apart ? 1.02 : 1.5), 1.0 / 256);
            const double safe = apart ? now.gap / closing : 0;
            stepsWereSafe = safe >= least;
            time = std::min(until, time + std::max(least, safe));
        }
        return std::nullopt;
    }

    std::optional<ShapeMeeting> whileTurning(const PiecePairs& candidates) const {
        std::optional<double> first;
        for (const PerRole<std::size_t>& pieces : candidates) {
            // On a line, every shape is one piece.
            const auto motionOf = [&](Role role) {
                return m_tested.size() == 1 ? m_motions[role] : m_motions[role].ofPiece(pieces[role]);
            };
            const auto time = firstHit(motionOf(Role::A), motionOf(Role::B), first.value_or(1));
            first = time ? time : first;
        }
        // The steps end just short of the later frame.
        if (!first && shapesMeet(m_after[Role::A], m_after[Role::B], m_tested, m_touch)) {
            first = 1;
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

/// What is left for ShapeSweep once the straight sweep has been through the pieces.
struct SweepCandidates {
    PiecePairs candidates;
    double margin = 0;
};

SweepCandidates candidatesOf(const PerRole<Geometry>& before, const PerRole<Geometry>& after,
                             AxisSet tested) {
    if (!canSweep(before[Role::A], after[Role::A]) || !canSweep(before[Role::B], after[Role::B])) {
        return {};
    }
    const RoundedProxy firstA = roundedProxy(before[Role::A], tested);
    const RoundedProxy firstB = roundedProxy(before[Role::B], tested);
    const RoundedProxy lastA = roundedProxy(after[Role::A], tested);
    const RoundedProxy lastB = roundedProxy(after[Role::B], tested);
    const double margin =
        turningMargin(before[Role::A], after[Role::A]) + turningMargin(before[Role::B], after[Role::B]);
    return {sweepStraight({{{&firstA, &firstB}}}, {{{&lastA, &lastB}}}, margin, tested).candidates, margin};
}

} // namespace

std::optional<ShapeMeeting> sweepShapes(const PerRole<Geometry>& before, const PerRole<Geometry>& after,
                                        AxisSet tested, Touch touch) {
    const PiecePairs candidates = candidatesOf(before, after, tested).candidates;
    return candidates.empty() ? std::nullopt : ShapeSweep(before, after, tested, touch).run(candidates);
}

bool shapesMeetBetween(const PerRole<Geometry>& before, const PerRole<Geometry>& after, AxisSet tested,
                       Touch touch) {
    const auto [candidates, margin] = candidatesOf(before, after, tested);
    return !candidates.empty() && ShapeSweep(before, after, tested, touch).meet(candidates, margin);
}

} // namespace hitscope
