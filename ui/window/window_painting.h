#pragma once

#include "ui/figure/painting.h"

namespace hitscope {

/// A PaintingMaker for every layout. For Layout::Window it paints a real, hidden main window, so it then
/// needs a QApplication and the main thread.
Painting anyPainting(const FigureFrames& frames, const FigureOptions& options, const KeepGoing& keepGoing);

} // namespace hitscope
