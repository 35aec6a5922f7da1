#pragma once

#include "core/formats/box_file.h"
#include "core/scene/disagreements.h"

namespace hitscope {

/// All that `scan` reports.
struct ScanReport {
    ScanResult result;
    std::vector<RowProblem> problems{};
    /// Unlike the size of `problems`, this counts those past the limit of the list too.
    std::size_t problemCount = 0;
    std::vector<Disagreement> disagreements{};
    /// The rows that have a note.
    std::vector<std::uint32_t> notes{};
};

void printScanJson(const BoxFile& file, const ScanReport& report);
void printScanText(const BoxFile& file, const ScanReport& report);

} // namespace hitscope
