#pragma once

#include "app/console.h"
#include "ui/figure/figure.h"

namespace hitscope {

struct RenderJob {
    /// The input file's path. It is empty when the boxes came from flags.
    QString input;
    QString output;
    Figure figure;
    /// Set when the scene's `expect` is wrong. Such a figure is not written.
    Failure expectMismatch;
};

/// Writes the figures in parallel, reports each failure, and shows progress on a terminal.
Status writeFigures(const std::vector<RenderJob>& jobs);

/// Reports each figure that is missing, stale or cannot be checked.
Status checkFigures(const std::vector<RenderJob>& jobs);

} // namespace hitscope
