#pragma once

#include "ui/document/workspace.h"

class QKeyEvent;

namespace hitscope {

/// Moves a shape one step toward an end of the axis, or ten with Shift. The repeats of a key that is held are
/// one undo step.
void nudge(Document& document, const ViewState& view, Role role, Axis axis, End toward, const QKeyEvent& key);

} // namespace hitscope
