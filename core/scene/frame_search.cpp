#include "core/scene/frame_search.h"

#include "core/scene/quick_judge.h"

#include <algorithm>
#include <limits>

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
    const Pairs overlapping = hits(members, std::numeric_limits<std::size_t>::max());
    return overlapping ? tunnelsGiven(*overlapping, before, members, most) : std::nullopt;
}

FrameSearch::Pairs FrameSearch::tunnelsGiven(const std::vector<IndexPair>& overlapping,
                                             const std::vector<Member>& before,
                                             const std::vector<Member>& members, std::size_t most) const {
    struct Mover {
        const Member* before;
        const Member* after;
        /// How far a shape that turns can stray outside its bounds.
        double margin;

        Bounds first() const { return sweptOuter(before->estimate, margin); }
        Bounds last() const { return sweptOuter(after->estimate, margin); }
    };
    std::vector<Mover> movers;
    std::vector<Bounds> paths;
    movers.reserve(members.size());
    paths.reserve(members.size());
    auto earlier = before.begin();
    for (const Member& member : members) {
        earlier =
            std::find_if(earlier, before.end(), [&](const Member& each) { return each.id >= member.id; });
        if (earlier != before.end() && earlier->id == member.id && recording.rows[member.row].isSwept()) {
            const bool isShape = earlier->estimate.boundsOnly || member.estimate.boundsOnly;
            movers.push_back(
                {&*earlier, &member,
                 isShape ? marginBetween(recording.rows[earlier->row], recording.rows[member.row]) : 0});
            paths.push_back(hull(movers.back().first(), movers.back().last()));
        }
    }
    const auto indexOf = [&](std::uint32_t mover) {
        return static_cast<std::uint32_t>(movers[mover].after - members.data());
    };
    // Looking a pair up is quicker than testing shapes again, and slower than testing boxes.
    const auto hitNow = [&](std::uint32_t one, std::uint32_t another) {
        const Member& a = *movers[one].after;
        const Member& b = *movers[another].after;
        return a.estimate.boundsOnly || b.estimate.boundsOnly
                   ? std::ranges::binary_search(overlapping, IndexPair{indexOf(std::min(one, another)),
                                                                       indexOf(std::max(one, another))})
                   : hit(*this, a, b);
    };
    Pairs found = among(paths, most, keepGoing, [&](std::uint32_t one, std::uint32_t another) {
        const Mover& a = movers[one];
        const Mover& b = movers[another];
        if (!(a.after->pairsWith(*b.after) || b.after->pairsWith(*a.after)) ||
            !mayMeet({{a.first(), b.first()}}, {{a.last(), b.last()}}) || hitNow(one, another) ||
            hit(*this, *a.before, *b.before)) {
            return false;
        }
        const PerRole<const Row*> now{{&recording.rows[a.after->row], &recording.rows[b.after->row]}};
        return !failedFilter(setup.filters, now[Role::A]->filter(), now[Role::B]->filter()) &&
               quickTunnel(setup, {{&recording.rows[a.before->row], &recording.rows[b.before->row]}}, now);
    });
    if (found) {
        for (IndexPair& pair : *found) {
            pair = {indexOf(pair.first), indexOf(pair.second)};
        }
    }
    return found;
}

} // namespace hitscope
