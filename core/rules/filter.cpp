#include "core/rules/filter.h"

namespace hitscope {
namespace {

std::optional<Term> bodiesTerm(const Filter& a, const Filter& b) {
    if (a.body == 0 || a.body != b.body) {
        return std::nullopt;
    }
    return Term{TermId::Bodies, Term::Kind::Remark, false, SameBodyEvidence()};
}

/// Calls `visit` with what each filter gives: its term, or nothing if it has nothing to say about the pair.
template <class Visit>
void forEachFilter(const Filter& a, const Filter& b, Visit visit) {
    visit(bodiesTerm(a, b));
}

} // namespace

PerRole<Filter> filtersOf(const Collider& a, const Collider& b) {
    return {{Filter{a.body.empty() ? 0U : 1U}, Filter{b.body.empty() ? 0U : b.body == a.body ? 1U : 2U}}};
}

std::vector<Term> filterTerms(const Filter& a, const Filter& b) {
    std::vector<Term> terms;
    forEachFilter(a, b, [&](std::optional<Term> term) {
        if (term) {
            terms.push_back(std::move(*term));
        }
    });
    return terms;
}

bool detail::failsAFilter(const Filter& a, const Filter& b) {
    bool filtered = false;
    forEachFilter(a, b, [&](const std::optional<Term>& term) {
        filtered = filtered || (term && term->holds == false);
    });
    return filtered;
}

} // namespace hitscope
