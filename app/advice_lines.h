#pragma once

#include "core/scene/pair_report.h"

#include <QStringList>

// The advice that the window gives with buttons, put as flags to try.

namespace hitscope {

/// Throws a Problem for a pair that cannot be judged at all, and names the flag that would help.
void refuseConflict(const PairReport& report);

/// The advice on a verdict, one line a piece. A line ends with the flag to try, where there is one.
QStringList adviceLines(const PairReport& report);

} // namespace hitscope
