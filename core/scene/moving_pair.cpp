#include "core/scene/moving_pair.h"

#include "core/geometry/box_bounds.h"

#include <algorithm>

namespace hitscope {
namespace {

/// The named rows of `frame` whose boxes differ from those in the first frame.
std::vector<std::uint32_t> moversIn(const Recording& recording, std::size_t frame) {
    std::vector<const Row*> firstRows(recording.texts.size());
    for (const std::uint32_t row : recording.rowsIn(0)) {
        firstRows[recording.rows[row].name] = &recording.rows[row];
    }
    std::vector<std::uint32_t> movers = recording.rowsIn(frame);
    std::erase_if(movers, [&](std::uint32_t index) {
        const Row& row = recording.rows[index];
        // A box that the first frame lacks, such as a bullet or a swing, counts as moving.
        return row.name == 0 || (firstRows[row.name] && firstRows[row.name]->numbers == row.numbers);
    });
    return movers;
}

} // namespace

std::optional<PerRole<BoxId>> movingPairIn(const Recording& recording, const PerRole<BoxId>& suggested) {
    const std::size_t count = std::min(recording.frames().size(), openingFrames);
    std::optional<PerRole<BoxId>> pair;
    for (std::size_t step = 1; step < 2 * count - 2 && count > 1; step *= 2) {
        const std::size_t frame = std::min(step, count - 1);
        const std::vector<std::uint32_t> movers = moversIn(recording, frame);
        if (std::ranges::any_of(movers, [&](std::uint32_t row) {
                return std::ranges::count(suggested.values, recording.idOf(row)) > 0;
            })) {
            return suggested;
        }
        if (pair || movers.empty()) {
            continue;
        }
        const Row& mover = recording.rows[movers.front()];
        const auto rankOf = [&](std::uint32_t index) {
            const Row& row = recording.rows[index];
            return std::tuple(index == movers.front(),
                              failedFilter(recording.setup.filters, mover.filter(), row.filter()).has_value(),
                              !std::ranges::binary_search(movers, index),
                              length(centerOf(boundsOf(row.box())) - centerOf(boundsOf(mover.box()))));
        };
        if (const std::uint32_t partner = std::ranges::min(recording.rowsIn(frame), {}, rankOf);
            partner != movers.front()) {
            pair = {{recording.idOf(movers.front()), recording.idOf(partner)}};
        }
    }
    return pair;
}

} // namespace hitscope
