#pragma once

#include "core/scene/frame_walk.h"

// Shares the frames of a long recording among threads. This header is not installed.

namespace hitscope {

/// Takes the entry with this index in ChangeLog::frames, and returns false to end the walk.
using FrameSink = std::function<bool(const ChangeLog&, std::size_t)>;

/// Passes every frame from `first` on to `sink`, in order, unless `keepGoing` returns false. Both are called
/// only on the caller's thread, and no other thread is left running afterwards.
void walkFrames(const ScanSource& source, std::size_t first, const std::function<bool()>& keepGoing,
                const FrameSink& sink);

} // namespace hitscope
