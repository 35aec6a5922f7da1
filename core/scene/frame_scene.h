#pragma once

#include "core/scene/recording.h"

namespace hitscope {

/// One frame as a scene, with its boxes in the order of Recording::rowsIn. An A or B that the frame lacks
/// comes last, as absent. If the pair tunnels into this frame, the boxes that moved get `previous`.
Scene sceneAt(const Recording& recording, const Setup& setup, std::size_t frame, const PerRole<BoxId>& pair);

/// Like sceneAt, under the setup of `scene`. It writes over the scene's colliders, whose memory it uses
/// again.
void fillFrame(Scene& scene, const Recording& recording, std::size_t frame, const PerRole<BoxId>& pair);

/// The frame's first box, and the first that can be paired with it. Either may be BoxId::None.
PerRole<BoxId> firstPairIn(const Recording& recording, std::size_t frame);

/// The same two boxes' rows in the frame before `frame`. Returns nothing if either box has no row there, has
/// no name, or teleported.
std::optional<PerRole<std::uint32_t>> rowsBefore(const Recording& recording, std::size_t frame,
                                                 const PerRole<std::uint32_t>& rows);

/// The rows from which the pair is swept. They are rowsBefore, unless the pair failed a filter there: a
/// bullet that is switched on at the gun has not flown there from where it was parked.
std::optional<PerRole<std::uint32_t>> rowsSweptFrom(const Recording& recording, Filters filters,
                                                    std::size_t frame, const PerRole<std::uint32_t>& rows);

/// Makes a recording with the scene as frame 0. If any box has `previous`, there is also a frame −1, and box
/// i of n has row i in frame 0 and row n + i in frame −1.
Recording framesOf(const Scene& scene);

/// The first camera fit: all boxes for a level (one frame, more than two boxes), otherwise the pair.
Fit openingFit(const Recording& recording);

/// The scene with every box but A and B removed.
Scene pairAlone(Scene scene);

} // namespace hitscope
