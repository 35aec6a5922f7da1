#include "core/rules/caveats.h"

#include "core/rules/judge.h"
#include "core/rules/paper.h"

#include <algorithm>

namespace hitscope {

namespace {

/// Judges the boxes under `rule`. The verdict points at `rule`, so it must not outlive the rule.
Verdict judgeUnder(const Rule& rule, Setup setup, const PerRole<Box>& boxes) {
    setup.method = setup.methodInForce();
    setup.rule = &rule;
    return judge(setup, boxes[Role::A], boxes[Role::B]);
}

void addDifferingTerms(TermSet& terms, const Verdict& one, const Verdict& another) {
    for (const Term& term : one.terms) {
        if (const Term* counterpart = another.find(term.id);
            counterpart && counterpart->holds != term.holds) {
            terms.insert(term.id);
        }
    }
}

TermSet termsDependingOnTouch(const Verdict& verdict, const PerRole<Box>& boxes) {
    Rule flipped = *verdict.setup.rule;
    if (flipped.highEnd == HighEnd::LastPixel) {
        // This rule makes touching boxes miss by comparing last pixels with ≤, so edges make them hit.
        flipped.highEnd = HighEnd::Edge;
    } else {
        flipped.touch = other(verdict.setup.touchInForce());
    }
    const Verdict alternative = judgeUnder(flipped, verdict.setup, boxes);
    TermSet terms;
    if (alternative.outcome != verdict.outcome) {
        addDifferingTerms(terms, verdict, alternative);
    }
    return terms;
}

TermSet termsDependingOnPrecision(const Verdict& verdict, const PerRole<Box>& boxes, Caveats& caveats) {
    TermSet terms;
    if (verdict.sphere || verdict.setup.rule->isInt32()) {
        return terms;
    }
    const auto hitsIn = [&](Arithmetic arithmetic) {
        Rule variant = *verdict.setup.rule;
        variant.arithmetic = arithmetic;
        const Verdict alternative = judgeUnder(variant, verdict.setup, boxes);
        if (alternative.outcome != verdict.outcome) {
            addDifferingTerms(terms, verdict, alternative);
        }
        return alternative.hit();
    };
    caveats.hitIn = {hitsIn(Arithmetic::Exact), hitsIn(Arithmetic::Float32), hitsIn(Arithmetic::Float64)};
    return terms;
}

/// Tests an axis with each end pushed outward (+1) or inward (−1) by its uncertainty.
bool hitsWhenPushed(const Verdict& verdict, const PerRole<Box>& boxes, Axis axis, int direction) {
    PerRole<Interval<Decimal>> ends;
    for (const Role role : bothRoles) {
        const Interval<double>& slack = boxes[role].uncertainty[axis];
        ends[role] = {verdict.endsOn(axis, role).lo - Decimal::paper(slack.lo * direction),
                      verdict.endsOn(axis, role).hi + Decimal::paper(slack.hi * direction)};
    }
    return !verdict.axes[axis]->veto &&
           testAxis(Method::MinMax, ends[Role::A], ends[Role::B], verdict.setup.touchInForce());
}

/// Whether printing errors could flip a sphere verdict. It may say true needlessly: it only assumes that a
/// centre and a derived radius each move by at most the ends' uncertainty.
bool spheresCouldFlip(const Verdict& verdict, const PerRole<Box>& boxes) {
    double slack = 0;
    for (const Box& box : boxes.values) {
        for (const Axis axis : verdict.tested.list()) {
            slack += std::max(box.uncertainty[axis].lo, box.uncertainty[axis].hi);
        }
    }
    const SphereVerdict& sphere = *verdict.sphere;
    return std::abs(std::sqrt(sphere.distanceSquared.toDouble()) -
                    std::sqrt(sphere.limitSquared.value.toDouble())) <= slack;
}

TermSet termsDependingOnPrintedDigits(const Verdict& verdict, const PerRole<Box>& boxes) {
    if (!boxes[Role::A].isUncertain() && !boxes[Role::B].isUncertain()) {
        return {};
    }
    TermSet terms;
    if (verdict.sphere) {
        if (spheresCouldFlip(verdict, boxes)) {
            terms.insert(TermId::Shapes);
        }
        return terms;
    }
    for (const Axis axis : verdict.tested.list()) {
        if (!hitsWhenPushed(verdict, boxes, axis, +1)) {
            return {};
        }
        if (verdict.hit() ? !hitsWhenPushed(verdict, boxes, axis, -1) : !verdict.axes[axis]->hit) {
            terms.insert(termOf(axis));
        }
    }
    return terms;
}

void addOddFields(Caveats& caveats, const Verdict& verdict, const Box& box, Role role) {
    for (const Axis axis : box.axes().list()) {
        const PerSlot<Decimal> numbers = paperNumbers(box, axis, Form::CornerSize);
        if (numbers[Slot::Extent].sign() < 0) {
            caveats.negativeSizes.push_back({role, {axis, Slot::Extent}});
        }
        const bool truncates =
            verdict.setup.rule->arithmetic == Arithmetic::Int32Truncated && verdict.axes[axis];
        for (const Slot slot : bothSlots) {
            if (truncates && !numbers[slot].isWhole()) {
                caveats.truncated.push_back({role, {axis, slot}});
            }
        }
    }
}

} // namespace

Caveats findCaveats(const Verdict& verdict, const Box& a, const Box& b) {
    const PerRole<Box> boxes{{a, b}};
    Caveats caveats;
    for (const Role role : bothRoles) {
        if (verdict.ends[role]) {
            addOddFields(caveats, verdict, boxes[role], role);
        }
    }
    if (verdict.outcome == Outcome::Invalid) {
        return caveats;
    }
    const auto add = [&](Dependency on, TermSet terms) {
        if (!terms.empty()) {
            caveats.dependsOn.push_back({on, terms.contains(TermId::Shapes) ? verdict.tested : terms.axes()});
        }
    };
    add(Dependency::Touch, termsDependingOnTouch(verdict, boxes));
    add(Dependency::Precision, termsDependingOnPrecision(verdict, boxes, caveats));
    add(Dependency::PrintedDigits, termsDependingOnPrintedDigits(verdict, boxes));
    return caveats;
}

} // namespace hitscope
