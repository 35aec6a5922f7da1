#pragma once

#include "core/rules/collider.h"
#include "core/rules/setup.h"
#include "core/rules/term.h"

#include <cstdint>

namespace hitscope {

// The one place that decides whether two colliders are paired at all, wherever they stand.

/// What the filters look at, in a form that is quick to compare.
struct Filter {
    /// Colliders with the same number are parts of one body. 0 is no body.
    std::uint32_t body = 0;
    Filtering filtering{};

    bool operator==(const Filter&) const = default;
};

/// The filters of two colliders. Their body numbers can be compared only with each other.
PerRole<Filter> filtersOf(const Collider& a, const Collider& b);

/// One term for each filter that applies to the pair.
std::vector<Term> filterTerms(Filters filters, const Filter& a, const Filter& b);

/// The first of the filterTerms that is false, and so keeps the two from being paired, if any is.
std::optional<TermId> failedFilter(Filters filters, const Filter& a, const Filter& b);

/// Whether any of the filterTerms that are factors is false, so that the two hit nowhere.
bool failsAFilter(Filters filters, const Filter& a, const Filter& b);

/// The directions that pass `bodies`, `layers` and `monitoring`.
Directions whoSees(const Filter& a, const Filter& b);

/// Why an area does not notice an object, whatever their layers.
enum class BlindSpot {
    NotMonitoring,
    NotMonitorable, ///< the other is an area that cannot be seen
    StaticBody,     ///< an area that is not monitorable counts as static, and static objects are not paired
};

std::optional<BlindSpot> blindSpotOf(const PhysicsObject& watcher, const PhysicsObject& seen);

} // namespace hitscope
