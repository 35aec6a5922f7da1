#pragma once

#include "core/rules/shapes/motion.h"

namespace hitscope {

// A sweep of two pieces that turn, for callers who need not know when they first meet. Where pieces graze, it
// takes a few steps, and conservative advancement hundreds.
// This header is not installed.

struct HalvingSweep {
    enum class Kind { Apart, Overlap, Unsure };

    Kind kind = Kind::Unsure;
    /// For Kind::Overlap: a time at which the pieces overlap, strictly between the frames.
    double time = 0;
};

/// Each motion is that of one piece, and at least two axes must be tested. `margin` is the sum of the shapes'
/// turning margins.
HalvingSweep sweepByHalving(const Motion& a, const Motion& b, double margin, AxisSet tested);

} // namespace hitscope
