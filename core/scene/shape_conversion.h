#pragma once

#include "core/rules/decimal.h"
#include "core/rules/shapes/geometry.h"

// New shapes that are made after the pattern of a finite one. Their numbers are as short as its own.
// This header is not installed.

namespace hitscope {

/// A shape of another kind that fills about the same bounds, and keeps the ends or vertices where it can.
/// It is flat if `shape` is, whether Circle or Sphere is asked for, and polygons and chains are always flat.
/// What is made from a point is about half as large as `neighbour`.
Geometry convertedShape(const Geometry& shape, Primitive kind, const Geometry& neighbour);

/// A plain box as large as the shape's bounds, about one unit beyond them along +x.
Box boxBeside(const Geometry& shape);

} // namespace hitscope
