#pragma once

#include "core/formats/importers/godot/shape_resources.h"

namespace hitscope::importers::godot {

/// The space in which a collider node collides. Returns nothing if the files do not tell.
std::optional<Space> colliderSpaceOf(const Node& node, Project& project);

/// The shapes of any collider node but a tile map. `placer` has the node's world transform.
Shapes shapesOfNode(const Node& node, const ShapePlacer& placer, Project& project);

} // namespace hitscope::importers::godot
