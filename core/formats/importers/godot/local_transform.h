#pragma once

#include "core/formats/importers/godot/node_types.h"
#include "core/formats/importers/transform.h"

namespace hitscope::importers::godot {

/// From the node to its parent. A problem says why the file alone does not give it; damage is thrown.
Result<Transform> localTransform(const Node& node, Space space);

/// A child's transform in the world. Turns that add up to quarter turns come out exact.
Transform composed(const Transform& parent, const Transform& local);

} // namespace hitscope::importers::godot
