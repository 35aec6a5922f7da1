#pragma once

#include "core/rules/verdict.h"
#include "core/scene/scene.h"

namespace hitscope {

struct NearMiss {
    /// The missed box's index in Scene::boxes.
    std::size_t index = 0;
    Verdict verdict;
};

/// Up to `count` boxes that miss the one at `index`, the nearest first. Filtered pairs are left out.
std::vector<NearMiss> nearestMisses(const Scene& scene, std::size_t index, std::size_t count);

} // namespace hitscope
