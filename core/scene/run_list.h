#pragma once

#include "core/scene/change_search.h"

namespace hitscope {

// How a scan keeps its lists. This header is not installed.

/// Makes `to` a copy of `from`, given that their first `same` items are equal already.
template <class Item>
void copyTail(const std::vector<Item>& from, std::size_t same, std::vector<Item>& to) {
    to.resize(same);
    to.insert(to.end(), from.begin() + static_cast<std::ptrdiff_t>(same), from.end());
}

/// The runs of frames in which pairs overlap, for a scan whose last frame may be taken back and done again.
/// It is told only where runs begin and end, so a run costs nothing while it goes on.
class RunList {
public:
    explicit RunList(std::vector<Encounter>& runs) : m_runs(runs) {}

    void beginFrame(std::uint32_t frame);
    /// Makes room for a frame that begins a great many runs, for which doubling would ask far too much.
    void expect(std::size_t beginnings);
    /// Notes that a pair overlaps from this frame on. Returns false if the run would be one more than `most`.
    bool begin(const PairChange& change, std::size_t most);
    /// Notes that a pair's run does not reach this frame.
    void end(IdPair ids) { m_ends.push_back({ids, m_frame}); }
    /// How many runs have begun and not ended.
    std::size_t openCount() const { return m_open.size() - m_ends.size(); }

    /// Writes the last frame of every run. If the scan stopped within this frame, the runs of the pairs from
    /// `stoppedAt` on do not reach it.
    void settle(std::optional<IdPair> stoppedAt = {});
    /// Undoes the last frame. settle() must have been called since it began.
    void takeBack();
    void publishTo(std::vector<Encounter>& copy);

private:
    /// A pair with a number: the index of its run, or the first frame that its run does not reach.
    struct Mark {
        IdPair ids{};
        std::uint32_t number = 0;
    };

    std::vector<Encounter>& m_runs;
    std::uint32_t m_frame = 0;
    /// How many runs began before m_frame.
    std::size_t m_countBefore = 0;
    /// The runs that may yet change. The first m_sorted of them are in order.
    std::vector<Mark> m_open;
    std::size_t m_sorted = 0;
    /// Each of these ends one of m_open. They are matched in bulk, which is quicker than one at a time.
    std::vector<Mark> m_ends;
    /// The published copy can differ only from this index on, and in the runs of m_publishedOpen.
    std::size_t m_publishedCount = 0;
    std::vector<std::uint32_t> m_publishedOpen;
};

} // namespace hitscope
