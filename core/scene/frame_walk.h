#pragma once

#include "core/scene/change_search.h"
#include "core/scene/shape_prefetch.h"

#include <memory>

// Turns a recording's rows into what changes from each frame to the next. This header is not installed.

namespace hitscope {

/// What all the threads of a scan read, and none changes.
class ScanSource {
public:
    /// The setup must state its axes. The recording and the options must outlive this.
    ScanSource(const Recording& scanned, const ScanOptions& chosen, const Setup& stated)
        : recording(scanned), options(chosen), setup(stated) {}

    const Recording& recording;
    const ScanOptions& options;
    const Setup setup;

    /// Reads the Row::everyFrame rows again. Returns the odd ones, in the order of their rows.
    std::vector<OddRow> readScenery();
    /// Whether the rows that the scenery points to have moved, as when the recording is assigned a longer
    /// copy.
    bool hasLostScenery() const;
    /// Call this before any frame but the first is searched.
    void indexScenery();
    const Scenery& scenery() const { return m_scenery; }

    /// Makes `placed` the member for a row.
    void place(std::uint32_t index, const Row& row, Placed& placed) const;
    /// Appends the member's row to `oddRows` if it is odd.
    void noteOddity(const Placed& member, std::vector<OddRow>& oddRows) const;

private:
    Scenery m_scenery;
    bool m_isIndexed = false;
};

/// What changes in some consecutive frames.
struct ChangeLog {
    struct Frame {
        /// Where the frame's entries end in `changes` and in `oddRows`.
        std::size_t changesEnd = 0;
        std::size_t oddRowsEnd = 0;
        /// False if more pairs begin to overlap than ScanOptions::maxHits, or the search was told to stop.
        bool isWhole = true;
    };

    std::vector<Frame> frames;
    std::vector<PairChange> changes;
    /// These leave out the Row::everyFrame rows.
    std::vector<OddRow> oddRows;

    void clear();
};

/// Goes through a recording's frames in order. It needs only the frame before its first, so that several
/// walks can share a recording among them.
class FrameWalk {
public:
    FrameWalk(const ScanSource& source, std::size_t first, std::function<bool()> keepGoing);

    /// Appends the next frame to the log.
    void step(ChangeLog& log);

private:
    struct Entry {
        BoxId id = BoxId::None;
        /// The row's position among the frame's own rows.
        std::uint32_t position = 0;
        const Row* row = nullptr;
    };

    /// Fills m_entries.
    void listRows(std::size_t frame);
    /// Gives the search the boxes that have rows of their own in this frame or the one read before.
    void readFrame(std::size_t frame);
    /// Returns an empty place for the proxy of the later frame's shape with this number, counted from 0.
    std::optional<RoundedProxy>* roomForProxy(std::size_t shape);
    /// Adds a box that has a row of its own in at least one of the two frames.
    void addBox(const Placed* before, const Placed* after, bool isUnchanged);

    const ScanSource& m_source;
    const FrameSearch m_frames;
    ChangeSearch m_search{m_frames};
    ShapePrefetch m_prefetch{m_source.recording.rows};
    std::size_t m_next;
    /// The members for the two frames' own rows, in the order of their ids.
    std::vector<Placed> m_before;
    std::vector<Placed> m_after;
    /// What their Placed::proxy points to. Plain boxes take no room here.
    std::vector<std::unique_ptr<std::optional<RoundedProxy>>> m_proxiesBefore;
    std::vector<std::unique_ptr<std::optional<RoundedProxy>>> m_proxiesAfter;
    /// The later frame's own rows, in the order of their ids.
    std::vector<Entry> m_entries;
    /// Where each of those rows is in m_entries.
    std::vector<std::uint32_t> m_rankOf;
};

} // namespace hitscope
