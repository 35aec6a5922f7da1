#pragma once

#include "core/formats/importers/godot/node_tree.h"

namespace hitscope::importers::godot {

/// A node passes its transform on only to children of the same space.
enum class Space { None, Flat, Solid };

/// The node's space. Returns nothing if neither its type nor its properties tell.
std::optional<Space> spaceOf(const Node& node);

bool isShapeNode(const Node& node);
/// Whether the node is an area or a physics body, which owns the shapes right under it.
bool isBody(const Node& node);
/// Whether the node collides, or may, by something other than a shape node.
bool isOtherCollider(const Node& node);
/// Whether the node is a Control that its parent container arranges.
bool isLaidOut(const Node& node);

} // namespace hitscope::importers::godot
