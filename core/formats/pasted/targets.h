#pragma once

#include "core/formats/pasted/tokens.h"

#include <span>

namespace hitscope::pasted {

/// Sets Entry::isTarget throughout the entries that were parsed from these tokens.
void markTargets(Entries& entries, std::span<const Token> tokens);

} // namespace hitscope::pasted
