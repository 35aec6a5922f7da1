#include "core/scene/quick_judge.h"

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

} // namespace

QuickVerdict quickJudge(const Setup& setup, const EstimatedRow& a, const EstimatedRow& b) {
    if (const std::optional<QuickVerdict> quick = fromEstimates(setup, a.estimate, b.estimate)) {
        return *quick;
    }
    const Verdict full = judge(setup, a.row().box(), b.row().box());
    QuickVerdict verdict{full.outcome};
    for (const Term& term : full.terms) {
        if (term.holds == true) {
            verdict.trueTerms.insert(term.id);
        }
    }
    return verdict;
}

} // namespace hitscope
