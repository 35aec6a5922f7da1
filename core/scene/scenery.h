#pragma once

#include "core/geometry/path_tree.h"
#include "core/scene/placed.h"

// The boxes of a scan that never move. This header is not installed.

namespace hitscope {

/// Boxes that stand still in every frame, in the order of their ids.
struct Scenery {
    std::vector<Placed> members;
    PathTree tree;

    /// Fills `tree` from `members`.
    void index();
};

/// Remembers the scenery around a slow box, so that the tree is asked again only once the box has left.
class Surroundings {
public:
    /// Appends the index of every member that meets `path`, and of some that do not. Pass the same scenery
    /// each time.
    void findNear(const Scenery& scenery, const BoundsPath& path, std::vector<std::uint32_t>& found);

private:
    struct Neighbour {
        Bounds bounds;
        std::uint32_t index = 0;
    };

    std::optional<Bounds> m_region;
    /// All the members that meet m_region, unless there are too many to be worth going through.
    std::vector<Neighbour> m_neighbours;
    bool m_isCrowded = false;
};

} // namespace hitscope
