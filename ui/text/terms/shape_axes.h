#pragma once

#include "core/rules/verdict.h"
#include "ui/text/notation.h"
#include "ui/text/numbers.h"

namespace hitscope {

/// Names an axis of the `shapes` term: "A's own height", or "the line through the closest points".
QString axisName(const Verdict& verdict, const TestedAxis& axis);

/// "gap 2", "overlap 3", "touching" or "only touching".
QString overlapText(const Verdict& verdict, const TestedAxis& axis, Digits digits,
                    const Notation& notation = {});

/// Whether the two shadows on the axis meet, under the verdict's touch setting.
bool shadowsMeet(const Verdict& verdict, const TestedAxis& axis);

/// Both shadows in scene coordinates. A's end minus B's start is exactly the axis's overlap.
PerRole<Interval<Decimal>> shadowEnds(const Verdict& verdict, const TestedAxis& axis);

} // namespace hitscope
