#pragma once

#include "core/rules/shapes/proxies.h"
#include "core/rules/shapes/witness.h"

namespace hitscope {

// The quick part of a sweep. It lets every point go straight from one frame to the next, and allows for how
// far a turn takes it from that line. This header is not installed.

/// The projected proxies of A and B in one frame.
struct PairInFrame {
    PerRole<const RoundedProxy*> shapes;
    /// What is known of the pair in that frame, if anything.
    Witness witness{};
};

using PiecePairs = std::vector<PerRole<std::size_t>>;

struct StraightSweep {
    /// The pieces of the earlier frame that could not be kept apart until the later one.
    PiecePairs candidates;
    bool surelyMeet = false;
};

/// `margin` is the sum of the shapes' turning margins. Unless canSweep holds for both, the answer means
/// nothing.
StraightSweep sweepStraight(const PairInFrame& first, const PairInFrame& last, double margin, AxisSet tested);

} // namespace hitscope
