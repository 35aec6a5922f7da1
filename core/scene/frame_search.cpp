#include "core/scene/frame_search.h"

#include "core/rules/sweep.h"
#include "core/scene/quick_judge.h"

#include <algorithm>

namespace hitscope {
namespace {

template <class Accepts>
FrameSearch::Pairs among(const std::vector<Bounds>& bounds, std::size_t most,
                         const std::function<bool()>& keepGoing, Accepts accepts) {
    std::vector<IndexPair> found;
    if (bounds.size() < 2) {
        return found;
    }
    bool givenUp = false;
    findCandidatePairs(bounds, [&](std::span<const IndexPair> candidates) {
        for (const auto& [one, another] : candidates) {
            const bool accepted = accepts(one, another);
            givenUp = givenUp || (accepted && found.size() == most);
            if (accepted && !givenUp) {
                found.push_back({std::min(one, another), std::max(one, another)});
            }
        }
        givenUp = givenUp || !keepGoing();
        return !givenUp;
    });
    if (givenUp) {
        return std::nullopt;
    }
    std::ranges::sort(found);
    return found;
}

Box boxOf(const FrameSearch& search, const Member& member) {
    return search.recording.rows[member.row].box();
}

bool hit(const FrameSearch& search, const Member& a, const Member& b) {
    return quickMeet(search.setup, {search.recording, a.row, a.estimate},
                     {search.recording, b.row, b.estimate});
}

} // namespace

FrameSearch::Pairs FrameSearch::hits(const std::vector<Member>& members, std::size_t most) const {
    std::vector<Bounds> bounds(members.size());
    std::ranges::transform(members, bounds.begin(),
                           [](const Member& member) { return member.estimate.outer(); });
    return among(bounds, most, keepGoing, [&](std::uint32_t one, std::uint32_t another) {
        const Member& a = members[one];
        const Member& b = members[another];
        return (a.pairsWith(b) || b.pairsWith(a)) && hit(*this, a, b);
    });
}

FrameSearch::Pairs FrameSearch::tunnels(const std::vector<Member>& before, const std::vector<Member>& members,
                                        std::size_t most) const {
    struct Mover {
        const Member* before;
        const Member* after;
    };
    std::vector<Mover> movers;
    std::vector<Bounds> paths;
    auto earlier = before.begin();
    for (const Member& member : members) {
        earlier =
            std::find_if(earlier, before.end(), [&](const Member& each) { return each.id >= member.id; });
        if (earlier != before.end() && earlier->id == member.id && recording.rows[member.row].isSwept()) {
            movers.push_back({&*earlier, &member});
            paths.push_back(hull(earlier->estimate.outer(), member.estimate.outer()));
        }
    }
    Pairs found = among(paths, most, keepGoing, [&](std::uint32_t one, std::uint32_t another) {
        const auto [a0, a1] = movers[one];
        const auto [b0, b1] = movers[another];
        return (a1->pairsWith(*b1) || b1->pairsWith(*a1)) &&
               mayMeet({{a0->estimate.outer(), b0->estimate.outer()}},
                       {{a1->estimate.outer(), b1->estimate.outer()}}) &&
               !hit(*this, *a1, *b1) && !hit(*this, *a0, *b0) &&
               hitscope::tunnels(setup, {{boxOf(*this, *a0), boxOf(*this, *b0)}},
                                 {{boxOf(*this, *a1), boxOf(*this, *b1)}});
    });
    if (found) {
        const auto indexOf = [&](std::uint32_t mover) {
            return static_cast<std::uint32_t>(movers[mover].after - members.data());
        };
        for (IndexPair& pair : *found) {
            pair = {indexOf(pair.first), indexOf(pair.second)};
        }
    }
    return found;
}

} // namespace hitscope
