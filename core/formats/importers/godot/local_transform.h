#pragma once

#include "core/formats/importers/godot/node_types.h"
#include "core/formats/importers/transform.h"

namespace hitscope::importers::godot {

/// Reads a Transform2D or a Transform3D.
Transform matrixOf(const Entry& entry, Space space);

/// The transform from the node to its parent. If the file alone does not determine it, the returned problem
/// says why. A malformed value throws a Problem.
Result<Transform> localTransform(const Node& node, Space space);

/// A child's transform in the world. Turns that add up to quarter turns come out exact.
Transform composed(const Transform& parent, const Transform& local);

} // namespace hitscope::importers::godot
