#pragma once

#include "core/formats/result.h"
#include "core/scene/scene.h"
#include "ui/lessons/question.h"

#include <algorithm>

namespace hitscope {

/// The point of `a` that is nearest to the centre of `b`. An engine's rule may leave the ends of `a`
/// reversed, which std::clamp does not allow.
template <class Number>
Number nearestToCenter(const Interval<Number>& a, const Interval<Number>& b) {
    return std::max(a.lo, std::min(b.center(), a.hi));
}

/// Reads what follows `number:` in a step: a plain number, or a quantity of the scene such as "x gap", which
/// may be followed by "= 3" to have it checked.
Result<Question> numberQuestion(const QString& setting, const Scene& scene);

} // namespace hitscope
