#include "core/geometry/path_tree.h"

#include "core/geometry/vector_clones.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <limits>

namespace hitscope {

namespace {

/// A path's first and last centre, by which the tree is split.
struct PathKey {
    std::array<float, 6> place;
    std::uint32_t index;
};

/// Orders the keys so that each aligned run of `run` keys is compact, and likewise for runs that are
/// `width` times shorter, down to `width` keys.
void splitKeys(std::span<PathKey> keys, std::size_t run, std::size_t width) {
    if (keys.size() <= width) {
        return;
    }
    while (run >= keys.size()) {
        run /= width;
    }
    std::array<float, 6> least = keys.front().place;
    std::array<float, 6> spread = least;
    // A few dozen keys show well enough which way the rest are spread.
    for (std::size_t at = 0; at < keys.size(); at += keys.size() / 32 + 1) {
        for (std::size_t way = 0; way < least.size(); ++way) {
            least[way] = std::min(least[way], keys[at].place[way]);
            spread[way] = std::max(spread[way], keys[at].place[way]);
        }
    }
    std::ranges::transform(spread, least, spread.begin(), std::minus());
    const auto widest = static_cast<std::size_t>(std::ranges::max_element(spread) - spread.begin());
    const std::size_t middle = (keys.size() + run - 1) / run / 2 * run;
    std::ranges::nth_element(keys, keys.begin() + static_cast<std::ptrdiff_t>(middle), {},
                             [widest](const PathKey& key) { return key.place[widest]; });
    splitKeys(keys.first(middle), run, width);
    splitKeys(keys.subspan(middle), run, width);
}

/// One bit for each child that is not on the same side of `own` both at first and at last.
HITSCOPE_VECTOR_CLONES std::uint32_t childrenNear(const PathTree::Node& node, const PathTree::Ends& own) {
    const auto& lanes = node.lanes;
    std::uint32_t meeting = 0;
    // The compiler makes no vector code of a loop that it has unrolled in full.
#ifdef __GNUC__
#pragma GCC unroll 2
#endif
    for (std::size_t child = 0; child < PathTree::width; ++child) {
        const auto nearOn = [&](std::size_t at) {
            return (int{lanes[at][child] <= own[at + 2]} | int{lanes[at + 1][child] <= own[at + 3]}) &
                   (int{lanes[at + 2][child] >= own[at]} | int{lanes[at + 3][child] >= own[at + 1]});
        };
        meeting |= laneBits[child] & static_cast<std::uint32_t>(-(nearOn(0) & nearOn(4) & nearOn(8)));
    }
    return meeting;
}

} // namespace

bool pathsMayMeet(const BoundsPath& a, const BoundsPath& b) {
    Interval<double> period{0, 1};
    const auto narrow = [&period](double first, double last) {
        if (first < 0 && last < 0) {
            return false;
        }
        if (first < 0) {
            period.lo = std::max(period.lo, first / (first - last));
        }
        if (last < 0) {
            period.hi = std::min(period.hi, first / (first - last));
        }
        return true;
    };
    for (const Axis axis : allAxes) {
        if (!narrow(b.first[axis].hi - a.first[axis].lo, b.last[axis].hi - a.last[axis].lo) ||
            !narrow(a.first[axis].hi - b.first[axis].lo, a.last[axis].hi - b.last[axis].lo)) {
            return false;
        }
    }
    constexpr double roundingOfTime = 1e-9;
    return period.lo <= period.hi + roundingOfTime;
}

inline PathTree::Ends PathTree::endsOf(const BoundsPath& path) const {
    Ends ends;
    for (const Axis axis : allAxes) {
        const std::size_t at = 4 * static_cast<std::size_t>(axis);
        ends[at] = static_cast<float>(path.first[axis].lo - m_origin[axis]);
        ends[at + 1] = static_cast<float>(path.last[axis].lo - m_origin[axis]);
        ends[at + 2] = static_cast<float>(path.first[axis].hi - m_origin[axis]);
        ends[at + 3] = static_cast<float>(path.last[axis].hi - m_origin[axis]);
    }
    return ends;
}

void PathTree::sort(std::span<const BoundsPath> paths) {
    std::vector<PathKey> keys;
    keys.reserve(paths.size());
    for (const BoundsPath& path : paths) {
        const Ends ends = endsOf(path);
        keys.push_back({{ends[0] + ends[2], ends[1] + ends[3], ends[4] + ends[6], ends[5] + ends[7],
                         ends[8] + ends[10], ends[9] + ends[11]},
                        static_cast<std::uint32_t>(keys.size())});
    }
    std::size_t run = width;
    while (run < keys.size()) {
        run *= width;
    }
    splitKeys(keys, run, width);
    std::ranges::transform(keys, m_order.begin(), &PathKey::index);
}

template <class PathAt>
void PathTree::fill(Level& level, std::size_t count, PathAt pathAt) {
    level.nodes.resize((count + width - 1) / width);
    if (count % width != 0) {
        // No comparison holds for NaN, so the unused children are near nothing.
        for (auto& lane : level.nodes.back().lanes) {
            lane.fill(std::numeric_limits<float>::quiet_NaN());
        }
    }
    for (std::size_t child = 0; child < count; ++child) {
        const Ends ends = endsOf(pathAt(child));
        for (std::size_t end = 0; end < ends.size(); ++end) {
            level.nodes[child / width].lanes[end][child % width] = ends[end];
        }
    }
}

void PathTree::assign(std::span<const BoundsPath> paths) {
    m_origin = paths.empty() ? Vector() : centerOf(paths.front().last);
    m_hasJumps = std::ranges::any_of(paths, &BoundsPath::isJump);
    // Boxes that jump together keep their neighbours, so the last order is kept unless a node has grown much.
    if (m_order.size() == paths.size()) {
        build(paths);
        if (std::ranges::equal(nodeSizes(), m_sortedSizes,
                               [](double now, double was) { return now <= 1.5 * was; })) {
            return;
        }
    }
    m_order.resize(paths.size());
    sort(paths);
    build(paths);
    m_sortedSizes = nodeSizes();
}

std::vector<double> PathTree::nodeSizes() const {
    std::vector<double> sizes;
    for (const Level& level : m_levels) {
        for (const BoundsPath& path : level.paths) {
            sizes.push_back(dot(sizeOf(path.first) + sizeOf(path.last), {{1, 1, 1}}));
        }
    }
    return sizes;
}

void PathTree::build(std::span<const BoundsPath> paths) {
    m_levels.resize(1);
    const auto leafAt = [&](std::size_t place) -> const BoundsPath& { return paths[m_order[place]]; };
    fill(m_levels.front(), paths.size(), leafAt);
    for (std::size_t count = paths.size(); count > width; count = m_levels.back().paths.size()) {
        Level above;
        for (std::size_t child = 0; child < count; ++child) {
            const BoundsPath& path = m_levels.size() == 1 ? leafAt(child) : m_levels.back().paths[child];
            if (child % width == 0) {
                above.paths.push_back(path);
            }
            BoundsPath& all = above.paths.back();
            all = {hull(all.first, path.first), hull(all.last, path.last)};
        }
        fill(above, above.paths.size(), [&](std::size_t child) { return above.paths[child]; });
        m_levels.push_back(std::move(above));
    }
}

template <class Visit>
void PathTree::search(const BoundsPath& path, std::size_t from, Visit visit) const {
    const Ends own = endsOf(path);
    // A long path may pass a node on one side and end on another, which only the times of passing show.
    const bool asksTimes = m_hasJumps || path.isJump();
    const auto descend = [&](const auto& self, std::size_t level, std::size_t node) -> void {
        std::uint32_t children = childrenNear(m_levels[level].nodes[node], own);
        if (const std::size_t first = from >> (widthBits * level); first > node * width) {
            children &= ~0U << (first - node * width);
        }
        for (; children != 0; children &= children - 1) {
            const std::size_t child = node * width + static_cast<std::size_t>(std::countr_zero(children));
            if (level == 0) {
                visit(m_order[child]);
            } else if (!asksTimes || pathsMayMeet(path, m_levels[level].paths[child])) {
                self(self, level - 1, child);
            }
        }
    };
    descend(descend, m_levels.size() - 1, 0);
}

void PathTree::findNear(const BoundsPath& path, std::vector<std::uint32_t>& found) const {
    if (!m_order.empty()) {
        search(path, 0, [&found](std::uint32_t index) { found.push_back(index); });
    }
}

void PathTree::findPairs(std::span<const BoundsPath> paths, const PairSink& sink) const {
    constexpr std::size_t fullBatch = 1024;
    std::vector<IndexPair> batch;
    for (std::size_t place = 0; place + 1 < m_order.size(); ++place) {
        const std::uint32_t own = m_order[place];
        search(paths[own], place + 1, [&](std::uint32_t index) { batch.push_back({own, index}); });
        if (batch.size() >= fullBatch) {
            if (!sink(batch)) {
                return;
            }
            batch.clear();
        }
    }
    sink(batch);
}

} // namespace hitscope
