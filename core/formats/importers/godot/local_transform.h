#pragma once

#include "core/formats/importers/godot/node_types.h"
#include "core/formats/importers/transform.h"

namespace hitscope::importers::godot {

/// Reads a Transform2D or a Transform3D.
Transform matrixOf(const Entry& entry, Space space);

struct Place {
    Transform transform;
    /// Why the transform may be wrong, if the files alone do not determine it.
    std::optional<Problem> doubt{};
};

/// Where the node stands in its parent. A malformed value throws a Problem.
Place localPlace(const Node& node, Space space);

/// A child's transform in the world. Turns that add up to quarter turns come out exact.
Transform composed(const Transform& parent, const Transform& local);

} // namespace hitscope::importers::godot
