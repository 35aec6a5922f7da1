#include "core/geometry/column_sweep.h"

#include "core/geometry/vector_clones.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>

namespace hitscope::search {

namespace {

constexpr std::size_t blockSize = 32;
constexpr std::size_t batchSize = 1024;

/// The sorted boxes' ends, one array each. `start` and `end` are on the swept axis.
struct Lanes {
    const float* start;
    const float* end;
    const float* uLo;
    const float* uHi;
    const float* vLo;
    const float* vHi;
    const Tag* tags;
};

/// Tests the boxes from `first` on and appends their pairs, until `found` reaches batchSize. Returns the
/// first box not yet tested. `pairs` must have room for batchSize + `count` pairs.
HITSCOPE_VECTOR_CLONES std::size_t sweep(const Lanes lanes, std::size_t first, std::size_t count,
                                         IndexPair* pairs, std::size_t& found) {
    std::size_t filled = found;
    for (; first < count && filled < batchSize; ++first) {
        const Tag own = lanes.tags[first];
        const float end = lanes.end[first];
        const Interval<float> u{lanes.uLo[first], lanes.uHi[first]};
        const Interval<float> v{lanes.vLo[first], lanes.vHi[first]};
        for (std::size_t block = first + 1; lanes.start[block] <= end; block += blockSize) {
            std::uint32_t meeting = 0;
            for (std::size_t lane = 0; lane < blockSize; ++lane) {
                const std::size_t at = block + lane;
                const int meets = int{lanes.start[at] <= end} & int{lanes.uLo[at] <= u.hi} &
                                  int{lanes.uHi[at] >= u.lo} & int{lanes.vLo[at] <= v.hi} &
                                  int{lanes.vHi[at] >= v.lo};
                meeting |= laneBits[lane] & static_cast<std::uint32_t>(-meets);
            }
            for (; meeting != 0; meeting &= meeting - 1) {
                const Tag partner = lanes.tags[block + static_cast<std::size_t>(std::countr_zero(meeting))];
                // The pair is always written and then counted or not, since a branch would be mispredicted.
                pairs[filled] = {own.index, partner.index};
                filled += std::size_t{(own.belowFloor & partner.belowFloor) == 0};
            }
        }
    }
    found = filled;
    return first;
}

/// Maps a float to an unsigned key that sorts in the same order, for the radix sort.
std::uint32_t keyOf(float value) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    return (bits >> 31U) != 0 ? ~bits : bits | 0x8000'0000U;
}

} // namespace

void ColumnSweep::sort(std::span<const Entry> entries, Axis along) {
    std::array<std::array<std::uint32_t, 256>, 4> counts{};
    const auto digitOf = [](std::uint64_t item, std::size_t place) {
        return (item >> (32 + 8 * place)) & 0xFFU;
    };
    m_order.resize(entries.size());
    m_spare.resize(entries.size());
    for (std::size_t at = 0; at < entries.size(); ++at) {
        m_order[at] = std::uint64_t{keyOf(entries[at].lo[along])} << 32U | at;
        for (std::size_t place = 0; place < counts.size(); ++place) {
            ++counts[place][digitOf(m_order[at], place)];
        }
    }
    for (std::size_t place = 0; place < counts.size(); ++place) {
        if (counts[place][digitOf(m_order.front(), place)] != entries.size()) {
            std::exclusive_scan(counts[place].begin(), counts[place].end(), counts[place].begin(), 0U);
            for (const std::uint64_t item : m_order) {
                m_spare[counts[place][digitOf(item, place)]++] = item;
            }
            m_order.swap(m_spare);
        }
    }
}

void ColumnSweep::run(std::span<const Entry> entries, Axis along, const PerAxis<float>& floor) {
    if (entries.size() < 2) {
        return;
    }
    sort(entries, along);
    const auto [u, v] = axesAcross(along);
    const std::size_t stride = entries.size() + blockSize + 1;
    m_lanes.resize(6 * stride);
    float* const lanes = m_lanes.data();
    m_tags.resize(entries.size());
    for (std::size_t at = 0; at < entries.size(); ++at) {
        const Entry& entry = entries[m_order[at] & 0xFFFF'FFFFU];
        m_tags[at] = {entry.index, 0};
        for (const Axis axis : allAxes) {
            m_tags[at].belowFloor = 2 * m_tags[at].belowFloor + unsigned{entry.lo[axis] < floor[axis]};
        }
        const std::array ends{entry.lo[along], entry.hi[along], entry.lo[u],
                              entry.hi[u],     entry.lo[v],     entry.hi[v]};
        for (std::size_t lane = 0; lane < ends.size(); ++lane) {
            lanes[lane * stride + at] = ends[lane];
        }
    }
    // The last block reads past the boxes, so the padding starts at infinity and overlaps nothing.
    std::fill(lanes + entries.size(), lanes + stride, std::numeric_limits<float>::infinity());

    m_pairs.resize(std::max(m_pairs.size(), batchSize + entries.size()));
    for (std::size_t next = 0; next < entries.size() && !m_stopped;) {
        next = sweep({lanes, lanes + stride, lanes + 2 * stride, lanes + 3 * stride, lanes + 4 * stride,
                      lanes + 5 * stride, m_tags.data()},
                     next, entries.size(), m_pairs.data(), m_found);
        if (m_found >= batchSize) {
            flush();
        }
    }
}

void ColumnSweep::flush() {
    m_stopped = m_stopped || !m_sink(std::span(m_pairs).first(m_found));
    m_found = 0;
}

} // namespace hitscope::search
