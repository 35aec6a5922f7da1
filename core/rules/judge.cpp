#include "core/rules/judge.h"

#include "core/rules/filter.h"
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

void addBoxTerms(Verdict& verdict, const PerRole<Box>& boxes) {
    const Rule& rule = *verdict.setup.rule;
    for (const Axis axis : verdict.tested.list()) {
        AxisEvidence evidence;
        std::optional<Veto> veto;
        for (const Role role : bothRoles) {
            evidence.ends[role] = (*verdict.ends[role])[axis] = ruleEnds(rule, boxes[role], axis);
            veto = veto ? veto : findVeto(rule, boxes[role], role, axis);
        }
        evidence.result = judgeAxis(verdict.setup, evidence.ends[Role::A], evidence.ends[Role::B], veto);
        verdict.axes[axis] = evidence.result;
        verdict.terms.push_back(
            {termOf(axis), Term::Kind::Factor, verdict.axes[axis]->hit, std::move(evidence)});
    }
}

void addSphereTerms(Verdict& verdict, const PerRole<Box>& boxes) {
    const SphereVerdict& sphere = verdict.sphere.emplace(measureSpheres(boxes, verdict.tested));
    verdict.radii = sphere.radius;
    for (const Axis axis : verdict.tested.list()) {
        const PerRole<Decimal> centers{
            {verdict.endsOn(axis, Role::A).center(), verdict.endsOn(axis, Role::B).center()}};
        verdict.terms.push_back(
            {termOf(axis), Term::Kind::Step, std::nullopt, OffsetEvidence{centers, sphere.delta[axis]}});
    }
    const bool meet = sphere.contact == Contact::Overlap ||
                      (sphere.contact == Contact::Touch && verdict.setup.touchInForce() == Touch::Hit);
    verdict.terms.push_back({TermId::Shapes, Term::Kind::Factor, meet, sphere});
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

void eraseAnswer(Verdict& verdict) {
    verdict.outcome = Outcome::Invalid;
    verdict.terms.clear();
    verdict.axes = {};
    verdict.move.reset();
    verdict.errors.clear();
}

/// The verdict when A or B is absent. A collider that is present keeps its ends, so that it can be drawn.
Verdict absentVerdict(const Setup& setup, const Collider& a, const Collider& b) {
    const Box& present = (a.absent ? b : a).box;
    Verdict verdict = judge(setup, present, present);
    eraseAnswer(verdict);
    verdict.conflict.reset();
    verdict.sphere.reset();
    verdict.radii.reset();
    verdict.absent = {{a.absent, b.absent}};
    for (const Role role : bothRoles) {
        if (verdict.absent[role]) {
            verdict.ends[role].reset();
        }
    }
    addUnjudgedTerms(verdict);
    return verdict;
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
    verdict.terms.reserve(allAxes.size() + 1);
    if (verdict.conflict || !verdict.errors.empty()) {
        addUnjudgedTerms(verdict);
        return verdict;
    }
    (setup.shape == Shape::Sphere ? addSphereTerms : addBoxTerms)(verdict, boxes);
    verdict.outcome = verdict.falseTerms().empty() ? Outcome::Hit : Outcome::Miss;
    if (setup.shape == Shape::Box) {
        verdict.move = shortestMove(verdict);
    }
    return verdict;
}

Verdict judgeColliders(const Setup& setup, const Collider& a, const Collider& b) {
    if (a.absent || b.absent) {
        return absentVerdict(setup, a, b);
    }
    Verdict verdict = judge(setup, a.box, b.box);
    const auto [filterA, filterB] = filtersOf(a, b).values;
    std::ranges::move(filterTerms(filterA, filterB), std::back_inserter(verdict.terms));
    return verdict;
}

Verdict hidden(Verdict verdict) {
    eraseAnswer(verdict);
    verdict.concealed = true;
    for (const Axis axis : verdict.tested.list()) {
        verdict.terms.push_back({.id = termOf(axis), .evidence = Withheld()});
    }
    return verdict;
}

const Term& Verdict::decidingTerm() const {
    const auto firstFalse = std::ranges::find_if(terms, &Term::separates);
    return firstFalse != terms.end()
               ? *firstFalse
               : *std::ranges::find(terms.rbegin(), terms.rend(), Term::Kind::Factor, &Term::kind);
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
