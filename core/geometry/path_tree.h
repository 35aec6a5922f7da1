#pragma once

#include "core/geometry/pair_search.h"

#include <algorithm>
#include <array>
#include <vector>

// The search among boxes that move. This header is not installed.

namespace hitscope {

/// Bounds whose ends move evenly from `first` to `last`. They must be finite and not reversed.
struct BoundsPath {
    Bounds first;
    Bounds last;

    /// The longest side of `last`.
    double size() const {
        return std::max(std::max(last[Axis::X].length(), last[Axis::Y].length()), last[Axis::Z].length());
    }
    /// The longest way that the low corner goes along one axis.
    double travel() const {
        const auto along = [this](Axis axis) { return std::abs(last[axis].lo - first[axis].lo); };
        return std::max(std::max(along(Axis::X), along(Axis::Y)), along(Axis::Z));
    }
    /// Whether the path is so long that its hull says little about where the bounds are at any one time.
    bool isJump() const { return travel() > 4 * size(); }
};

/// False only if there is certainly no time at which the two meet or touch.
bool pathsMayMeet(const BoundsPath& a, const BoundsPath& b);

/// An index of paths. Each node has a path of its own that holds its children at every time, so boxes that
/// jump together stay as easy to tell apart as boxes at rest.
class PathTree {
public:
    static constexpr unsigned widthBits = 4;
    static constexpr std::size_t width = std::size_t{1} << widthBits;

    /// A path in floats. Rounding never reverses an order, so paths that meet still do. For each axis in
    /// turn, it holds the first low end, the last low end, the first high end and the last high end.
    using Ends = std::array<float, 12>;

    /// The Ends of up to `width` children, with one array for each end.
    struct alignas(32) Node {
        std::array<std::array<float, width>, 12> lanes;
    };

    /// Replaces what the tree holds.
    void assign(std::span<const BoundsPath> paths);

    /// Appends the index of every path that meets `path` at some time, and of some that do not.
    void findNear(const BoundsPath& path, std::vector<std::uint32_t>& found) const;

    /// Proposes every pair of paths that meet at some time, each once, and some that do not. `paths` must be
    /// those that were assigned.
    void findPairs(std::span<const BoundsPath> paths, const PairSink& sink) const;

private:
    struct Level {
        std::vector<Node> nodes;
        /// The path of each child. The leaves have none.
        std::vector<BoundsPath> paths;
    };

    Ends endsOf(const BoundsPath& path) const;
    void sort(std::span<const BoundsPath> paths);
    /// Makes the levels for the paths in m_order.
    void build(std::span<const BoundsPath> paths);
    /// For each node but the root, the sum of its sides at first and at last.
    std::vector<double> nodeSizes() const;
    template <class PathAt>
    void fill(Level& level, std::size_t count, PathAt pathAt);
    /// Calls `visit` with the index of each path near `path` whose place in m_order is `from` or later.
    template <class Visit>
    void search(const BoundsPath& path, std::size_t from, Visit visit) const;

    /// The paths' indices in the order of the leaves.
    std::vector<std::uint32_t> m_order;
    /// The leaves come first. Child i of a level is node i of the level below.
    std::vector<Level> m_levels;
    /// Floats are relative to this point, so that they keep the detail of a distant scene.
    Vector m_origin;
    bool m_hasJumps = false;
    /// The nodeSizes() just after the last sort.
    std::vector<double> m_sortedSizes;
};

} // namespace hitscope
