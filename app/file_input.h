#pragma once

#include "app/arguments.h"
#include "core/formats/box_file.h"

namespace hitscope {

// A FILE as a whole, with all its boxes and frames. These functions throw a Problem.

/// The flags of `scan` and `boxes` that say how to read it.
Flags fileFlags();

LoadOptions loadOptions(const Arguments& arguments);

/// With the flags applied. Warnings and skipped shapes go to standard error.
BoxFile readBoxFile(const Arguments& arguments, const QString& file);
/// The one FILE.
BoxFile readBoxFile(const Arguments& arguments);

/// The position of the frame that --frame names, or 0.
std::size_t chosenFrame(const Arguments& arguments, const Recording& recording);

/// The boxes that --pair names, or the frame's first two.
PerRole<BoxId> chosenPair(const Arguments& arguments, const Recording& recording, std::size_t frame);

/// As warnings, the first few in full.
void printRowProblems(const QString& file, const std::vector<RowProblem>& problems);

} // namespace hitscope
