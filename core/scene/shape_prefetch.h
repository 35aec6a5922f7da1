#pragma once

#include "core/scene/recording.h"

// This header is not installed.

namespace hitscope {

/// Brings the rows that a scan will come to, and their shapes, into the processor's cache. A polygon's
/// vertices are five pointers away from the list of rows, so each pointer is followed a few rows after the
/// one before it, by when that has arrived. This changes nothing but the time that a scan takes.
class ShapePrefetch {
public:
    /// The rows must not change while this is used.
    explicit ShapePrefetch(const std::deque<Row>& rows) : m_rows(rows) {}

    /// Call this for one row after another, well before each is read. The index may be past the last row.
    void expect(std::size_t index) {
        // A row enters the ring early, so that it has been through every stage by the time it is read.
        index += m_recent.size();
        ++m_step;
        m_recent[m_step % m_recent.size()] = index < m_rows.size() ? &m_rows[index] : &m_none;
        fetch(&rowOfStage(0), sizeof(Row));
        if (const RowExtras* extras = rowOfStage(1).extras.get()) {
            fetch(extras, sizeof(RowExtras));
        }
        if (const Geometry* shape = rowOfStage(2).shape()) {
            fetch(shape, sizeof(Geometry));
        }
        if (const auto* polygon = std::get_if<PolygonShape>(rowOfStage(3).shape())) {
            fetch(&polygon->vertices(), 1);
        }
        if (const auto* polygon = std::get_if<PolygonShape>(rowOfStage(4).shape());
            polygon && polygon->pieces()) {
            fetch(polygon->vertices().data(),
                  std::min(polygon->vertices().size() * sizeof(Vector), 4 * cacheLine));
        }
    }

private:
    static constexpr std::size_t cacheLine = 64;
    static constexpr std::size_t stepsInStage = 3;

    /// `size` must not be 0. GCC would drop a call that is not inlined, since it has no effect.
    [[gnu::always_inline]] static void fetch([[maybe_unused]] const void* start,
                                             [[maybe_unused]] std::size_t size) {
#ifdef __GNUC__
        for (std::size_t offset = 0; offset < size; offset += cacheLine) {
            __builtin_prefetch(static_cast<const char*>(start) + offset);
        }
        __builtin_prefetch(static_cast<const char*>(start) + size - 1);
#endif
    }

    const Row& rowOfStage(std::size_t stage) const {
        const Row* row = m_recent[(m_step - stage * stepsInStage) % m_recent.size()];
        return row ? *row : m_none;
    }

    const std::deque<Row>& m_rows;
    const Row m_none;
    /// A ring of the rows that are on their way.
    std::array<const Row*, 16> m_recent{};
    std::size_t m_step = 0;
};

} // namespace hitscope
