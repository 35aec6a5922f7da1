#pragma once

#include "ui/picture/stage/stage.h"

// What is under the pointer. Positions are in the stage's pixels.

namespace hitscope {

std::optional<Handle> handleAt(const Stage& stage, QPointF position);

/// The nearest box, or the inner one where a box lies within the other.
std::optional<Role> boxAt(const Stage& stage, Shape shape, QPointF position);

/// The coordinate on `axis` at which the line through `anchor` passes closest to the pointer.
double coordinateUnder(const Projection& projection, const Vector& anchor, Axis axis, QPointF position);

/// The scene's index of the faint box that a click means: the nearest, or the inner one where one lies
/// within another. A or B is meant instead, unless the scene is flat and the faint box smaller.
std::optional<std::size_t> crowdMemberAt(const Stage& stage, Shape shape, QPointF position);

} // namespace hitscope
