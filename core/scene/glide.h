#pragma once

#include "core/scene/scene.h"

namespace hitscope {

/// `count` scenes, at least two, in which B goes evenly from where it is to `target`. Under a whole-number
/// rule every step is whole. Both boxes must be finite and have the same axes.
std::vector<Scene> glide(const Scene& scene, const Box& target, int count);

/// Like glide, for any shape. canSweep must hold for B and `target`.
std::vector<Scene> glideShape(const Scene& scene, const Geometry& target, int count);

} // namespace hitscope
