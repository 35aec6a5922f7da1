#pragma once

#include "ui/document/messages.h"

namespace hitscope {

/// Tells a newcomer what the window can take. Only the first three calls do so, counted across runs.
void offerHint(Messages& messages);
/// The hint is never offered again.
void retireHint();

} // namespace hitscope
