#pragma once

#include "ui/text/term_wording.h"

namespace hitscope {

/// Returns a format whose rounding keeps the four ends of an axis distinct and in order.
NumberFormat endsFormat(const AxisEvidence& axis, Digits digits);

/// The method's clauses with their numbers or symbols, and the engine's veto if it has one.
std::vector<CardRow> axisRows(Axis along, const AxisEvidence& axis, Digits digits, const Notation& notation);

} // namespace hitscope
