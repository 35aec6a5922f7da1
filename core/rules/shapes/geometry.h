#pragma once

#include "core/geometry/box.h"
#include "core/geometry/orientation.h"
#include "core/rules/shapes/polygon.h"

#include <variant>

namespace hitscope {

// The shapes that a collider can have, exactly as they were given. Any may be invalid; `judge` says why.

/// A box that is turned or sheared about its centre.
struct TurnedBox {
    Box box;
    Orientation orientation{};

    bool operator==(const TurnedBox&) const = default;
};

/// A sphere, or if flat a circle. With radius 0 it is a point.
struct SphereShape {
    Vector center;
    double radius = 0;
    /// A flat shape has no z, and its z coordinates are 0.
    bool flat = false;

    bool operator==(const SphereShape&) const = default;
};

/// All the points within `radius` of the segment between two ends. With radius 0 it is that segment.
struct CapsuleShape {
    Vector from;
    Vector to;
    double radius = 0;
    bool flat = false;

    bool operator==(const CapsuleShape&) const = default;
};

/// Any one shape. `std::get`, `std::get_if` and `std::visit` work on it. Its members are not inline, because
/// every file that copies a variant takes long to compile.
struct Geometry : std::variant<Box, TurnedBox, SphereShape, CapsuleShape, PolygonShape> {
    Geometry();
    Geometry(const Box& box);
    Geometry(const TurnedBox& turned);
    Geometry(const SphereShape& sphere);
    Geometry(const CapsuleShape& capsule);
    Geometry(PolygonShape polygon);
    Geometry(const Geometry& other);
    Geometry(Geometry&& other) noexcept;
    Geometry& operator=(const Geometry& other);
    Geometry& operator=(Geometry&& other) noexcept;
    ~Geometry();
};

bool operator==(const Geometry& a, const Geometry& b);

/// What people call a shape. A radius of 0 makes a point or a segment.
enum class Primitive { Box, Point, Circle, Sphere, Segment, Capsule, Polygon, Chain };

Primitive primitiveOf(const Geometry& geometry);
bool isFlat(const Geometry& geometry);
inline AxisSet axesOf(const Geometry& geometry) {
    return isFlat(geometry) ? AxisSet::xy() : AxisSet::xyz();
}
/// The box itself, or a turned box before it is turned. Null for any other shape.
const Box* boxOf(const Geometry& geometry);
/// Whether this is a box whose edges run along x, y and z. A quarter turn leaves a box so.
bool isAxisAligned(const Geometry& geometry);
/// Whether every number is finite. Only such a shape can be shown, edited or saved.
bool hasFiniteNumbers(const Geometry& geometry);

/// A plain box as it is. For any other shape, its bounding box as min and max, rounded to doubles.
Box boundingBox(const Geometry& geometry);

/// Returns no value for a Box, which its owner holds itself.
inline Shared<Geometry> sharedUnlessPlain(Geometry geometry) {
    return std::holds_alternative<Box>(geometry) ? Shared<Geometry>() : Shared<Geometry>(std::move(geometry));
}

} // namespace hitscope
