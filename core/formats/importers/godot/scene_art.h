#pragma once

#include "core/formats/importers/godot/scene_file.h"
#include "core/formats/importers/godot/world.h"

namespace hitscope::importers::godot {

/// The sprites and tiles of a flat scene.
class SceneArt {
public:
    SceneArt(SceneFile& scene, World& world) : m_scene(scene), m_world(world) {}

    /// The layers as the nodes are posed now, from back to front. `seconds` is the time since the clip began.
    std::vector<Shared<ArtLayer>> layers(double seconds);

private:
    struct Drawn {
        std::int64_t zIndex = 0;
        Shared<ArtLayer> layer;
    };

    /// What a node hands down to its children.
    struct Inherited {
        Tint tint{};
        std::int64_t zIndex = 0;
    };

    /// One animation of a SpriteFrames resource.
    struct Reel {
        std::vector<std::optional<Texture>> frames;
        double framesPerSecond = 0;
        bool loops = true;
    };

    void visit(const Node& node, Inherited inherited, std::vector<Drawn>& drawn);
    std::vector<Drawn> draw(const Node& node, const Inherited& inherited);
    std::vector<Drawn> drawTiles(const TileMap& map, const Transform& transform, const Inherited& inherited);
    /// The pieces of a sprite's frame, which are all of the frame's size.
    std::vector<Texture> piecesOfSprite(const Node& node);
    std::optional<Texture> frameOfAnimatedSprite(const Node& node);
    Reel readReel(const Resource& spriteFrames, const QString& name);

    SceneFile& m_scene;
    World& m_world;
    double m_seconds = 0;
    /// What each node that the clip leaves alone has drawn.
    std::unordered_map<const Node*, std::vector<Drawn>> m_still;
    std::map<std::pair<const Section*, QString>, Reel> m_reels;
};

} // namespace hitscope::importers::godot
