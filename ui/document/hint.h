#pragma once

#include "ui/document/messages.h"

namespace hitscope {

/// Tells a newcomer what the window can take. It does so at the first three calls, on any run.
void offerHint(Messages& messages);
/// The hint is never offered again.
void retireHint();

} // namespace hitscope
