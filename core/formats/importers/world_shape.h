#pragma once

#include "core/formats/importers/transform.h"
#include "core/geometry/box_bounds.h"
#include "core/scene/recording.h"

namespace hitscope::importers {

/// A shape where it stands in the world.
struct WorldShape {
    Geometry geometry;
    /// The geometry only stands in for a shape that Hitscope does not have.
    bool approximate = false;

    WorldShape movedBy(const Triple& offset) const;
    WorldShape asStandIn() const { return {geometry, true}; }
    /// Sets a row's geometry, and marks it if it is a stand-in. The row keeps its filter.
    void giveTo(Row& row) const;
};

/// How precise the engine is that a file is for.
enum class Precision {
    Exact,
    /// Digits that have passed through a sine are cut to six decimals, and scales within 0.01% count as
    /// equal. The engine has no more digits than that, and its editor saves scales such as 0.999999.
    Float32,
};

/// Puts shapes into the world through one transform. A shape that the transform distorts into no kind of
/// Geometry, such as a stretched circle, becomes a close convex stand-in.
///
/// Numbers stay exact where the transform only shifts, scales, flips and turns by quarters.
struct ShapePlacer {
    Transform transform;
    AxisSet axes = AxisSet::xy();
    /// The form in which a plain box is given.
    Form form = Form::CenterSize;
    Precision precision = Precision::Float32;

    /// A placer for shapes whose origin is at `point` of this one's.
    ShapePlacer at(const Triple& point) const { return within(Transform::shift(point)); }
    ShapePlacer within(const Transform& inner) const { return {transform * inner, axes, form, precision}; }

    // These are centred on the origin.
    WorldShape box(const Triple& size) const;
    /// A circle or a sphere, and with radius 0 a point.
    WorldShape ball(const Decimal& radius) const;
    WorldShape ellipse(const Decimal& width, const Decimal& height) const;
    /// `length` is the distance between the centres of the caps.
    WorldShape capsule(Axis along, const Decimal& length, const Decimal& radius) const;
    /// Whichever is smaller of the box and the capsule around a cylinder.
    WorldShape cylinder(Axis along, const Decimal& height, const Decimal& radius) const;

    WorldShape segment(const Triple& from, const Triple& to) const;

    // These need at least one point.
    /// An upright rectangle becomes a plain box. A polygon that crosses itself gives its hull as a stand-in.
    WorldShape polygon(const std::vector<Triple>& points) const;
    /// The convex hull, which is a stand-in unless the points go round it. In 3D it is a box around them.
    WorldShape hull(const std::vector<Triple>& points) const;
    /// An open chain of segments. One that is past the limit of vertices comes in several parts.
    std::vector<WorldShape> chain(const std::vector<Triple>& points) const;
};

} // namespace hitscope::importers
