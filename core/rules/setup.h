#pragma once

#include "core/rules/rule.h"

namespace hitscope {

enum class Shape { Box, Sphere };

/// Which filter terms count.
enum class Filters {
    /// All but `bodies`, which is only a remark: a scan skips parts of one body, yet they can hit. Files of
    /// format version 1 mean this.
    ExceptBodies,
    All,
    None,
};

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
    Filters filters = Filters::ExceptBodies;

    Touch touchInForce() const { return rule->touch.value_or(touch); }
    /// What touching counts as for the `shapes` term. An engine that compares last pixels lets it miss.
    Touch touchForShapes() const { return rule->highEnd == HighEnd::Edge ? touchInForce() : Touch::Miss; }
    Method methodInForce() const { return rule->isExact() ? method : Method::MinMax; }
    bool operator==(const Setup&) const = default;
};

} // namespace hitscope
