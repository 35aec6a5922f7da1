#pragma once

#include "ui/text/term_wording.h"

namespace hitscope {

/// Returns a format whose rounding keeps the four ends of an axis distinct and in order.
NumberFormat endsFormat(const AxisEvidence& axis, Digits digits);

/// The method's clauses with their numbers, and the engine's veto if it has one.
std::vector<CardRow> axisRows(const AxisEvidence& axis, Digits digits);

} // namespace hitscope
