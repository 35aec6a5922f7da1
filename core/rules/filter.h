#pragma once

#include "core/rules/collider.h"
#include "core/rules/term.h"

#include <cstdint>

namespace hitscope {

// The one place that decides whether two colliders are paired at all, wherever they stand.

/// What the filters look at, in a form that is quick to compare.
struct Filter {
    /// Colliders with the same number are parts of one body. 0 is no body.
    std::uint32_t body = 0;
};

/// A body's number means something only within this pair.
PerRole<Filter> filtersOf(const Collider& a, const Collider& b);

/// A term for each filter that has something to say about the pair.
std::vector<Term> filterTerms(const Filter& a, const Filter& b);

/// Whether any of those terms is false.
bool isFiltered(const Filter& a, const Filter& b);

} // namespace hitscope
