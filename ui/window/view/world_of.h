#pragma once

#include "ui/document/session.h"
#include "ui/picture/stage/world.h"
#include "ui/picture/theme.h"

namespace hitscope {

/// The world around the session's pair, in the current frame. It is good until the document's scene changes.
World worldOf(const Session& session, const Theme& theme);

/// The current frame's number, and any disagreement of the pair in it.
QString frameSentence(const Session& session);

/// The bounds of A and of B in frames taken from all over a replay.
std::vector<Bounds> placesOfPair(const Replay& replay);

} // namespace hitscope
