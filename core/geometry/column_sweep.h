#pragma once

#include "core/geometry/pair_search.h"

// The inner loop of the pair search.

namespace hitscope::search {

/// Rounding to float never reverses an order, so boxes that meet still do.
struct Entry {
    PerAxis<float> lo;
    PerAxis<float> hi;
    std::uint32_t index;
};

/// What a pair needs of an entry.
struct Tag {
    std::uint32_t index;
    /// A bit for each axis on which it starts below its cell.
    std::uint32_t belowFloor;
};

/// Sorts entries along one axis, and tests each against those that start before it ends.
class ColumnSweep {
public:
    explicit ColumnSweep(const PairSink& sink) : m_sink(sink) {}

    /// A box may be in several cells, so a pair is reported only by the cell that holds the low corner of
    /// its overlap: the one whose `floor` that corner is not below.
    void run(std::span<const Entry> entries, Axis along, const PerAxis<float>& floor);
    /// Hands over the last pairs.
    void flush();
    bool stopped() const { return m_stopped; }

private:
    void sort(std::span<const Entry> entries, Axis along);

    const PairSink& m_sink;
    bool m_stopped = false;
    /// The first m_found are waiting for the sink.
    std::vector<IndexPair> m_pairs;
    std::size_t m_found = 0;
    std::vector<Tag> m_tags;
    /// A sort key in the high half, and a position in the low.
    std::vector<std::uint64_t> m_order;
    std::vector<std::uint64_t> m_spare;
    std::vector<float> m_lanes;
};

} // namespace hitscope::search
