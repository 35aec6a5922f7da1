#include "core/rules/judge.h"

#include "core/rules/axis_terms.h"
#include "core/rules/filter.h"
#include "core/rules/paper.h"
#include "core/rules/rule_ends.h"
#include "core/rules/shapes/proxies.h"
#include "core/rules/shapes/shape_errors.h"
#include "core/rules/shapes/shapes_evidence.h"
#include "core/rules/sphere.h"

#include <algorithm>
#include <cmath>

namespace hitscope {

namespace {

std::optional<Conflict> findConflict(const Setup& setup, AxisSet tested, const PerRole<bool>& flat) {
    if (tested.empty()) {
        return Conflict::NoAxes;
    }
    if (!setup.axes && flat[Role::A] != flat[Role::B]) {
        return Conflict::FlatAgainstSolid;
    }
    if (tested.contains(Axis::Z) && (flat[Role::A] || flat[Role::B])) {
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

/// A verdict with its setup, its axes and any conflict, and nothing judged yet.
Verdict emptyVerdict(const Setup& setup, const PerRole<bool>& flat) {
    Verdict verdict;
    verdict.setup = setup;
    verdict.tested = setup.axes.value_or(flat[Role::A] || flat[Role::B] ? AxisSet::xy() : AxisSet::xyz());
    verdict.conflict = findConflict(setup, verdict.tested, flat);
    verdict.terms.reserve(allAxes.size() + 1);
    return verdict;
}

void setOutcome(Verdict& verdict) {
    verdict.outcome = verdict.falseTerms().empty() ? Outcome::Hit : Outcome::Miss;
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

void addSphereTerms(Verdict& verdict, const PerRole<Box>& boxes) {
    const SphereVerdict& sphere = verdict.sphere.emplace(measureSpheres(boxes, verdict.tested));
    verdict.radii = sphere.radius;
    for (const Axis axis : verdict.tested.list()) {
        const PerRole<Decimal> centers{
            {verdict.endsOn(axis, Role::A).center(), verdict.endsOn(axis, Role::B).center()}};
        verdict.terms.push_back(
            {termOf(axis), Term::Kind::Step, std::nullopt, OffsetEvidence{centers, sphere.delta[axis]}});
    }
    const bool meet = countsAsHit(sphere.contact, verdict.setup.touchInForce());
    verdict.terms.push_back({TermId::Shapes, Term::Kind::Factor, meet, sphere});
}

/// Two shapes, and what is the same about them under every rule. That is measured once, when first needed.
class ShapePair {
public:
    ShapePair(const Geometry& a, const Geometry& b) : m_shapes{{a, b}} {}

    /// Every call must test the same axes.
    Verdict judgeUnder(const Setup& setup) {
        const auto& [a, b] = m_shapes.values;
        if (std::holds_alternative<Box>(a) && std::holds_alternative<Box>(b)) {
            return judge(setup, std::get<Box>(a), std::get<Box>(b));
        }
        Verdict verdict = emptyVerdict(setup, {{isFlat(a), isFlat(b)}});
        for (const Role role : bothRoles) {
            place(verdict, role);
            std::ranges::move(findShapeErrors(*setup.rule, m_shapes[role], role, m_boxesForRule[role]),
                              std::back_inserter(verdict.errors));
        }
        if (verdict.conflict || !verdict.errors.empty()) {
            addUnjudgedTerms(verdict);
            return verdict;
        }
        if (setup.shape == Shape::Sphere) {
            // The stand-in of a valid shape may have fractions, which the rule `integer` must not hold
            // against it.
            Setup exact = setup;
            exact.rule = &exactRule();
            verdict = judge(exact, sphereStandIn(a), sphereStandIn(b));
            verdict.setup = setup;
            return verdict;
        }
        if (setup.rule->isExact()) {
            addAxisTerms(verdict, {});
        } else {
            addAxisTerms(verdict, {{&*m_boxesForRule[Role::A], &*m_boxesForRule[Role::B]}});
        }
        if (!isAligned()) {
            addShapesTerm(verdict);
        }
        setOutcome(verdict);
        if (isAligned()) {
            verdict.move = shortestMove(verdict);
        }
        return verdict;
    }

private:
    bool isAligned() const { return std::ranges::all_of(m_shapes.values, isAxisAligned); }

    void place(Verdict& verdict, Role role) {
        const Geometry& shape = m_shapes[role];
        if (!isPlaceable(shape)) {
            return;
        }
        if (!m_ends[role]) {
            const auto* plain = std::get_if<Box>(&shape);
            m_ends[role] = plain ? extentsOnPaper(*plain) : exactBounds(shape);
            m_local[role] = isAligned() ? Shared<LocalShape>() : Shared(localShapeOf(shape, verdict.tested));
        }
        if (!m_boxesForRule[role] && !verdict.setup.rule->isExact()) {
            m_boxesForRule[role] = boxForRule(shape);
        }
        verdict.ends[role] = m_ends[role];
        verdict.shapes[role] = m_local[role];
    }

    void addShapesTerm(Verdict& verdict) {
        if (!m_evidence) {
            m_evidence = measureShapes(m_shapes, m_local, verdict.tested);
        }
        const bool meet = countsAsHit(m_evidence->contact, verdict.setup.touchForShapes());
        // If the shapes meet and only an engine's arithmetic keeps their bounding boxes apart, the pair
        // misses, and a move that separates the shapes would mislead.
        if (!meet || verdict.falseTerms().empty()) {
            verdict.move = moveToTouch(*m_evidence);
        }
        verdict.terms.push_back({TermId::Shapes, Term::Kind::Factor, meet, *m_evidence});
    }

    PerRole<Geometry> m_shapes;
    PerRole<std::optional<Extents>> m_ends;
    PerRole<Shared<LocalShape>> m_local;
    PerRole<std::optional<Box>> m_boxesForRule;
    std::optional<ShapesEvidence> m_evidence;
};

void eraseAnswer(Verdict& verdict) {
    verdict.outcome = Outcome::Invalid;
    verdict.terms.clear();
    verdict.axes = {};
    verdict.move.reset();
    verdict.errors.clear();
}

/// The verdict when A or B is absent. A collider that is present keeps its ends, so that it can be drawn.
Verdict absentVerdict(const Setup& setup, const Collider& a, const Collider& b) {
    const Geometry present = (a.absent ? b : a).geometry();
    Verdict verdict = judgeShapes(setup, present, present);
    eraseAnswer(verdict);
    verdict.conflict.reset();
    verdict.sphere.reset();
    verdict.radii.reset();
    verdict.absent = {{a.absent, b.absent}};
    for (const Role role : bothRoles) {
        if (verdict.absent[role]) {
            verdict.ends[role].reset();
            verdict.shapes[role] = {};
        }
    }
    addUnjudgedTerms(verdict);
    return verdict;
}

Verdict filteredVerdict(const Setup& setup, const Collider& a, const Collider& b, ShapePair& shapes) {
    if (a.absent || b.absent) {
        return absentVerdict(setup, a, b);
    }
    Verdict verdict = shapes.judgeUnder(setup);
    const auto [filterA, filterB] = filtersOf(a, b).values;
    std::ranges::move(filterTerms(setup.filters, filterA, filterB), std::back_inserter(verdict.terms));
    if (verdict.isJudged()) {
        setOutcome(verdict);
    }
    return verdict;
}

template <class Judge>
std::vector<RuleAnswer> underAllRules(Setup setup, Judge judgeUnder) {
    std::vector<RuleAnswer> answers;
    answers.reserve(allRules().size());
    for (const Rule& rule : allRules()) {
        setup.rule = &rule;
        answers.push_back({&rule, judgeUnder(setup)});
    }
    return answers;
}

} // namespace

Verdict judge(const Setup& setup, const Box& a, const Box& b) {
    const PerRole<Box> boxes{{a, b}};
    Verdict verdict = emptyVerdict(setup, {{a.flat, b.flat}});
    for (const Role role : bothRoles) {
        verdict.ends[role] = extentsOnPaper(boxes[role]);
        std::ranges::move(findErrors(*setup.rule, boxes[role], role), std::back_inserter(verdict.errors));
    }
    if (verdict.conflict || !verdict.errors.empty()) {
        addUnjudgedTerms(verdict);
        return verdict;
    }
    if (setup.shape == Shape::Sphere) {
        addSphereTerms(verdict, boxes);
        setOutcome(verdict);
    } else {
        addAxisTerms(verdict, {{&a, &b}});
        setOutcome(verdict);
        verdict.move = shortestMove(verdict);
    }
    return verdict;
}

Verdict judgeShapes(const Setup& setup, const Geometry& a, const Geometry& b) {
    return ShapePair(a, b).judgeUnder(setup);
}

Verdict judgeColliders(const Setup& setup, const Collider& a, const Collider& b) {
    ShapePair shapes(a.geometry(), b.geometry());
    return filteredVerdict(setup, a, b, shapes);
}

Verdict hidden(Verdict verdict) {
    eraseAnswer(verdict);
    verdict.concealed = true;
    for (const Axis axis : verdict.tested.list()) {
        verdict.terms.push_back({.id = termOf(axis), .evidence = Withheld()});
    }
    return verdict;
}

std::vector<RuleAnswer> judgeUnderAllRules(Setup setup, const Box& a, const Box& b) {
    return underAllRules(setup, [&](const Setup& each) { return judge(each, a, b); });
}

std::vector<RuleAnswer> judgeCollidersUnderAllRules(const Setup& setup, const Collider& a,
                                                    const Collider& b) {
    ShapePair shapes(a.geometry(), b.geometry());
    return underAllRules(setup, [&](const Setup& each) { return filteredVerdict(each, a, b, shapes); });
}

} // namespace hitscope
