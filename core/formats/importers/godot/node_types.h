#pragma once

#include "core/formats/importers/godot/node_tree.h"

namespace hitscope::importers::godot {

/// A node passes its transform on only to children of the same space.
enum class Space { None, Flat, Solid };

/// Nothing if neither the node's type nor its properties tell.
std::optional<Space> spaceOf(const Node& node);

bool isShapeNode(const Node& node);
/// Whether it is an area or a physics body, which owns the shapes right under it.
bool isBody(const Node& node);
/// Whether it collides, or may, by something other than a shape node.
bool isOtherCollider(const Node& node);
/// Whether it is a Control that its parent arranges.
bool isLaidOut(const Node& node);

} // namespace hitscope::importers::godot
