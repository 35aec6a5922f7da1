#include "core/formats/importers/godot/scene_art.h"

#include "core/formats/importers/godot/properties.h"

#include <algorithm>

namespace hitscope::importers::godot {
namespace {

/// From a frame's top left corner to its sprite node. A flip mirrors the picture alone, and no child.
Transform frameToNode(const Node& sprite, const Texture& frame) {
    Transform transform = Transform::shift(tripleIn(sprite, "offset", {}));
    const bool isCentered = flagOf(sprite, "centered", true);
    for (const auto& [axis, size, key] :
         {std::tuple(Axis::X, frame.width, "flip_h"), std::tuple(Axis::Y, frame.height, "flip_v")}) {
        const bool flips = flagOf(sprite, key, false);
        transform.origin[axis] =
            transform.origin[axis] + Decimal::paper((flips ? size : 0) - (isCentered ? size / 2 : 0));
        transform.columns[axis][axis] = Decimal(flips ? -1 : 1);
    }
    return transform;
}

} // namespace

std::vector<Shared<ArtLayer>> SceneArt::layers(double seconds) {
    m_seconds = seconds;
    std::vector<Drawn> drawn;
    visit(m_scene.tree.nodes().front(), {}, drawn);
    m_scene.import.countSprites(drawn.size());
    std::ranges::stable_sort(drawn, {}, &Drawn::zIndex);
    std::vector<Shared<ArtLayer>> sorted(drawn.size());
    std::ranges::transform(drawn, sorted.begin(), &Drawn::layer);
    return sorted;
}

void SceneArt::visit(const Node& node, Inherited inherited, std::vector<Drawn>& drawn) {
    m_scene.import.reportProgress();
    const auto still = m_still.find(&node);
    if (still != m_still.end() && node.children.empty()) {
        std::ranges::copy(still->second, std::back_inserter(drawn));
        return;
    }
    // These follow the camera, so they have no place in the world. A whole scene may be under one, though.
    const bool followsCamera =
        node.parent && isOfFamily(node, {u"CanvasLayer", u"ParallaxBackground", u"Parallax"});
    if (followsCamera || !flagOf(node, "visible", true)) {
        return;
    }
    if (!passesTransformOn(node, Space::Flat)) {
        inherited = {};
    }
    inherited = {inherited.tint * tintOf(node, "modulate"),
                 wholeOf(node, "z_index", 0) + (flagOf(node, "z_as_relative", true) ? inherited.zIndex : 0)};
    const auto visitChildren = [&](bool behind) {
        for (const Node* child : node.children) {
            if (flagOf(*child, "show_behind_parent", false) == behind) {
                visit(*child, inherited, drawn);
            }
        }
    };
    const std::vector<Drawn> own = still != m_still.end() ? still->second : draw(node, inherited);
    if (!node.hasAnimatedLook) {
        m_still.try_emplace(&node, own);
    }
    visitChildren(true);
    std::ranges::copy(own, std::back_inserter(drawn));
    visitChildren(false);
}

std::vector<SceneArt::Drawn> SceneArt::draw(const Node& node, const Inherited& inherited) {
    const Tint tint = inherited.tint * tintOf(node, "self_modulate");
    if (const auto map = m_scene.tileMaps.find(&node); map != m_scene.tileMaps.end()) {
        return drawTiles(map->second, m_world.placeOf(node).transform, {tint, inherited.zIndex});
    }
    std::vector<Texture> pieces;
    if (node.type == u"Sprite" || node.type == u"Sprite2D") {
        pieces = piecesOfSprite(node);
    } else if (const auto frame = node.type == u"AnimatedSprite" || node.type == u"AnimatedSprite2D"
                                      ? frameOfAnimatedSprite(node)
                                      : std::nullopt) {
        pieces = {*frame};
    }
    if (pieces.empty()) {
        return {};
    }
    m_scene.import.countSprites(pieces.size());
    const Transform transform = m_world.placeOf(node).transform * frameToNode(node, pieces.front());
    ArtLayer layer;
    for (const Texture& piece : pieces) {
        if (const std::optional<Sprite> sprite = piece.sprite(transform, tint)) {
            layer.sprites.push_back(*sprite);
            layer.put(static_cast<std::uint32_t>(layer.sprites.size() - 1), {});
        }
    }
    return layer.sprites.empty() ? std::vector<Drawn>()
                                 : std::vector{Drawn{inherited.zIndex, Shared(std::move(layer))}};
}

std::vector<SceneArt::Drawn> SceneArt::drawTiles(const TileMap& map, const Transform& transform,
                                                 const Inherited& inherited) {
    const Vector right = vectorOf(transform.columns[Axis::X]);
    const Vector down = vectorOf(transform.columns[Axis::Y]);
    std::vector<Drawn> drawn;
    for (const TileMap::Layer& layer : map.layers) {
        std::map<std::int64_t, ArtLayer> byDepth;
        // For each tile that has been met: its art layer, or null if it shows nothing, and its sprite there.
        std::unordered_map<std::uint32_t, std::pair<ArtLayer*, std::uint32_t>> sprites;
        for (const TileMap::Cell& cell : layer.cells) {
            m_scene.import.reportProgress();
            const TileMap::Tile& tile = map.tiles[cell.tile];
            const auto [entry, isNew] = sprites.try_emplace(cell.tile);
            if (const auto sprite = isNew && tile.texture
                                        ? tile.texture->sprite(transform * tile.textureTransform,
                                                               inherited.tint * layer.tint * tile.tint)
                                        : std::nullopt) {
                ArtLayer& art = byDepth[tile.zIndex];
                art.isTiles = true;
                entry->second = {&art, art.sprites.size()};
                art.sprites.push_back(*sprite);
            }
            if (const auto [art, sprite] = entry->second; art) {
                const Vector anchor = map.anchorOf(cell);
                m_scene.import.countSprites(1);
                art->put(sprite, right * anchor[Axis::X] + down * anchor[Axis::Y]);
            }
        }
        for (auto& [depth, art] : byDepth) {
            drawn.push_back({inherited.zIndex + layer.zIndex + depth, Shared(std::move(art))});
        }
    }
    return drawn;
}

std::vector<Texture> SceneArt::piecesOfSprite(const Node& node) {
    const std::optional<Texture> sheet = m_scene.textures.named(node.property("texture"));
    if (!sheet) {
        return {};
    }
    const bool hasRegion = flagOf(node, "region_enabled", false);
    const ImageRegion base =
        hasRegion ? rectangleOf(node, "region_rect") : ImageRegion{0, 0, sheet->width, sheet->height};
    const double columns = std::max(1.0, std::floor(numberOf(node, "hframes", 1)));
    const double rows = std::max(1.0, std::floor(numberOf(node, "vframes", 1)));
    const double frame = std::clamp(std::floor(numberOf(node, "frame", 0)), 0.0, columns * rows - 1);
    const Vector cell = vectorOf(
        tripleIn(node, "frame_coords", {{std::fmod(frame, columns), std::floor(frame / columns), 0}}));
    const double width = base.width / columns;
    const double height = base.height / rows;
    const ImageRegion shown{base.x + std::floor(cell[Axis::X]) * width,
                            base.y + std::floor(cell[Axis::Y]) * height, width, height};
    // A region that is larger than its texture is there to repeat it.
    const bool repeats = hasRegion && (width > sheet->width || height > sheet->height);
    return repeats ? sheet->repeatedOver(shown) : std::vector{sheet->part(shown)};
}

std::optional<Texture> SceneArt::frameOfAnimatedSprite(const Node& node) {
    const std::optional<Property> reference = node.property("sprite_frames");
    const std::optional<Resource> spriteFrames =
        m_scene.project.resource(reference ? reference : node.property("frames"), Project::Need::Art);
    if (!spriteFrames) {
        return std::nullopt;
    }
    const std::pair key(spriteFrames->section, textOf(node, "animation", QStringLiteral("default")));
    const auto known = m_reels.find(key);
    const Reel& reel =
        known != m_reels.end() ? known->second : m_reels[key] = readReel(*spriteFrames, key.second);
    const auto count = static_cast<double>(reel.frames.size());
    if (count == 0) {
        return std::nullopt;
    }
    double frame = std::max(numberOf(node, "frame", 0), 0.0);
    // A clip of Godot 3 may set the sprite playing, and leave the frames to it.
    const auto sets = [&](QByteArrayView name) {
        return std::ranges::any_of(node.trackValues, [&](const TrackValue* each) {
            return each->property.entry && each->property.entry->key == name;
        });
    };
    if ((sets("playing") || sets("animation")) && !sets("frame") && flagOf(node, "playing", false)) {
        frame = std::max(m_seconds * reel.framesPerSecond, 0.0);
        frame = reel.loops ? std::fmod(frame, count) : frame;
    }
    return reel.frames[static_cast<std::size_t>(std::min(frame, count - 1))];
}

SceneArt::Reel SceneArt::readReel(const Resource& spriteFrames, const QString& name) {
    const std::optional<Property> list = spriteFrames.property("animations");
    for (const Entry& item : list ? list->entry->items() : std::vector<Entry>()) {
        const std::vector<Entry> members = item.members();
        const PropertyIndex animation(members, spriteFrames.document);
        const std::optional<Property> frames = animation.property("frames");
        if (!frames || textOf(animation, "name") != name) {
            continue;
        }
        Reel reel{{}, numberOf(animation, "speed", 5), textOf(animation, "loop") != u"false"};
        for (const Entry& frame : frames->entry->items()) {
            // Godot 3 lists textures, and Godot 4 dictionaries with a texture and a duration.
            const std::vector<Entry> fields = frame.value.startsWith('{')
                                                  ? frame.members()
                                                  : std::vector{Entry{"texture", frame.value, frame.origin}};
            reel.frames.push_back(
                m_scene.textures.named(PropertyIndex(fields, spriteFrames.document).property("texture")));
        }
        return reel;
    }
    return {};
}

} // namespace hitscope::importers::godot
