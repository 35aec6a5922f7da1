#include "core/rules/axis_terms.h"

#include "core/rules/rule_ends.h"

#include <algorithm>

namespace hitscope {
namespace {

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
    axis.clauses.reserve(4);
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

} // namespace

void addAxisTerms(Verdict& verdict, const PerRole<const Box*>& boxes) {
    const Rule& rule = *verdict.setup.rule;
    for (const Axis axis : verdict.tested.list()) {
        AxisEvidence evidence;
        std::optional<Veto> veto;
        for (const Role role : bothRoles) {
            if (boxes[role]) {
                (*verdict.ends[role])[axis] = ruleEnds(rule, *boxes[role], axis);
                veto = veto ? veto : findVeto(rule, *boxes[role], role, axis);
            }
            evidence.ends[role] = verdict.endsOn(axis, role);
        }
        evidence.result = judgeAxis(verdict.setup, evidence.ends[Role::A], evidence.ends[Role::B], veto);
        verdict.axes[axis] = evidence.result;
        verdict.terms.push_back(
            {termOf(axis), Term::Kind::Factor, verdict.axes[axis]->hit, std::move(evidence)});
    }
}

void addUnjudgedTerms(Verdict& verdict) {
    for (const Axis axis : verdict.tested.list()) {
        NotJudged evidence;
        for (const Role role : bothRoles) {
            if (verdict.ends[role]) {
                evidence.ends[role] = verdict.endsOn(axis, role);
            }
        }
        verdict.terms.push_back({.id = termOf(axis), .evidence = std::move(evidence)});
    }
}

std::optional<PerAxis<Decimal>> shortestMove(const Verdict& verdict) {
    PerAxis<Decimal> move;
    std::optional<Decimal> shortestExit;
    for (const Term& term : verdict.terms) {
        const Axis axis = *axisOf(term.id);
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

} // namespace hitscope
