#include "core/scene/frame_search.h"

#include "core/scene/change_search.h"

#include <algorithm>
#include <limits>

namespace hitscope {
namespace {

constexpr std::size_t noLimit = std::numeric_limits<std::size_t>::max();

/// The pairs of `members` that tunnel since `before` or, without `before`, that overlap.
FrameSearch::Pairs pairsAmong(const FrameSearch& frames, const std::vector<Member>* before,
                              const std::vector<Member>& members, std::size_t most) {
    ChangeSearch search(frames);
    std::vector<Placed> placed;
    placed.reserve(2 * members.size());
    // The search reports ids, so each box gets its index as its id.
    const auto place = [&](const Member& member, std::uint32_t index) {
        Placed& added = placed.emplace_back(Placed{member});
        added.id = BoxId{index};
        added.setRow(member.row, frames.recording.rows[member.row]);
        added.hasFilter = true;
        return &added;
    };
    for (std::uint32_t index = 0; index < members.size(); ++index) {
        const Member& member = members[index];
        if (!before) {
            search.addChanged(nullptr, place(member, index));
        } else if (const auto earlier = std::ranges::lower_bound(*before, member.id, {}, &Member::id);
                   earlier != before->end() && earlier->id == member.id) {
            search.addChanged(place(*earlier, index), place(member, index));
        }
    }
    std::vector<PairChange> changes;
    if (!search.run(nullptr, {before ? noLimit : most, most}, changes)) {
        return std::nullopt;
    }
    std::vector<IndexPair> found;
    for (const PairChange& change : changes) {
        if (!before || change.kind == PairChange::Kind::Tunnel) {
            const auto ids = static_cast<std::uint64_t>(change.ids);
            found.push_back({static_cast<std::uint32_t>(ids >> 32U), static_cast<std::uint32_t>(ids)});
        }
    }
    return found.size() > most ? std::nullopt : FrameSearch::Pairs(std::move(found));
}

} // namespace

FrameSearch::Pairs FrameSearch::hits(const std::vector<Member>& members, std::size_t most) const {
    return pairsAmong(*this, nullptr, members, most);
}

FrameSearch::Pairs FrameSearch::tunnels(const std::vector<Member>& before, const std::vector<Member>& members,
                                        std::size_t most) const {
    return pairsAmong(*this, &before, members, most);
}

} // namespace hitscope
