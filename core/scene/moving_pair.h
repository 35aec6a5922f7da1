#pragma once

#include "core/scene/recording.h"

namespace hitscope {

/// How many frames movingPairIn looks at, at most.
inline constexpr std::size_t openingFrames = 300;

/// A pair to open a recording on: `suggested` if either of its boxes moves, and else a box that moves with
/// the nearest one that it can hit. Returns nothing if no box moves in the opening frames.
std::optional<PerRole<BoxId>> movingPairIn(const Recording& recording, const PerRole<BoxId>& suggested);

} // namespace hitscope
