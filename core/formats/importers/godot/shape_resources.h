#pragma once

#include "core/formats/importers/godot/node_types.h"

namespace hitscope::importers::godot {

/// All that lies behind a line or a plane, as a world boundary does.
struct HalfSpace {
    Triple point;
    /// A unit vector that points out of it.
    Vector normal;

    /// A box that is the same as the half-space within `scene`.
    WorldShape boxCovering(const Bounds& scene, AxisSet axes) const;
};

/// What one node or one resource puts into the world.
struct Shapes {
    std::vector<WorldShape> parts{};
    std::optional<HalfSpace> boundary{};
    /// The kind under which it is listed as skipped, if Hitscope has nothing to show for it.
    QString skippedAs{};
    ShapeClass shapeClass = ShapeClass::Convex;
};

/// The space of a shape's type, such as "CircleShape2D".
inline Space spaceOfShape(const QString& type) {
    return type.endsWith(u"2D") ? Space::Flat : Space::Solid;
}

/// A ConvexPolygonShape2D may be given concave points. A tile map cuts it into pieces; elsewhere it stays
/// one.
enum class Concavity { Ignored, Kept };

/// Reads a shape resource. `user` is the node whose tracks, such as "shape:size", may change it.
Shapes shapesOf(const Resource& shape, const Node* user, const ShapePlacer& placer, Concavity concavity,
                Import& import);

} // namespace hitscope::importers::godot
