#pragma once

#include "core/geometry/vector.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace hitscope {

/// A list that keeps its order and can skip the items far from a region. It holds the bounds of each block of
/// consecutive items, so it is quick when neighbours in the list are neighbours in space, as tiles are.
template <class Item>
class BlockList {
public:
    void add(Item item, const Bounds& bounds) {
        if (m_items.size() % blockSize == 0) {
            m_blocks.push_back(bounds);
        }
        m_blocks.back() = hull(m_blocks.back(), bounds);
        m_bounds = hull(m_bounds.value_or(bounds), bounds);
        m_items.push_back(std::move(item));
    }

    const std::vector<Item>& items() const { return m_items; }
    /// The bounds of all items. An empty list has none.
    const std::optional<Bounds>& bounds() const { return m_bounds; }

    /// Visits, in order, every item whose bounds meet `region` on x and y, and some near it.
    template <class Visit>
    void forEachNear(const Bounds& region, Visit visit) const {
        for (std::size_t block = 0; block < m_blocks.size(); ++block) {
            if (meetFlat(m_blocks[block], region)) {
                const std::size_t end = std::min(m_items.size(), (block + 1) * blockSize);
                for (std::size_t index = block * blockSize; index < end; ++index) {
                    visit(m_items[index]);
                }
            }
        }
    }

    static bool meetFlat(const Bounds& a, const Bounds& b) {
        return a[Axis::X].lo <= b[Axis::X].hi && b[Axis::X].lo <= a[Axis::X].hi &&
               a[Axis::Y].lo <= b[Axis::Y].hi && b[Axis::Y].lo <= a[Axis::Y].hi;
    }

    bool operator==(const BlockList&) const = default;

private:
    static constexpr std::size_t blockSize = 16;

    std::vector<Item> m_items;
    std::vector<Bounds> m_blocks;
    std::optional<Bounds> m_bounds;
};

} // namespace hitscope
