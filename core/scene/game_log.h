#pragma once

#include "core/scene/recording.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string_view>

namespace hitscope {

/// Two boxes, whichever of them is A: the smaller id comes first.
using PairId = std::pair<BoxId, BoxId>;

inline PairId pairIdOf(const PerRole<BoxId>& pair) {
    return std::minmax({pair[Role::A], pair[Role::B]});
}

inline PairId pairIdOf(const Recording& recording, const PerRole<std::uint32_t>& rows) {
    return pairIdOf({{recording.idOf(rows[Role::A]), recording.idOf(rows[Role::B])}});
}

/// What the game itself said in a recording: its hits, its notes and the names of its other columns.
struct GameLog {
    /// A hit that the game reported.
    struct Report {
        /// A position in Recording::frames.
        std::uint32_t frame = 0;
        /// The row that reports the hit, and a row of the box that it names. That row is from another frame
        /// if this frame lacks the box.
        PerRole<std::uint32_t> rows;
    };
    /// A name in `hits` that no box has.
    struct Stranger {
        std::string name;
        std::uint32_t line = 0;
    };

    /// Each pair's reports, in the order of their frames, and at most one in a frame.
    std::map<PairId, std::vector<Report>> reports;
    /// The rows that have a note, in the order of their frames.
    std::vector<std::uint32_t> notes;
    /// The logged columns in which some row has a number.
    std::set<std::string> numberColumns;
    /// Only the first few are listed.
    std::vector<Stranger> strangers;
};

/// The part of GameLog::notes that is in one frame. A note that is in every frame counts in the first.
std::span<const std::uint32_t> notesIn(const Recording& recording, const GameLog& log, std::size_t frame);

/// The row of a box that this row reports a hit with in `frame`, or else that of the nearest box there.
std::optional<std::uint32_t> partnerOf(const Recording& recording, const GameLog& log, std::uint32_t row,
                                       std::size_t frame);

/// Gathers the GameLog of a recording that may grow at its end.
class GameLogReader {
public:
    /// Reads the rows that are new since the last call.
    const GameLog& advance(const Recording& recording);

private:
    void readLogged(const Logged& logged, std::uint32_t index);
    void readName(const Recording& recording, std::uint32_t index);
    void readHits(const Recording& recording, std::uint32_t index);
    /// Records a row's name and id, so that the hits of its frame, which are read next, can refer to it.
    void pass(const Recording& recording, std::uint32_t index);
    /// The row that `name`, one of the hits of the row `reporter`, refers to. `taken` are the rows that the
    /// reporter's earlier hits referred to.
    std::optional<std::uint32_t> rowNamed(const Recording& recording, const std::string& name,
                                          std::uint32_t reporter, std::span<const std::uint32_t> taken) const;

    GameLog m_log;
    std::uint32_t m_rowsRead = 0;
    /// The first of the last rows that share a frame. Their hits are read again, as more rows may join them.
    std::uint32_t m_lastFrameStart = 0;
    /// The pairs and frames of the reports that those rows made.
    std::vector<std::pair<PairId, std::uint32_t>> m_lastFrameReports;
    /// The index in Recording::texts of each box's name, by that name and by the id that was logged beside
    /// it.
    std::unordered_map<std::string, std::uint32_t> m_names;
    std::unordered_map<std::string, std::uint32_t> m_ids;
    /// The rows of the frame being read that have an id, by the name that the game gave them. Clones share
    /// one.
    std::unordered_multimap<std::string_view, std::uint32_t> m_namesakes;
    /// For each text that is a name, the latest row of that box that has been read.
    std::vector<std::optional<std::uint32_t>> m_latestRows;
};

} // namespace hitscope
