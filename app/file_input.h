#pragma once

#include "app/arguments.h"
#include "core/formats/box_file.h"

namespace hitscope {

// These functions read a whole FILE, with all its boxes and frames. They throw a Problem.

/// The flags of `scan` and `boxes` that say how to read the FILE.
Flags fileFlags();

LoadOptions loadOptions(const Arguments& arguments);

/// Whether a command draws an engine file's images, or only warns of those that it could not draw.
enum class Images { Checked, Drawn };

/// Reads `file` and applies the flags. Warnings and skipped shapes go to standard error.
BoxFile readBoxFile(const Arguments& arguments, const QString& file, Images images);
/// Reads the FILE on the command line, and throws unless there is exactly one.
BoxFile readBoxFile(const Arguments& arguments);

/// The position of the frame that --frame names, or 0.
std::size_t chosenFrame(const Arguments& arguments, const Recording& recording);

void printWarnings(const std::vector<Problem>& warnings);

/// Prints the first ten problems on standard error, and then how many more there are.
void printRowProblems(const QString& file, const std::vector<RowProblem>& problems);

} // namespace hitscope
