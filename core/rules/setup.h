#pragma once

#include "core/rules/rule.h"

namespace hitscope {

enum class Shape { Box, Sphere };

/// Everything besides the two boxes that a verdict depends on.
struct Setup {
    const Rule* rule = &integerRule();
    /// Ignored under a rule that has its own touch setting; see touchInForce().
    Touch touch = Touch::Hit;
    /// Ignored under a rule that is not exact; see methodInForce().
    Method method = Method::Endpoints;
    Shape shape = Shape::Box;
    /// The axes to test. If unset, the axes that both boxes have are tested.
    std::optional<AxisSet> axes{};

    Touch touchInForce() const { return rule->touch.value_or(touch); }
    Method methodInForce() const { return rule->isExact() ? method : Method::MinMax; }
    bool operator==(const Setup&) const = default;
};

} // namespace hitscope
