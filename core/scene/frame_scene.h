#pragma once

#include "core/scene/recording.h"

namespace hitscope {

/// One frame as a scene, with its boxes in the order of Recording::rowsIn. An A or B that the frame lacks
/// comes last, as absent. A pair that tunnels into this frame has its previous places.
Scene sceneAt(const Recording& recording, const Setup& setup, std::size_t frame, const PerRole<BoxId>& pair);

/// The frame's first box, and the first that can be paired with it. Either may be BoxId::None.
PerRole<BoxId> firstPairIn(const Recording& recording, std::size_t frame);

/// The rows that two rows of `frame` are swept from, if both are swept.
std::optional<PerRole<std::uint32_t>> rowsBefore(const Recording& recording, std::size_t frame,
                                                 const PerRole<std::uint32_t>& rows);

/// A scene as frame 0. If any box has a previous place, those places are frame −1. The box at
/// index i of n has the rows i and n + i.
Recording framesOf(const Scene& scene);

/// What to look at first: a level whole, as in its editor, and a recording where its pair is.
Fit openingFit(const Recording& recording);

/// A and B alone.
Scene pairAlone(Scene scene);

} // namespace hitscope
