#pragma once

#include "core/formats/result.h"
#include "core/rules/setup.h"
#include "core/scene/camera.h"

#include <optional>

namespace hitscope {

/// What the user has asked for in place of what a file states.
struct SetupOverrides {
    /// Null to keep the file's.
    const Rule* rule = nullptr;
    std::optional<Touch> touch{};
    std::optional<Method> method{};
    std::optional<Shape> shape{};
    std::optional<AxisSet> axes{};
    std::optional<Up> up{};

    /// A problem, which names its flag, if the resulting rule has no use for a touch setting or a method.
    [[nodiscard]] Failure applyTo(Setup& setup, Up& fileUp) const;
};

} // namespace hitscope
