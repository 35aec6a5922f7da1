#include "core/geometry/pair_search.h"

#include "core/geometry/column_sweep.h"

#include <algorithm>
#include <limits>
#include <numeric>

// Space is cut into slices at quantiles, and each slice again, until sweeping what is left is cheaper than
// cutting. A box goes into every slice that it reaches. Each cut is chosen from a sample of its own cell,
// which is what copes with clusters and long boxes.

namespace hitscope {

namespace {

using search::Entry;

constexpr std::size_t mostSlices = 64;
constexpr std::size_t leastToCut = 1500;
constexpr int mostCuts = 5;
/// The cost of cutting one entry, and of sorting and sweeping one, in units of one pair test.
constexpr double cutCost = 70;
constexpr double sweepCost = 150;

struct Sample {
    /// The low ends of the sampled boxes, in ascending order.
    PerAxis<std::vector<float>> starts;
    /// The chance that two boxes overlap on an axis.
    PerAxis<double> overlap;
};

Sample sampleOf(std::span<const Entry> entries, const PerAxis<float>& floor) {
    const std::size_t count =
        std::min(entries.size(), std::clamp<std::size_t>(entries.size() / 64, 48, 2048));
    // The stride is no simple fraction of the length, so that it cannot line up with a regular layout.
    const auto drawn = [&](std::size_t index) -> const Entry& {
        return entries[index * 2'654'435'761U % entries.size()];
    };
    Sample sample;
    for (const Axis axis : allAxes) {
        std::vector<float>& starts = sample.starts[axis];
        for (std::size_t index = 0; index < count; ++index) {
            starts.push_back(std::max(drawn(index).lo[axis], floor[axis]));
        }
        std::ranges::sort(starts);
        // Each box counts the starts at or below its end. With no overlaps the sum is count(count + 1) / 2.
        double reached = 0;
        for (std::size_t index = 0; index < count; ++index) {
            reached +=
                static_cast<double>(std::ranges::upper_bound(starts, drawn(index).hi[axis]) - starts.begin());
        }
        const auto size = static_cast<double>(count);
        sample.overlap[axis] = (reached - size * (size + 1) / 2 + 0.5) / (size * (size - 1) / 2);
    }
    return sample;
}

struct Plan {
    Axis sweep = Axis::X;
    Axis cut = Axis::Y;
    /// How many slices to cut into. 1 means to sweep without cutting.
    std::size_t slices = 1;
};

/// Picks the cheapest plan by a rough cost model, which allows for a second cut on the remaining axis.
Plan planFor(double count, const PerAxis<double>& overlap) {
    Plan plan;
    plan.sweep = std::ranges::min(allAxes, {}, [&](Axis axis) { return overlap[axis]; });
    auto [first, second] = axesAcross(plan.sweep);
    if (overlap[second] < overlap[first]) {
        std::swap(first, second);
    }
    plan.cut = first;
    constexpr std::array choices{1.0, 3.0, 5.0, 8.0, 12.0, 18.0, 27.0, 40.0, double{mostSlices}};
    double cheapest = std::numeric_limits<double>::infinity();
    for (const double now : choices) {
        for (const double later : choices) {
            const double afterFirst = count * (1 + (now - 1) * overlap[first] / 2);
            const double afterBoth = afterFirst * (1 + (later - 1) * overlap[second] / 2);
            const double cost = (now > 1 ? cutCost * afterFirst : 0) + (later > 1 ? cutCost * afterBoth : 0) +
                                sweepCost * afterBoth +
                                afterBoth * afterBoth / (now * later) * overlap[plan.sweep] / 2;
            if (later <= now && cost < cheapest) {
                cheapest = cost;
                plan.slices = static_cast<std::size_t>(now);
            }
        }
    }
    return plan;
}

/// Slice i holds what lies from floors[i] up to floors[i + 1].
class Slicing {
public:
    Slicing(const std::vector<float>& starts, std::size_t wanted, float floor) {
        m_floors.fill(std::numeric_limits<float>::infinity());
        m_floors[0] = floor;
        for (std::size_t slice = 1; slice < wanted; ++slice) {
            const float cut = starts[slice * starts.size() / wanted];
            if (cut > m_floors[m_count - 1]) {
                m_floors[m_count++] = cut;
            }
        }
    }

    std::size_t count() const { return m_count; }
    float floorOf(std::size_t slice) const { return m_floors[slice]; }

    std::uint8_t sliceOf(float value) const {
        int atOrBelow = 0;
        for (const float floor : m_floors) {
            atOrBelow += int{floor <= value};
        }
        return static_cast<std::uint8_t>(std::max(atOrBelow, 1) - 1);
    }

private:
    std::array<float, mostSlices> m_floors{};
    std::size_t m_count = 1;
};

void searchCell(std::span<const Entry> entries, const PerAxis<float>& floor, int cutsLeft,
                search::ColumnSweep& sweep) {
    if (entries.size() < 2 || sweep.stopped()) {
        return;
    }
    const Sample sample = sampleOf(entries, floor);
    const Plan plan = planFor(static_cast<double>(entries.size()), sample.overlap);
    if (plan.slices == 1 || entries.size() < leastToCut || cutsLeft == 0) {
        return sweep.run(entries, plan.sweep, floor);
    }

    const Slicing slicing(sample.starts[plan.cut], plan.slices, floor[plan.cut]);
    std::vector<Interval<std::uint8_t>> reach(entries.size());
    std::array<std::size_t, mostSlices + 1> sizes{};
    for (std::size_t at = 0; at < entries.size(); ++at) {
        reach[at] = {slicing.sliceOf(entries[at].lo[plan.cut]), slicing.sliceOf(entries[at].hi[plan.cut])};
        ++sizes[reach[at].lo];
        --sizes[reach[at].hi + 1U];
    }
    std::inclusive_scan(sizes.begin(), sizes.end(), sizes.begin());
    if (std::ranges::max(sizes) > entries.size() / 10 * 9) {
        return sweep.run(entries, plan.sweep, floor);
    }

    std::array<std::vector<Entry>, mostSlices> slices;
    for (std::size_t slice = 0; slice < slicing.count(); ++slice) {
        slices[slice].reserve(sizes[slice]);
    }
    for (std::size_t at = 0; at < entries.size(); ++at) {
        for (std::size_t slice = reach[at].lo; slice <= reach[at].hi; ++slice) {
            slices[slice].push_back(entries[at]);
        }
    }
    for (std::size_t slice = 0; slice < slicing.count(); ++slice) {
        PerAxis<float> raised = floor;
        raised[plan.cut] = slicing.floorOf(slice);
        searchCell(slices[slice], raised, cutsLeft - 1, sweep);
    }
}

} // namespace

void findCandidatePairs(std::span<const Bounds> bounds, const PairSink& sink) {
    std::vector<Entry> entries;
    entries.reserve(bounds.size());
    for (const Bounds& box : bounds) {
        Entry entry{{}, {}, static_cast<std::uint32_t>(entries.size())};
        for (const Axis axis : allAxes) {
            // Coordinates are relative to the first box, so that floats keep the detail of a distant scene.
            entry.lo[axis] = static_cast<float>(box[axis].lo - bounds.front()[axis].lo);
            entry.hi[axis] = static_cast<float>(box[axis].hi - bounds.front()[axis].lo);
        }
        entries.push_back(entry);
    }
    constexpr float lowest = -std::numeric_limits<float>::infinity();
    search::ColumnSweep sweep(sink);
    searchCell(entries, {{lowest, lowest, lowest}}, mostCuts, sweep);
    sweep.flush();
}

} // namespace hitscope
