#pragma once

#include "core/rules/rule.h"

namespace hitscope {

enum class Shape { Box, Sphere };

/// Everything besides the two boxes that a verdict depends on.
struct Setup {
    const Rule* rule = &integerRule();
    /// Lies dormant under a rule that has its own.
    Touch touch = Touch::Hit;
    /// Lies dormant under a rule that is not exact.
    Method method = Method::Endpoints;
    Shape shape = Shape::Box;
    /// Without it, the axes that both boxes have.
    std::optional<AxisSet> axes{};

    Touch touchInForce() const { return rule->touch.value_or(touch); }
    Method methodInForce() const { return rule->isExact() ? method : Method::MinMax; }
    bool operator==(const Setup&) const = default;
};

} // namespace hitscope
