#pragma once

#include "core/rules/names.h"

namespace hitscope {

/// What draws a stage's shapes.
enum class Backend { Painter, Qt3D };
template <>
inline constexpr std::array enumIds<Backend>{"painter", "qt3d"};

} // namespace hitscope
