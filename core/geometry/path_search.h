#pragma once

#include "core/geometry/path_tree.h"

// The search among one frame's moving boxes. This header is not installed.

namespace hitscope {

/// Answers like a PathTree, by the method that is quickest for the paths: it tests the hulls of a few all
/// against all, sweeps the hulls of many, and builds a tree only if it must.
class PathSearch {
public:
    /// The paths must stay as they are until the next call. Memory is reused.
    void assign(std::span<const BoundsPath> paths);
    void findPairs(const PairSink& sink);
    void findNear(const BoundsPath& path, std::vector<std::uint32_t>& found);

    static constexpr std::size_t mostFew = 400;
    static constexpr std::size_t blockSize = 32;
    /// The low and the high end on x, then on y and on z, with one array for each.
    using Lanes = std::array<std::array<float, mostFew + blockSize>, 6>;

private:
    enum class Way { AllAgainstAll, Sweep, Tree };

    std::array<float, 6> hullOf(const BoundsPath& path) const;
    const PathTree& tree();

    std::span<const BoundsPath> m_paths;
    Way m_way = Way::AllAgainstAll;
    /// Floats are relative to this point, so that they keep the detail of a distant scene.
    Vector m_origin;
    Lanes m_lanes{};
    std::vector<IndexPair> m_pairs;
    PathTree m_tree;
    bool m_hasTree = false;
};

} // namespace hitscope
