#include "core/rules/sweep.h"

#include "core/rules/judge.h"
#include "core/rules/shapes/proxies.h"
#include "core/rules/shapes/shape_sweep.h"
#include "core/rules/sphere.h"

#include <algorithm>

namespace hitscope {

namespace {

using Period = std::optional<Interval<Instant>>;

/// The period in which a margin that changes linearly from `first` to `last` is enough for a hit.
Period whileEnough(const Decimal& first, const Decimal& last, Touch touch) {
    const auto enough = [touch](const Decimal& margin) {
        return Comparison<Decimal>{Decimal(), relationFor(touch), margin}.holds();
    };
    if (!enough(first) && !enough(last)) {
        return std::nullopt;
    }
    Interval<Instant> period{{Decimal(0)}, {Decimal(1)}};
    if (enough(first) != enough(last)) {
        period[enough(first) ? End::High : End::Low] = {abs(first), abs(last - first)};
    }
    return period;
}

Period both(const Period& one, const Period& another, Touch touch) {
    const Period shared = one && another ? Period(intersection(*one, *another)) : std::nullopt;
    return shared && Comparison<Instant>{shared->lo, relationFor(touch), shared->hi}.holds() ? shared
                                                                                             : std::nullopt;
}

/// Whether two spheres that miss in both frames meet between them. distance² − reach² is a t² + 2b t + c, so
/// only its vertex needs testing. Each reach is the sum of the two spheres' scaledRadius.
bool spheresMeetBetween(const Verdict& first, const Verdict& last, const Decimal& reach,
                        const Decimal& lastReach) {
    const Decimal scale(first.tested.size());
    const Decimal growth = lastReach - reach;
    Decimal a = -(growth * growth);
    Decimal b = -(reach * growth);
    Decimal c = -(reach * reach);
    for (const Axis axis : allAxes) {
        const Decimal offset = first.sphere->delta[axis] * scale;
        const Decimal speed = last.sphere->delta[axis] * scale - offset;
        a = a + speed * speed;
        b = b + offset * speed;
        c = c + offset * offset;
    }
    return b.sign() < 0 && -b < a &&
           Comparison<Decimal>{a * c, relationFor(first.setup.touchInForce()), b * b}.holds();
}

} // namespace

Sweep sweep(const Verdict& before, const Verdict& after) {
    const Touch touch = before.setup.touchInForce();
    Sweep result;
    result.meeting = {{Decimal(0)}, {Decimal(1)}};
    for (const Axis axis : before.tested.list()) {
        if (before.axes[axis] && after.axes[axis] && !before.axes[axis]->veto && !after.axes[axis]->veto) {
            const auto whileStartsInTime = [&](Role role) {
                const auto marginIn = [&](const Verdict& verdict) {
                    return verdict.endsOn(axis, other(role)).hi - verdict.endsOn(axis, role).lo;
                };
                return whileEnough(marginIn(before), marginIn(after), touch);
            };
            result.axes[axis] = both(whileStartsInTime(Role::A), whileStartsInTime(Role::B), touch);
        }

        result.meeting = both(result.meeting, result.axes[axis], touch);
    }
    return result;
}

bool tunnels(const Setup& setup, const PerRole<Box>& before, const PerRole<Box>& after) {
    const Verdict first = judge(setup, before[Role::A], before[Role::B]);
    const Verdict last = judge(setup, after[Role::A], after[Role::B]);
    if (first.outcome != Outcome::Miss || last.outcome != Outcome::Miss) {
        return false;
    }
    if (!first.sphere) {
        return sweep(first, last).meeting.has_value();
    }
    const auto reachOf = [&](const PerRole<Box>& boxes) {
        return scaledRadius(boxes[Role::A], first.tested) + scaledRadius(boxes[Role::B], first.tested);
    };
    return spheresMeetBetween(first, last, reachOf(before), reachOf(after));
}

bool shapesTunnel(const Setup& setup, const PerRole<Geometry>& before, const PerRole<Geometry>& after) {
    const auto isPlain = [](const Geometry& shape) { return std::holds_alternative<Box>(shape); };
    const auto boxesOf = [](const PerRole<Geometry>& shapes) {
        return PerRole<Box>{{sphereStandIn(shapes[Role::A]), sphereStandIn(shapes[Role::B])}};
    };
    if (std::ranges::all_of(before.values, isPlain) && std::ranges::all_of(after.values, isPlain)) {
        return tunnels(setup, boxesOf(before), boxesOf(after));
    }
    const std::array verdicts{judgeShapes(setup, before[Role::A], before[Role::B]),
                              judgeShapes(setup, after[Role::A], after[Role::B])};
    for (const Verdict& verdict : verdicts) {
        const Term* shapes = verdict.find(TermId::Shapes);
        const bool vetoed =
            std::ranges::any_of(verdict.axes.values, [](const auto& axis) { return axis && axis->veto; });
        if (verdict.outcome != Outcome::Miss || vetoed || (shapes && *shapes->holds)) {
            return false;
        }
    }
    if (setup.shape == Shape::Sphere) {
        Setup exact = setup;
        exact.rule = &exactRule();
        return tunnels(exact, boxesOf(before), boxesOf(after));
    }
    return sweepShapes(before, after, verdicts.back().tested, setup.touchForShapes()).has_value();
}

} // namespace hitscope
