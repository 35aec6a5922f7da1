#pragma once

#include "core/rules/verdict.h"

namespace hitscope {

bool fitsInt32(const Decimal& value);

/// Every field of `box` that `rule` refuses.
std::vector<BoxError> findErrors(const Rule& rule, const Box& box, Role role);

/// The ends that `rule` compares, after its conversions and rounding. The box must have no errors.
Interval<Decimal> ruleEnds(const Rule& rule, const Box& box, Axis axis);

/// The engine's reason, if it has one on this axis, for never letting the box hit.
std::optional<Veto> findVeto(const Rule& rule, const Box& box, Role role, Axis axis);

} // namespace hitscope
