#include "core/geometry/column_sweep.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>

// The compiler turns the block test into vector code. On x86 it makes a second copy for AVX2, which is
// chosen at run time; on Arm, NEON is always there.
#if defined(__x86_64__) && defined(__GLIBC__)
#define HITSCOPE_VECTOR_CLONES __attribute__((target_clones("avx2", "default")))
#else
#define HITSCOPE_VECTOR_CLONES
#endif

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
};

constexpr auto laneBits = [] {
    std::array<std::uint32_t, blockSize> bits{};
    for (std::size_t lane = 0; lane < blockSize; ++lane) {
        bits[lane] = 1U << lane;
    }
    return bits;
}();

/// Adds the positions of the pairs of boxes from `first` on, until it has a batch. Returns where to go on.
HITSCOPE_VECTOR_CLONES std::size_t sweep(const Lanes lanes, std::size_t first, std::size_t count,
                                         std::vector<IndexPair>& pairs) {
    for (; first < count && pairs.size() < batchSize; ++first) {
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
                pairs.push_back({static_cast<std::uint32_t>(first),
                                 static_cast<std::uint32_t>(block) +
                                     static_cast<std::uint32_t>(std::countr_zero(meeting))});
            }
        }
    }
    return first;
}

/// Unsigned keys in the order of the floats.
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
    const auto entryAt = [&](std::size_t position) -> const Entry& {
        return entries[m_order[position] & 0xFFFF'FFFFU];
    };
    const auto [u, v] = axesAcross(along);
    const std::size_t stride = entries.size() + blockSize + 1;
    m_lanes.resize(6 * stride);
    float* const lanes = m_lanes.data();
    for (std::size_t at = 0; at < entries.size(); ++at) {
        const Entry& entry = entryAt(at);
        const std::array ends{entry.lo[along], entry.hi[along], entry.lo[u],
                              entry.hi[u],     entry.lo[v],     entry.hi[v]};
        for (std::size_t lane = 0; lane < ends.size(); ++lane) {
            lanes[lane * stride + at] = ends[lane];
        }
    }
    // A last block reads past the boxes, where it finds starts that nothing reaches.
    std::fill(lanes + entries.size(), lanes + stride, std::numeric_limits<float>::infinity());

    std::vector<IndexPair> found;
    for (std::size_t next = 0; next < entries.size() && !m_stopped; found.clear()) {
        next = sweep({lanes, lanes + stride, lanes + 2 * stride, lanes + 3 * stride, lanes + 4 * stride,
                      lanes + 5 * stride},
                     next, entries.size(), found);
        for (const IndexPair& pair : found) {
            const Entry& a = entryAt(pair.first);
            const Entry& b = entryAt(pair.second);
            if (std::ranges::all_of(
                    allAxes, [&](Axis axis) { return std::max(a.lo[axis], b.lo[axis]) >= floor[axis]; })) {
                m_pairs.push_back({a.index, b.index});
            }
        }
        if (m_pairs.size() >= batchSize) {
            flush();
        }
    }
}

void ColumnSweep::flush() {
    m_stopped = m_stopped || !m_sink(m_pairs);
    m_pairs.clear();
}

} // namespace hitscope::search
