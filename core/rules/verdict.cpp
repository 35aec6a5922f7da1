#include "core/rules/verdict.h"

#include <algorithm>
#include <cmath>

namespace hitscope {

bool Verdict::overlaps() const {
    return isJudged() && std::ranges::none_of(
                             terms, [](const Term& term) { return term.separates() && !isFilter(term.id); });
}

bool Verdict::hasFurtherTerms() const {
    return std::ranges::any_of(terms, [this](const Term& term) {
        return term.kind == Term::Kind::Factor &&
               (isFilter(term.id) || (term.id == TermId::Shapes && !radii));
    });
}

const Term* Verdict::find(TermId id) const {
    const auto found = std::ranges::find(terms, id, &Term::id);
    return found == terms.end() ? nullptr : &*found;
}

AxisSet Verdict::axesWith(Contact contact) const {
    AxisSet found;
    for (const Axis axis : allAxes) {
        if (const auto* each = evidence<AxisEvidence>(termOf(axis));
            each && each->result.contact == contact) {
            found.insert(axis);
        }
    }
    return found;
}

TermSet Verdict::falseTerms() const {
    TermSet found;
    for (const Term& term : terms) {
        if (term.separates()) {
            found.insert(term.id);
        }
    }
    return found;
}

bool Verdict::isFiltered() const {
    return std::ranges::any_of(terms,
                               [](const Term& term) { return isFilter(term.id) && term.holds == false; });
}

bool Verdict::failsAFilter() const {
    return std::ranges::any_of(terms, [](const Term& term) { return isFilter(term.id) && term.separates(); });
}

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
