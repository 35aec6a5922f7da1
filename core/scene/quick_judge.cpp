#include "core/scene/quick_judge.h"

#include "core/rules/shapes/contact.h"
#include "core/rules/shapes/separation.h"
#include "core/rules/shapes/shape_sweep.h"
#include "core/rules/sweep.h"

#include <algorithm>

namespace hitscope {
namespace {

std::optional<QuickVerdict> fromEstimates(const Setup& setup, const Estimate& a, const Estimate& b) {
    if (a.trust >= Estimate::Trust::Odd || b.trust >= Estimate::Trust::Odd) {
        return std::nullopt;
    }
    QuickVerdict verdict{Outcome::Hit};
    for (const Axis axis : allAxes) {
        if (!setup.axes->contains(axis)) {
            continue;
        }
        const std::optional<bool> holds = quickHit(a, b, {axis}, setup.touchInForce());
        if (!holds) {
            return std::nullopt;
        }
        if (*holds) {
            verdict.trueTerms.insert(termOf(axis));
        } else {
            verdict.outcome = Outcome::Miss;
        }
    }
    return verdict;
}

/// Calls `use` with the geometry of two rows, without copying a shape.
template <class Use>
auto withGeometry(const Row& a, const Row& b, Use use) {
    if (a.shape() && b.shape()) {
        return use(*a.shape(), *b.shape());
    }
    const Geometry plainA = a.shape() ? Box() : a.box();
    const Geometry plainB = b.shape() ? Box() : b.box();
    return use(a.shape() ? *a.shape() : plainA, b.shape() ? *b.shape() : plainB);
}

QuickVerdict judgeGeometry(const Setup& setup, const EstimatedRow& a, const EstimatedRow& b) {
    return withGeometry(a.row(), b.row(), [&](const Geometry& shapeA, const Geometry& shapeB) {
        const bool hasShapes = setup.shape == Shape::Box && !(isAxisAligned(shapeA) && isAxisAligned(shapeB));
        std::optional<QuickVerdict> verdict = fromEstimates(setup, a.estimate, b.estimate);
        if (!verdict) {
            const Verdict full = judgeShapes(setup, shapeA, shapeB);
            verdict = {full.outcome};
            for (const Term& term : full.terms) {
                if (term.holds == true) {
                    verdict->trueTerms.insert(term.id);
                }
            }
        } else if (hasShapes && verdict->outcome == Outcome::Hit &&
                   shapesMeet(shapeA, shapeB, *setup.axes, setup.touchForShapes())) {
            verdict->trueTerms.insert(TermId::Shapes);
        } else if (hasShapes) {
            verdict->outcome = Outcome::Miss;
        }
        if (hasShapes && verdict->outcome != Outcome::Invalid) {
            verdict->furtherTerms.insert(TermId::Shapes);
        }
        return *verdict;
    });
}

} // namespace

bool slowMeet(const Setup& setup, const EstimatedRow& a, const EstimatedRow& b, std::optional<bool> bounds) {
    // Under an exact rule, shapes that meet have bounding boxes that meet.
    const bool shapesDecide =
        (a.estimate.boundsOnly || b.estimate.boundsOnly) && (bounds || setup.rule->isExact());
    return withGeometry(a.row(), b.row(), [&](const Geometry& shapeA, const Geometry& shapeB) {
        return shapesDecide ? shapesMeet(shapeA, shapeB, *setup.axes, setup.touchForShapes())
                            : judgeShapes(setup, shapeA, shapeB).hit();
    });
}

double marginBetween(const Row& before, const Row& after) {
    return before.shape() || after.shape() ? withGeometry(before, after, turningMargin) : 0;
}

bool quickTunnel(const Setup& setup, const PerRole<const Row*>& before, const PerRole<const Row*>& after) {
    const PerRole<Geometry> first{{before[Role::A]->geometry(), before[Role::B]->geometry()}};
    const PerRole<Geometry> last{{after[Role::A]->geometry(), after[Role::B]->geometry()}};
    const bool hasShapes = setup.shape == Shape::Box && std::ranges::any_of(bothRoles, [&](Role role) {
                               return before[role]->shape() || after[role]->shape();
                           });
    if (hasShapes && !shapesMeetBetween(first, last, *setup.axes, setup.touchForShapes())) {
        return false;
    }
    // Under any other rule, the engine may veto a box, or miss shapes that meet in one of the frames.
    return (hasShapes && setup.rule->isExact()) || shapesTunnel(setup, first, last);
}

double quickDistance(const Setup& setup, const EstimatedRow& a, const EstimatedRow& b) {
    if (!a.estimate.boundsOnly && !b.estimate.boundsOnly) {
        return distanceBetween(a.estimate, b.estimate, setup);
    }
    return withGeometry(a.row(), b.row(), [&](const Geometry& shapeA, const Geometry& shapeB) {
        return distanceBetweenShapes(shapeA, shapeB, *setup.axes);
    });
}

QuickVerdict quickJudge(const Setup& setup, const EstimatedRow& a, const EstimatedRow& b) {
    QuickVerdict verdict = judgeGeometry(setup, a, b);
    for (const Term& term : filterTerms(setup.filters, a.row().filter(), b.row().filter())) {
        if (term.kind == Term::Kind::Factor && verdict.outcome != Outcome::Invalid) {
            verdict.furtherTerms.insert(term.id);
            *term.holds ? verdict.trueTerms.insert(term.id) : void(verdict.outcome = Outcome::Miss);
        }
    }
    return verdict;
}

} // namespace hitscope
