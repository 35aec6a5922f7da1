#pragma once

#include "core/geometry/vector.h"

#include <cstdint>
#include <functional>
#include <span>

namespace hitscope {

struct IndexPair {
    std::uint32_t first = 0;
    std::uint32_t second = 0;

    auto operator<=>(const IndexPair&) const = default;
};

/// Receives one batch of pairs, and returns false to end the search.
using PairSink = std::function<bool(std::span<const IndexPair>)>;

/// Proposes every pair of bounds that meet or touch, each once and in no order, and perhaps some that
/// only come close. The bounds must be finite and not reversed.
void findCandidatePairs(std::span<const Bounds> bounds, const PairSink& sink);

} // namespace hitscope
