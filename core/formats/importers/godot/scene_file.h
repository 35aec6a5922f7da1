#pragma once

#include "core/formats/importers/godot/tile_map.h"

namespace hitscope::importers::godot {

/// A scene with everything that it refers to: its nodes, with instances and scene tiles, and its tile maps.
struct SceneFile {
    /// `project` must have a scene as its main file.
    explicit SceneFile(Project& ofScene);

    Project& project;
    Import& import;
    NodeTree tree;
    Textures textures;
    /// A map whose tile set is absent or could not be read has no entry.
    std::unordered_map<const Node*, TileMap> tileMaps;

    /// How many colliders a collider node has, with one for any node that is no tile map.
    std::size_t colliderCountOf(const Node& node) const;
};

} // namespace hitscope::importers::godot
