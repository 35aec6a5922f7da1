#pragma once

#include "core/rules/names.h"
#include "core/scene/game_log.h"
#include "core/scene/scan.h"

namespace hitscope {

/// A difference between the hits that a game reported and those of its boxes. A game may report every frame
/// of a hit or only the first, and agrees either way.
struct Disagreement {
    enum class Kind {
        Phantom,    ///< a run of frames in which the game reports a hit, and there is none
        Unreported, ///< a run of hits during which the game reports nothing, or the rest of one after it
                    ///< stops
        Late,       ///< from a run's first frame to the later one in which the game first reports it
    };

    Kind kind = Kind::Phantom;
    /// A phantom's row is from another frame if its first frame lacks that box.
    Encounter encounter;
    /// For a phantom, whether the pair hits in the frame just before it (`lo`) and in the one just after it
    /// (`hi`). For Kind::Unreported, `lo` is true if the game reported the hit and then stopped; the
    /// encounter's rows are then those of the last report.
    Interval<bool> hitsBeside{};
};

template <>
inline constexpr std::array enumIds<Disagreement::Kind>{"phantom", "unreported", "late"};

/// Whether the recording tells what the game believed, so that there can be disagreements.
inline bool hasGameVerdicts(const Recording& recording) {
    return recording.reporting.hasHits || !recording.reporting.watched.empty();
}

/// The pairs of groups for which the game reports a hit, but which Reporting::watched leaves out. There are
/// none if that list is empty.
std::set<std::pair<std::string, std::string>> unwatchedGroupsIn(const Recording& recording,
                                                                const GameLog& log);

/// The verdict on two rows, as a scan under this setup gives it.
Verdict verdictOfRows(const Recording& recording, const Setup& setup, const PerRole<std::uint32_t>& rows);

/// The disagreements among the pairs that were scanned, sorted by first frame. They are looked for between
/// the recording's watched groups, or else `watchedOtherwise`, or else any two groups for which the game
/// reports a hit somewhere. `result` must have been found with `options`.
std::vector<Disagreement>
findDisagreements(const Recording& recording, const GameLog& log, const ScanResult& result,
                  const ScanOptions& options,
                  const std::optional<PerRole<std::string>>& watchedOtherwise = std::nullopt);

} // namespace hitscope
