#pragma once

#include "core/formats/result.h"
#include "core/rules/setup.h"
#include "core/scene/camera.h"

#include <optional>

namespace hitscope {

/// What the user has asked for in place of what a file states.
struct SetupOverrides {
    /// A null rule keeps the file's rule.
    const Rule* rule = nullptr;
    std::optional<Touch> touch{};
    std::optional<Method> method{};
    std::optional<Shape> shape{};
    std::optional<AxisSet> axes{};
    std::optional<Up> up{};
    std::optional<Filters> filters{};

    /// Applies the overrides. Returns a problem that names the flag if the resulting rule would ignore the
    /// given touch setting or method.
    [[nodiscard]] Failure applyTo(Setup& setup, Up& fileUp) const;
};

} // namespace hitscope
