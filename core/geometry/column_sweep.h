#pragma once

#include "core/geometry/pair_search.h"

// The inner loop of the pair search.

namespace hitscope::search {

/// A box's bounds in floats. Rounding never reverses an order, so boxes that meet still do.
struct Entry {
    PerAxis<float> lo;
    PerAxis<float> hi;
    std::uint32_t index;
};

/// The part of an entry that is needed to report a pair.
struct Tag {
    std::uint32_t index;
    /// One bit for each axis on which the box starts below its cell's floor.
    std::uint32_t belowFloor;
};

/// Sorts entries along one axis, and tests each against those that start before it ends.
class ColumnSweep {
public:
    explicit ColumnSweep(const PairSink& sink) : m_sink(sink) {}

    /// A box may be in several cells, so a pair is reported only by the cell that holds the low corner of
    /// its overlap: the one whose `floor` that corner is not below.
    void run(std::span<const Entry> entries, Axis along, const PerAxis<float>& floor);
    /// Passes the pairs that are still waiting to the sink.
    void flush();
    bool stopped() const { return m_stopped; }

private:
    void sort(std::span<const Entry> entries, Axis along);

    const PairSink& m_sink;
    bool m_stopped = false;
    /// The first m_found of these pairs are waiting for the sink.
    std::vector<IndexPair> m_pairs;
    std::size_t m_found = 0;
    std::vector<Tag> m_tags;
    /// Each item has a sort key in its high 32 bits and an entry's position in its low 32.
    std::vector<std::uint64_t> m_order;
    std::vector<std::uint64_t> m_spare;
    std::vector<float> m_lanes;
};

} // namespace hitscope::search
