#include "core/scene/run_list.h"

#include <algorithm>

namespace hitscope {

void RunList::beginFrame(std::uint32_t frame) {
    constexpr std::size_t leastToMatch = 256;
    m_frame = frame;
    if (m_ends.size() > leastToMatch + openCount() / 4) {
        settle();
    }
    m_countBefore = m_runs.size();
}

void RunList::expect(std::size_t beginnings) {
    if (beginnings > 2 * m_runs.capacity()) {
        m_runs.reserve(m_runs.size() + beginnings);
        m_open.reserve(m_open.size() + beginnings);
    }
}

bool RunList::begin(const PairChange& change, std::size_t most) {
    if (m_runs.size() >= most) {
        return false;
    }
    m_open.push_back({change.ids, static_cast<std::uint32_t>(m_runs.size())});
    m_runs.push_back({change.rows, {m_frame, m_frame}});
    return true;
}

void RunList::settle(std::optional<IdPair> stoppedAt) {
    const auto idsOf = [](const Mark& mark) { return mark.ids; };
    const auto unsorted = m_open.begin() + static_cast<std::ptrdiff_t>(m_sorted);
    if (!std::ranges::is_sorted(unsorted, m_open.end(), {}, idsOf)) {
        std::ranges::stable_sort(unsorted, m_open.end(), {}, idsOf);
    }
    std::ranges::inplace_merge(m_open, unsorted, {}, idsOf);
    std::ranges::stable_sort(m_ends, {}, idsOf);
    // A pair's runs and its ends are now both together and in the order of time, so they match one to one.
    auto end = m_ends.cbegin();
    m_sorted = 0;
    for (const Mark& run : m_open) {
        const bool ends = end != m_ends.cend() && end->ids == run.ids;
        const std::uint32_t beyond = ends ? (end++)->number : m_frame + 1;
        m_runs[run.number].frames.hi = beyond - (!ends && stoppedAt && run.ids >= *stoppedAt ? 2 : 1);
        // A run that ends in the last frame opens again if that frame is taken back.
        if (beyond >= m_frame) {
            m_open[m_sorted++] = run;
        }
    }
    m_open.resize(m_sorted);
    std::erase_if(m_ends, [this](const Mark& each) { return each.number < m_frame; });
}

void RunList::takeBack() {
    m_runs.resize(m_countBefore);
    std::erase_if(m_open, [this](const Mark& run) { return run.number >= m_countBefore; });
    m_sorted = m_open.size();
    m_ends.clear();
}

void RunList::publishTo(std::vector<Encounter>& copy) {
    copyTail(m_runs, m_publishedCount, copy);
    for (const std::uint32_t index : m_publishedOpen) {
        copy[index] = m_runs[index];
    }
    m_publishedCount = m_countBefore;
    m_publishedOpen.clear();
    for (const Mark& run : m_open) {
        if (run.number < m_countBefore) {
            m_publishedOpen.push_back(run.number);
        }
    }
}

} // namespace hitscope
