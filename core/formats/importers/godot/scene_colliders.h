#pragma once

#include "core/formats/importers/godot/node_shapes.h"
#include "core/formats/importers/godot/scene_file.h"
#include "core/formats/importers/godot/world.h"

#include <bitset>

namespace hitscope::importers::godot {

/// The ways in which a clip may switch an attack on: the shape is enabled, the area is monitoring, is
/// monitorable or is on a layer, and there is a shape at all.
using Switches = std::bitset<5>;

/// Turns the collider nodes of one space into rows, frame by frame.
class SceneColliders {
public:
    /// `prefix` goes before every name. The scene's clip must have been chosen, and not yet played.
    SceneColliders(SceneFile& scene, World& world, Space space, const std::string& prefix);

    /// Adds the rows of the nodes as they are posed now. Call it for each frame, from 0. A node that the clip
    /// leaves alone gets its rows once, as those of `stillFrame`.
    void add(std::int64_t frame, std::int64_t stillFrame);

    /// The bounds of the colliders in the frame last added, if there are any. World boundaries have none.
    std::optional<Bounds> bounds() const;
    /// Call this after the last frame. It gives each world boundary a box that reaches past `scene`, and
    /// lists the nodes that gave no row as skipped.
    void finish(const Bounds& scene);

    /// The startup, active and recovery of the areas that the clip switches on.
    MoveData timing(std::int64_t frames) const;
    bool hasRows() const { return std::ranges::any_of(m_sources, &Source::hasRows); }
    /// The indices of the rows that are no tiles.
    const std::vector<std::uint32_t>& placedRows() const { return m_placedRows; }

private:
    /// A collider node, and what the frames so far have shown of it.
    struct Source {
        const Node* node = nullptr;
        std::string path;
        Switches saved;
        /// For an animated node, its switches in each frame.
        std::vector<Switches> switches{};
        bool hasRows = false;
        QString skippedAs{};
    };

    void addNode(Source& source, std::int64_t frame);
    void addShapes(Source& source, Shapes shapes, const Row& base);
    void addTiles(const Source& source, const TileMap& map, const Transform& transform, const Row& base);
    Row rowFor(const Node& node, const LayerAndMask& bits, ShapeClass shapeClass, Row row);
    std::uint32_t nameFor(const Source& source, const std::string& name);
    std::uint32_t bodyOf(const Node& node);

    SceneFile& m_scene;
    Import& m_import;
    World& m_world;
    Space m_space;
    std::string m_prefix;
    Owners m_owners;
    std::vector<Source> m_sources;
    /// The texts of names that come back in every frame, and those of bodies.
    std::map<std::pair<const Node*, std::string>, std::uint32_t> m_names;
    std::unordered_map<const Node*, std::uint32_t> m_bodies;
    std::vector<std::uint32_t> m_placedRows;
    std::vector<std::pair<std::size_t, HalfSpace>> m_boundaries;
    std::optional<Bounds> m_stillBounds;
    std::optional<Bounds> m_animatedBounds;
};

} // namespace hitscope::importers::godot
