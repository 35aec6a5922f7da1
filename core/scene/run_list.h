#pragma once

#include "core/scene/frame_search.h"

#include <utility>

namespace hitscope {

// How a scan keeps its lists. This header is not installed.

inline Encounter encounterOf(const Member& one, const Member& another, Interval<std::uint32_t> frames) {
    return {one.pairsWith(another) ? PerRole<std::uint32_t>{{one.row, another.row}}
                                   : PerRole<std::uint32_t>{{another.row, one.row}},
            frames};
}

/// Makes `to` a copy of `from`, given that their first `same` items are equal already.
template <class Item>
void copyTail(const std::vector<Item>& from, std::size_t same, std::vector<Item>& to) {
    to.resize(same);
    to.insert(to.end(), from.begin() + static_cast<std::ptrdiff_t>(same), from.end());
}

/// The runs of frames in which pairs overlap, for a scan whose last frame may be taken back and done again.
class RunList {
public:
    explicit RunList(std::vector<Encounter>& runs) : m_runs(runs) {}

    void beginFrame() {
        m_last = {m_runs.size(), std::exchange(m_open, {})};
        m_cursor = 0;
    }

    /// Notes that a pair overlaps in this frame. Pairs must come in the order of their ids. A run goes on
    /// only with the same `reason`. Returns false if a new run would be one more than `most`.
    bool add(const Member& a, const Member& b, std::optional<TermId> reason, std::uint32_t frame,
             std::size_t most) {
        const std::pair ids(a.id, b.id);
        while (m_cursor < m_last.open.size() && m_last.open[m_cursor].ids < ids) {
            ++m_cursor;
        }
        if (m_cursor < m_last.open.size() && m_last.open[m_cursor].ids == ids &&
            m_last.open[m_cursor].reason == reason) {
            m_open.push_back(m_last.open[m_cursor]);
            m_runs[m_open.back().index].frames.hi = frame;
        } else if (m_runs.size() < most) {
            m_open.push_back({ids, static_cast<std::uint32_t>(m_runs.size()), reason});
            m_runs.push_back(encounterOf(a, b, {frame, frame}));
        } else {
            return false;
        }
        return true;
    }

    void takeBack(std::uint32_t frame) {
        m_runs.resize(m_last.count);
        m_open = m_last.open;
        for (const OpenRun& run : m_open) {
            m_runs[run.index].frames.hi = frame - 1;
        }
    }

    void publishTo(std::vector<Encounter>& copy) {
        copyTail(m_runs, m_published.count, copy);
        for (const OpenRun& run : m_published.open) {
            copy[run.index] = m_runs[run.index];
        }
        m_published = m_last;
    }

private:
    /// A pair that overlaps in the frame last scanned.
    struct OpenRun {
        std::pair<BoxId, BoxId> ids;
        std::uint32_t index = 0;
        std::optional<TermId> reason;
    };

    /// The state of the list just before a frame.
    struct Checkpoint {
        std::size_t count = 0;
        std::vector<OpenRun> open{};
    };

    std::vector<Encounter>& m_runs;
    std::vector<OpenRun> m_open;
    Checkpoint m_last;
    /// The position in m_last.open of the first run that the frame's pairs have not yet passed.
    std::size_t m_cursor = 0;
    /// Marks the part of the published copy that can no longer change.
    Checkpoint m_published;
};

} // namespace hitscope
