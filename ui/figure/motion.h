#pragma once

#include "ui/figure/options.h"

namespace hitscope {

/// One scene for each frame of the options' motion. The first is `scene` itself. Each is judged on its own,
/// so its verdict is true of what it draws. Throws a Problem for a motion that the scene cannot make.
std::vector<Scene> scenesInMotion(const Scene& scene, const FigureOptions& options);

} // namespace hitscope
