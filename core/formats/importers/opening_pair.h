#pragma once

#include "core/formats/importers/import.h"
#include "core/scene/scan.h"

namespace hitscope::importers {

/// The colliders that a level's author placed one by one, which are all but its tiles, and what a scan finds
/// among them. The scan gives up past a limit, since it only serves to advise.
struct PlacedColliders {
    /// `whole` must be indexed, and `rows` must be indices into its rows.
    PlacedColliders(const Recording& whole, const std::vector<std::uint32_t>& rows, Import& import);

    Recording recording;
    ScanResult found;
};

/// Sets the file's first pair and frame to those most worth looking at: a pair that overlaps, with attacks
/// and what the clip moves before the rest, or else the likeliest attack and its nearest target.
/// The names of a second file's colliders start with `opponentPrefix`; a pair across the files comes first.
void suggestPair(BoxFile& file, const PlacedColliders& placed, const std::string& opponentPrefix = {});

} // namespace hitscope::importers
