#pragma once

#include "ui/picture/stage/stage.h"

// These functions find what is under the pointer. Positions are in the stage's pixels.

namespace hitscope {

/// A press is still a click while the pointer has moved no further than this.
inline constexpr double clickSlack = 4;

bool isOnOpponent(const Stage& stage, QPointF position);
/// The group whose entry in the legend is at a point, as an index into World::groups.
std::optional<std::size_t> groupAt(const Stage& stage, QPointF position);

std::optional<Handle> handleAt(const Stage& stage, QPointF position);

/// The nearest box, or the inner one where a box lies within the other.
std::optional<Role> boxAt(const Stage& stage, Shape shape, QPointF position);

/// The coordinate on `axis` at which the line through `anchor` passes closest to the pointer.
double coordinateUnder(const Projection& projection, const Vector& anchor, Axis axis, QPointF position);

/// The scene index of the crowd member under the pointer: the nearest, or the inner one of nested boxes. If A
/// or B is there too, it returns nothing, unless the scene is flat and the crowd member is smaller.
std::optional<std::size_t> crowdMemberAt(const Stage& stage, Shape shape, QPointF position);

} // namespace hitscope
