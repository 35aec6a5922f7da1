#pragma once

#include "core/rules/names.h"

namespace hitscope {

/// What draws a stage's shapes.
enum class Backend { Painter, Qt3D };
template <>
inline constexpr std::array enumIds<Backend>{"painter", "qt3d"};

/// What draws the window's view. It is the painter only in a build with HITSCOPE_QT3D off.
inline constexpr Backend liveBackend = HITSCOPE_QT3D ? Backend::Qt3D : Backend::Painter;

} // namespace hitscope
