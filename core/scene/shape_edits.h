#pragma once

#include "core/rules/shapes/geometry.h"
#include "core/scene/box_edits.h"

#include <vector>

// Edits of shapes whose numbers are finite. Like those of boxes they are worked out on paper values, so they
// do not drift. On a plain box, each is the edit of that name in box_edits.h. This header is not installed.

namespace hitscope {

/// A sphere's centre, a capsule's two ends or a polygon's vertices. A box has none.
std::vector<Vector> pointsOf(const Geometry& shape);
/// Takes as many points as pointsOf gives, or for a polygon any number.
Geometry withPoints(Geometry shape, std::vector<Vector> points);
Geometry withPoint(const Geometry& shape, std::size_t index, const Vector& point);
/// The centre and the half-sizes of the shape's bounding box.
PerAxis<Decimal> middleOf(const Geometry& shape);
PerAxis<Decimal> halfBoundsOf(const Geometry& shape);

/// The radius of a sphere or a capsule.
std::optional<double> radiusOf(const Geometry& shape);
Geometry withRadius(Geometry shape, double radius);

/// Replaces what boxOf gives, and keeps any turn.
Geometry withBox(Geometry shape, const Box& box);

/// The angles as they were given. Those of a quaternion or a matrix are rounded to a millionth of a degree.
Vector shownDegrees(const Orientation& orientation);
/// The box with its turn spelled as shownDegrees. The scale of a matrix goes into its size, and shear is
/// lost.
TurnedBox inDegrees(const TurnedBox& turned);
/// The box inDegrees, with one of its angles replaced.
TurnedBox withAngle(const TurnedBox& turned, Axis axis, double degrees);

/// A flat shape does not move along z.
Geometry movedShape(const Geometry& shape, Axis axis, const Decimal& distance);
Geometry mirroredShape(const Geometry& shape, AxisSet axes, const PerAxis<Decimal>& point);
/// The shape with a z: a box gets a depth, and a circle becomes a sphere. A polygon cannot have one.
std::optional<Geometry> withDepth(Geometry shape);

/// The polygon with a new vertex after `index`: halfway to the next, or beyond the end of a chain.
PolygonShape withVertexAfter(const PolygonShape& polygon, std::size_t index);
PolygonShape withoutVertex(const PolygonShape& polygon, std::size_t index);

/// Where a drag leaves `shape`: with its bounds on a face of the neighbour's if one is near and neither is
/// turned, else on round numbers. Only a plain box has faces to drag; any other shape moves as a whole.
Geometry draggedShape(const Geometry& shape, const Drag& drag, const Geometry& neighbour, const Rule& rule);
/// Drags one of pointsOf along each of these axes, to round numbers.
Geometry draggedPoint(const Geometry& shape, std::size_t index, const std::vector<Drag>& drags,
                      const Rule& rule);
/// Drags a radius outward, to a round number above 0.
Geometry draggedRadius(const Geometry& shape, const Drag& drag, const Rule& rule);
/// Drags both faces across one of the box's own axes outward, to a round size. The centre stays.
TurnedBox draggedSize(const TurnedBox& turned, const Drag& drag, const Rule& rule);
/// Turns one angle further by about `degrees`: to a multiple of 15 if one is near, else to a whole number.
TurnedBox draggedAngle(const TurnedBox& turned, Axis axis, double degrees);

} // namespace hitscope
