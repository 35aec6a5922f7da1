#include "core/scene/scenery.h"

#include <algorithm>
#include <bit>

namespace hitscope {

void Scenery::index() {
    std::vector<BoundsPath> paths;
    paths.reserve(members.size());
    for (const Placed& member : members) {
        paths.push_back({member.estimate.outer(), member.estimate.outer()});
    }
    tree.assign(paths);
}

void Surroundings::findNear(const Scenery& scenery, const BoundsPath& path,
                            std::vector<std::uint32_t>& found) {
    Bounds swept;
    bool isInside = m_region.has_value();
    for (std::size_t axis = 0; axis < allAxes.size(); ++axis) {
        const Interval<double> ends{std::min(path.first.values[axis].lo, path.last.values[axis].lo),
                                    std::max(path.first.values[axis].hi, path.last.values[axis].hi)};
        swept.values[axis] = ends;
        isInside = isInside && m_region->values[axis].lo <= ends.lo && ends.hi <= m_region->values[axis].hi;
    }
    const std::size_t start = found.size();
    if (!isInside) {
        const double size = path.size();
        const double travel = path.travel();
        if (travel == 0 || 3 * travel > size) {
            scenery.tree.findNear(path, found);
            return;
        }
        // The region reaches a little in every direction, and some frames ahead.
        Bounds& region = m_region.emplace();
        for (const Axis axis : allAxes) {
            const double ahead = (path.last[axis].lo - path.first[axis].lo) / travel * 2 * size;
            region[axis] = {swept[axis].lo - size / 4 + std::min(ahead, 0.0),
                            swept[axis].hi + size / 4 + std::max(ahead, 0.0)};
        }
        scenery.tree.findNear({region, region}, found);
        constexpr std::size_t mostNeighbours = 32;
        m_isCrowded = found.size() - start > mostNeighbours;
        m_neighbours.clear();
        for (std::size_t at = start; at < found.size() && !m_isCrowded; ++at) {
            m_neighbours.push_back({scenery.members[found[at]].estimate.outer(), found[at]});
        }
        found.resize(start);
    }
    if (m_isCrowded) {
        scenery.tree.findNear(path, found);
        return;
    }
    // The neighbours are tested first and listed after, since a branch for each would be mispredicted.
    std::uint32_t meeting = 0;
    for (std::size_t at = 0; at < m_neighbours.size(); ++at) {
        const auto meetsOn = [&, &bounds = m_neighbours[at].bounds](Axis axis) {
            return std::uint32_t{bounds[axis].lo <= swept[axis].hi} &
                   std::uint32_t{swept[axis].lo <= bounds[axis].hi};
        };
        meeting |= (meetsOn(Axis::X) & meetsOn(Axis::Y) & meetsOn(Axis::Z)) << at;
    }
    for (; meeting != 0; meeting &= meeting - 1) {
        found.push_back(m_neighbours[static_cast<std::size_t>(std::countr_zero(meeting))].index);
    }
}

} // namespace hitscope
