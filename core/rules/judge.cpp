#include "core/rules/judge.h"

#include "core/rules/paper.h"
#include "core/rules/rule_ends.h"
#include "core/rules/sphere.h"

#include <algorithm>

namespace hitscope {

namespace {

std::optional<Conflict> findConflict(const Setup& setup, AxisSet tested, const Box& a, const Box& b) {
    if (tested.empty()) {
        return Conflict::NoAxes;
    }
    if (!setup.axes && a.flat != b.flat) {
        return Conflict::FlatAgainstSolid;
    }
    if (tested.contains(Axis::Z) && (a.flat || b.flat)) {
        return Conflict::FlatBoxHasNoZ;
    }
    if (setup.shape == Shape::Sphere && !setup.rule->isExact()) {
        return Conflict::SphereNeedsExactRule;
    }
    if (tested.contains(Axis::Z) && setup.rule->dimensions == Dimensions::Flat) {
        return Conflict::RuleIsFlat;
    }
    return std::nullopt;
}

std::optional<Extents> extentsOnPaper(const Box& box) {
    Extents extents;
    for (const Axis axis : box.axes().list()) {
        if (!std::ranges::all_of(box.numbers[axis].values, isInRange)) {
            return std::nullopt;
        }
        extents[axis] = paperEnds(box, axis);
    }
    return extents;
}

Contact contactOf(const Interval<Decimal>& a, const Interval<Decimal>& b, const Decimal& overlap) {
    if (a.reversed() || b.reversed()) {
        return Contact::Reversed;
    }
    if (!overlap.isZero()) {
        return overlap.sign() < 0 ? Contact::Gap : Contact::Overlap;
    }
    return a.hi == b.lo || b.hi == a.lo ? Contact::Touch : Contact::Inside;
}

AxisVerdict judgeAxis(const Setup& setup, const Interval<Decimal>& a, const Interval<Decimal>& b,
                      const std::optional<Veto>& veto) {
    AxisVerdict axis;
    const auto record = [&](Claim claim, Role subject, const auto&... comparisons) {
        axis.clauses.push_back({claim, subject, {comparisons...}, (comparisons.holds() && ...)});
    };
    axis.hit = testAxis(setup.methodInForce(), a, b, setup.touchInForce(), record) && !veto;
    axis.veto = veto;
    axis.overlap = intersection(a, b).length();
    axis.span = intersection(a.sorted(), b.sorted()).sorted();
    axis.contact = contactOf(a, b, axis.overlap);
    const Decimal afterA = b.lo - a.hi;
    const Decimal afterB = a.lo - b.hi;
    if (afterA.sign() >= 0 || afterB.sign() >= 0) {
        axis.before = afterA >= afterB ? Role::A : Role::B;
    }
    return axis;
}

std::optional<PerAxis<Decimal>> shortestMove(const Verdict& verdict) {
    PerAxis<Decimal> move;
    std::optional<Decimal> shortestExit;
    for (const Axis axis : verdict.tested.list()) {
        if (verdict.axes[axis]->veto || verdict.axes[axis]->contact == Contact::Reversed) {
            return std::nullopt;
        }
        const Interval<Decimal>& a = verdict.endsOn(axis, Role::A);
        const Interval<Decimal>& b = verdict.endsOn(axis, Role::B);
        const Decimal forward = a.hi - b.lo;
        const Decimal backward = a.lo - b.hi;
        if (!verdict.hit()) {
            move[axis] = std::clamp(Decimal(), backward, forward);
            continue;
        }
        for (const Decimal& exit : {forward, backward}) {
            if (!shortestExit || abs(exit) < *shortestExit) {
                shortestExit = abs(exit);
                move = {};
                move[axis] = exit;
            }
        }
    }
    return move;
}

bool judgeAsBoxes(Verdict& verdict, const PerRole<Box>& boxes) {
    const Rule& rule = *verdict.setup.rule;
    for (const Axis axis : verdict.tested.list()) {
        std::optional<Veto> veto;
        for (const Role role : bothRoles) {
            (*verdict.ends[role])[axis] = ruleEnds(rule, boxes[role], axis);
            veto = veto ? veto : findVeto(rule, boxes[role], role, axis);
        }
        verdict.axes[axis] =
            judgeAxis(verdict.setup, verdict.endsOn(axis, Role::A), verdict.endsOn(axis, Role::B), veto);
    }
    return verdict.separating().empty();
}

} // namespace

Verdict judge(const Setup& setup, const Box& a, const Box& b) {
    const PerRole<Box> boxes{{a, b}};
    Verdict verdict;
    verdict.setup = setup;
    verdict.tested = setup.axes.value_or(a.flat || b.flat ? AxisSet::xy() : AxisSet::xyz());
    verdict.conflict = findConflict(setup, verdict.tested, a, b);
    for (const Role role : bothRoles) {
        verdict.ends[role] = extentsOnPaper(boxes[role]);
        std::ranges::move(findErrors(*setup.rule, boxes[role], role), std::back_inserter(verdict.errors));
    }
    if (verdict.conflict || !verdict.errors.empty()) {
        return verdict;
    }

    if (setup.shape == Shape::Sphere) {
        verdict.sphere = measureSpheres(boxes, verdict.tested);
        const Contact contact = verdict.sphere->contact;
        const bool hit =
            contact == Contact::Overlap || (contact == Contact::Touch && setup.touchInForce() == Touch::Hit);
        verdict.outcome = hit ? Outcome::Hit : Outcome::Miss;
    } else {
        verdict.outcome = judgeAsBoxes(verdict, boxes) ? Outcome::Hit : Outcome::Miss;
        verdict.move = shortestMove(verdict);
    }
    return verdict;
}

std::vector<RuleAnswer> judgeUnderAllRules(Setup setup, const Box& a, const Box& b) {
    std::vector<RuleAnswer> answers;
    answers.reserve(allRules().size());
    for (const Rule& rule : allRules()) {
        setup.rule = &rule;
        answers.push_back({&rule, judge(setup, a, b)});
    }
    return answers;
}

} // namespace hitscope
