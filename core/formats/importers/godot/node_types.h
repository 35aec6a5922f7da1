#pragma once

#include "core/formats/importers/godot/node_tree.h"

namespace hitscope::importers::godot {

/// The node's space. Returns nothing if it has no place, or if neither its type nor its properties tell.
std::optional<Space> spaceOf(const Node& node);
/// A node passes its transform on only to children of its own space, and a plain Node to none.
bool passesTransformOn(const Node& node, Space space);

inline AxisSet axesOf(Space space) {
    return space == Space::Flat ? AxisSet::xy() : AxisSet::xyz();
}

/// Whether the node's type, less any "2D" or "3D", is one of `families`. Godot 3's 3D types have no suffix.
bool isOfFamily(const Node& node, std::initializer_list<QStringView> families);

/// Whether the node gives its parent a shape, as a CollisionShape or a CollisionPolygon does.
bool isShapeNode(const Node& node);
/// Whether a CollisionPolygon has points, or any other node a shape resource.
bool hasShapeSet(const Node& node);
bool isTileMap(const Node& node);
bool isCast(const Node& node);
bool isViewport(const Node& node);
/// Whether the node is an area or a physics body, which owns the shapes right under it.
bool isBody(const Node& node);
/// For a CSG node that is a part of something that collides: the root of its CSG tree. Otherwise null.
const Node* collidingCsgRoot(const Node& node);
/// Whether the node itself has collision shapes, or may have.
bool isCollider(const Node& node);
/// Whether the node is a Control that its parent container arranges.
bool isLaidOut(const Node& node);

} // namespace hitscope::importers::godot
