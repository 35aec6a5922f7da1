#include "core/geometry/path_search.h"

#include "core/geometry/vector_clones.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace hitscope {

namespace {

/// Calls `visit` with each box from `first` up to `count` that meets `own`.
template <class Visit>
HITSCOPE_INSIDE_CLONES void forEachMeeting(const PathSearch::Lanes& lanes, std::size_t first,
                                           std::size_t count, const std::array<float, 6>& own, Visit visit) {
    for (std::size_t block = first; block < count; block += PathSearch::blockSize) {
        std::uint32_t meeting = 0;
        for (std::size_t lane = 0; lane < PathSearch::blockSize; ++lane) {
            const std::size_t at = block + lane;
            const int meets = int{lanes[0][at] <= own[1]} & int{lanes[1][at] >= own[0]} &
                              int{lanes[2][at] <= own[3]} & int{lanes[3][at] >= own[2]} &
                              int{lanes[4][at] <= own[5]} & int{lanes[5][at] >= own[4]};
            meeting |= laneBits[lane] & static_cast<std::uint32_t>(-meets);
        }
        for (; meeting != 0; meeting &= meeting - 1) {
            visit(static_cast<std::uint32_t>(block) + static_cast<std::uint32_t>(std::countr_zero(meeting)));
        }
    }
}

HITSCOPE_VECTOR_CLONES void pairAllHulls(const PathSearch::Lanes& lanes, std::size_t count,
                                         std::vector<IndexPair>& pairs) {
    for (std::uint32_t own = 0; own < count; ++own) {
        forEachMeeting(
            lanes, own + 1, count,
            {lanes[0][own], lanes[1][own], lanes[2][own], lanes[3][own], lanes[4][own], lanes[5][own]},
            [&](std::uint32_t partner) { pairs.push_back({own, partner}); });
    }
}

HITSCOPE_VECTOR_CLONES void findHullsMeeting(const PathSearch::Lanes& lanes, std::size_t count,
                                             const std::array<float, 6>& own,
                                             std::vector<std::uint32_t>& found) {
    forEachMeeting(lanes, 0, count, own, [&](std::uint32_t index) { found.push_back(index); });
}

} // namespace

inline std::array<float, 6> PathSearch::hullOf(const BoundsPath& path) const {
    const auto low = [&](Axis axis) {
        return static_cast<float>(std::min(path.first[axis].lo, path.last[axis].lo) - m_origin[axis]);
    };
    const auto high = [&](Axis axis) {
        return static_cast<float>(std::max(path.first[axis].hi, path.last[axis].hi) - m_origin[axis]);
    };
    return {low(Axis::X), high(Axis::X), low(Axis::Y), high(Axis::Y), low(Axis::Z), high(Axis::Z)};
}

void PathSearch::assign(std::span<const BoundsPath> paths) {
    m_paths = paths;
    m_hasTree = false;
    // The hull of a jump may meet that of every other path, so more than a few jumps need the tree.
    constexpr std::ptrdiff_t mostJumps = 32;
    const bool jumps =
        std::ranges::count_if(paths, [](const BoundsPath& path) { return path.isJump(); }) > mostJumps;
    m_way = jumps ? Way::Tree : paths.size() > mostFew ? Way::Sweep : Way::AllAgainstAll;
    if (m_way != Way::AllAgainstAll || paths.empty()) {
        return;
    }
    m_origin = centerOf(paths.front().last);
    for (std::size_t at = 0; at < paths.size(); ++at) {
        const std::array<float, 6> ends = hullOf(paths[at]);
        for (std::size_t end = 0; end < ends.size(); ++end) {
            m_lanes[end][at] = ends[end];
        }
    }
    // The last block reads past the boxes. No comparison holds for NaN, so the padding meets nothing.
    std::fill_n(&m_lanes.front()[paths.size()], blockSize, std::numeric_limits<float>::quiet_NaN());
}

const PathTree& PathSearch::tree() {
    if (!std::exchange(m_hasTree, true)) {
        m_tree.assign(m_paths);
    }
    return m_tree;
}

void PathSearch::findPairs(const PairSink& sink) {
    if (m_way == Way::AllAgainstAll) {
        m_pairs.clear();
        pairAllHulls(m_lanes, m_paths.size(), m_pairs);
        sink(m_pairs);
    } else if (m_way == Way::Sweep) {
        std::vector<Bounds> hulls(m_paths.size());
        std::ranges::transform(m_paths, hulls.begin(),
                               [](const BoundsPath& path) { return hull(path.first, path.last); });
        findCandidatePairs(hulls, sink);
    } else {
        tree().findPairs(m_paths, sink);
    }
}

void PathSearch::findNear(const BoundsPath& path, std::vector<std::uint32_t>& found) {
    if (m_way == Way::AllAgainstAll) {
        findHullsMeeting(m_lanes, m_paths.size(), hullOf(path), found);
    } else {
        tree().findNear(path, found);
    }
}

} // namespace hitscope
