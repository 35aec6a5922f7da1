#pragma once

#include "core/geometry/vector.h"

// Each counts the pairs that meet or touch, building its own structures as it goes.

namespace hitscope::bench {

std::size_t countWithCgal(const std::vector<Bounds>& boxes, int cutoff);
std::size_t countWithRtree(const std::vector<Bounds>& boxes);

} // namespace hitscope::bench
