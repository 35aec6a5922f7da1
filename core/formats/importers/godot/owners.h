#pragma once

#include "core/formats/importers/godot/node_types.h"

namespace hitscope::importers::godot {

/// The node whose layers and kind apply to a collider node: its parent, the root of its CSG tree, or itself.
const Node& ownerOf(const Node& collider);

/// Whether a collider node takes part in the physics, as the scene or the current frame has it.
bool isEnabled(const Node& collider);
/// Whether Godot 4 takes an area or a body out of the physics because it is not processed.
bool isSuspended(const Node& owner);

/// The names of the owner's collision signals that are connected.
std::vector<std::string> collisionSignalsOf(const Node& owner);

struct LayerAndMask {
    std::uint32_t layer = 1;
    std::uint32_t mask = 1;
};

LayerAndMask layerAndMaskOf(const Node& owner);

/// The areas and bodies of one scene, as the engine's filters see them.
class Owners {
public:
    /// `prefix` goes before every name.
    Owners(const NodeTree& tree, Project& project, Space space, std::string prefix);

    /// The filter of one of the owner's colliders, without `enabled`.
    Filtering filteringOf(const Node& owner, const LayerAndMask& bits, ShapeClass shapeClass);

private:
    void shortenNames(const std::vector<const Node*>& owners);

    Project& m_project;
    Space m_space;
    std::string m_prefix;
    std::unordered_map<const Node*, std::string> m_names;
    /// How many collider nodes each owner has. A tile map counts as several.
    std::unordered_map<const Node*, int> m_shapeCounts;
    /// The object that was last made for each owner, which its other colliders and frames share.
    std::unordered_map<const Node*, Shared<PhysicsObject>> m_objects;
};

} // namespace hitscope::importers::godot
