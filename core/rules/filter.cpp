#include "core/rules/filter.h"

#include <algorithm>
#include <array>

namespace hitscope {
namespace {

std::optional<Term> bodiesTerm(const Filter& a, const Filter& b) {
    if (a.body == 0 || a.body != b.body) {
        return std::nullopt;
    }
    return Term{TermId::Bodies, Term::Kind::Remark, false, SameBodyEvidence()};
}

/// Each filter returns its term, or nothing if it does not apply to the pair.
constexpr std::array allFilters{bodiesTerm};

} // namespace

PerRole<Filter> filtersOf(const Collider& a, const Collider& b) {
    return {{Filter{a.body.empty() ? 0U : 1U}, Filter{b.body.empty() ? 0U : b.body == a.body ? 1U : 2U}}};
}

std::vector<Term> filterTerms(const Filter& a, const Filter& b) {
    std::vector<Term> terms;
    for (const auto termFor : allFilters) {
        if (std::optional<Term> term = termFor(a, b)) {
            terms.push_back(std::move(*term));
        }
    }
    return terms;
}

bool isFiltered(const Filter& a, const Filter& b) {
    return std::ranges::any_of(allFilters, [&](const auto termFor) {
        const std::optional<Term> term = termFor(a, b);
        return term && term->holds == false;
    });
}

} // namespace hitscope
