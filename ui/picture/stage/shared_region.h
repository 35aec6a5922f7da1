#pragma once

#include "ui/picture/stage/builder.h"

namespace hitscope {

/// The outlines in the picture of what A and B share, one for each two pieces that meet. They are found by
/// clipping a wire frame of each to the other, so a sliver of two round shapes may be missed. `pole` is the
/// direction in which a sphere's wires converge. Both shapes must be valid and placed.
std::vector<QPolygonF> sharedOutlines(const StageBuilder& builder, const Vector& pole);

} // namespace hitscope
