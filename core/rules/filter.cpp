#include "core/rules/filter.h"

namespace hitscope {
namespace {

/// Calls `visit(id, kind, holds, evidence)` for each filter that applies to the pair, in the order of TermId.
template <class Visit>
void forEachFilter(Filters filters, const Filter& a, const Filter& b, Visit visit) {
    if (filters == Filters::None) {
        return;
    }
    const Filtering& ofA = a.filtering;
    const Filtering& ofB = b.filtering;
    if (ofA.enabled || ofB.enabled) {
        const EnabledEvidence on{{{ofA.enabled.value_or(true), ofB.enabled.value_or(true)}}};
        visit(TermId::Enabled, Term::Kind::Factor, on.enabled[Role::A] && on.enabled[Role::B], on);
    }
    if (a.body != 0 && a.body == b.body) {
        visit(TermId::Bodies, filters == Filters::All ? Term::Kind::Factor : Term::Kind::Remark, false,
              SameBodyEvidence());
    }
    if (ofA.layer || ofA.mask || ofB.layer || ofB.mask) {
        const LayersEvidence bits{{{ofA.layer.value_or(1), ofB.layer.value_or(1)}},
                                  {{ofA.mask.value_or(1), ofB.mask.value_or(1)}}};
        visit(TermId::Layers, Term::Kind::Factor, bits.seenBy(Role::A) != 0 || bits.seenBy(Role::B) != 0,
              bits);
    }
}

} // namespace

PerRole<Filter> filtersOf(const Collider& a, const Collider& b) {
    return {{Filter{a.body.empty() ? 0U : 1U, a.filtering}, Filter{b.body.empty()     ? 0U
                                                                   : b.body == a.body ? 1U
                                                                                      : 2U,
                                                                   b.filtering}}};
}

std::vector<Term> filterTerms(Filters filters, const Filter& a, const Filter& b) {
    std::vector<Term> terms;
    forEachFilter(filters, a, b, [&](TermId id, Term::Kind kind, bool holds, const auto& evidence) {
        terms.push_back({id, kind, holds, evidence});
    });
    return terms;
}

std::optional<TermId> failedFilter(Filters filters, const Filter& a, const Filter& b) {
    std::optional<TermId> first;
    forEachFilter(filters, a, b, [&](TermId id, Term::Kind /*kind*/, bool holds, const auto& /*evidence*/) {
        first = first || holds ? first : id;
    });
    return first;
}

} // namespace hitscope
