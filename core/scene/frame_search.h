#pragma once

#include "core/geometry/pair_search.h"
#include "core/rules/estimate.h"
#include "core/scene/scan.h"

namespace hitscope {

/// A valid box of one frame.
struct Member {
    BoxId id = BoxId::None;
    std::uint32_t row = 0;
    /// Members with the same number, other than 0, are never paired.
    std::uint32_t body = 0;
    /// Whether the box may be A of a pair, and whether it may be B.
    PerRole<bool> plays;
    Estimate estimate;

    bool pairsWith(const Member& b) const {
        return plays[Role::A] && b.plays[Role::B] && (body == 0 || body != b.body);
    }
};

/// Finds the pairs among a frame's members, which are in the order of their ids. A search gives the pairs'
/// indices in order, or nothing if there are more than `most` or it was told to stop.
struct FrameSearch {
    using Pairs = std::optional<std::vector<IndexPair>>;

    const Recording& recording;
    /// The setup must state its axes.
    const Setup& setup;
    std::function<bool()> keepGoing;

    /// Finds the pairs that overlap, whatever their layers and switches say.
    Pairs hits(const std::vector<Member>& members, std::size_t most) const;
    /// Finds the pairs that tunnel since the frame `before`. The indices refer to `members`.
    Pairs tunnels(const std::vector<Member>& before, const std::vector<Member>& members,
                  std::size_t most) const;
    [[deprecated("use tunnels")]] Pairs tunnelsGiven(const std::vector<IndexPair>& /*overlapping*/,
                                                     const std::vector<Member>& before,
                                                     const std::vector<Member>& members,
                                                     std::size_t most) const {
        return tunnels(before, members, most);
    }
};

} // namespace hitscope
