#include "core/rules/verdict.h"

#include <algorithm>
#include <cmath>

namespace hitscope {

const Term& Verdict::decidingTerm() const {
    const auto firstFalse = std::ranges::find_if(terms, &Term::separates);
    return firstFalse != terms.end() ? *firstFalse : geometryTerm();
}

const Term& Verdict::geometryTerm() const {
    const Term* last = &terms.front();
    for (const Term& term : terms) {
        if (term.kind == Term::Kind::Factor && !isFilter(term.id) && !last->separates()) {
            last = &term;
        }
    }
    return *last;
}

double Verdict::distance() const {
    if (const auto* found = evidence<ShapesEvidence>(TermId::Shapes)) {
        return std::max(0.0, -found->decidingAxis().overlap);
    }
    if (sphere) {
        const double excess = (sphere->distanceSquared - sphere->limitSquared.value).toDouble();
        return excess > 0 ? excess / (std::sqrt(sphere->distanceSquared.toDouble()) +
                                      std::sqrt(sphere->limitSquared.value.toDouble()))
                          : 0;
    }
    Vector gaps;
    for (const Axis axis : allAxes) {
        gaps[axis] = axes[axis] && axes[axis]->contact == Contact::Gap ? axes[axis]->overlap.toDouble() : 0;
    }
    return length(gaps);
}

} // namespace hitscope
