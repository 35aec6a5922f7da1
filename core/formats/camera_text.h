#pragma once

#include "core/formats/result.h"
#include "core/scene/camera.h"

namespace hitscope {

/// Parses "front", "top", "side" or "YAW,PITCH" in degrees. "3d" gives no angles, which means automatic.
Result<std::optional<Angles>> readAngles(const QString& text);
QString anglesText(const std::optional<Angles>& angles);

/// What is wrong with a camera's numbers, if anything.
Failure checkCamera(const Camera& camera);

} // namespace hitscope
