#include "core/formats/importers/godot/scene_colliders.h"

#include "core/formats/importers/godot/properties.h"
#include "core/formats/importers/tile_stamps.h"
#include "core/formats/translation.h"

#include <algorithm>
#include <numeric>

namespace hitscope::importers::godot {
namespace {

/// Whether the clip has just moved the node by a step, so that it did not pass the places between.
bool hasJumped(const Node& node) {
    const auto movesByStep = [](const TrackValue* value) { return value->jumps && value->changesColliders; };
    return std::ranges::any_of(node.trackValues, movesByStep) || (node.parent && hasJumped(*node.parent));
}

Switches switchesOf(const Node& node) {
    const Node& owner = ownerOf(node);
    const std::array states{isEnabled(node), flagOf(owner, "monitoring", true),
                            flagOf(owner, "monitorable", true), layerAndMaskOf(owner).layer != 0,
                            hasShapeSet(node)};
    Switches switches;
    for (std::size_t index = 0; index < states.size(); ++index) {
        switches[index] = states[index];
    }
    return switches;
}

void include(std::optional<Bounds>& bounds, const Bounds& more) {
    bounds = hull(bounds.value_or(more), more);
}

} // namespace

SceneColliders::SceneColliders(SceneFile& scene, World& world, Space space, const std::string& prefix)
    : m_scene(scene), m_import(scene.import), m_world(world), m_space(space), m_prefix(prefix),
      m_owners(scene.tree, scene.project, space, prefix) {
    for (const Node& node : scene.tree.nodes()) {
        if (!isCollider(node) || scene.colliderCountOf(node) == 0) {
            continue;
        }
        if (const Space own = colliderSpaceOf(node, scene.project).value_or(space); own != space) {
            m_import.skip(own == Space::Flat ? Text::tr("2D collider") : Text::tr("3D collider"),
                          prefix + node.path());
        } else {
            m_sources.push_back({&node, prefix + node.path(), switchesOf(node)});
        }
    }
    // Lists start with what is most often looked for: shapes, then casts, and the many tiles last.
    std::ranges::stable_sort(m_sources, {}, [](const Source& each) {
        return isTileMap(*each.node) ? 2 : isCast(*each.node) ? 1 : 0;
    });
}

void SceneColliders::add(std::int64_t frame, std::int64_t stillFrame) {
    m_animatedBounds.reset();
    for (Source& source : m_sources) {
        m_import.reportProgress();
        if (frame == 0 || source.node->isAnimated) {
            addNode(source, source.node->isAnimated ? frame : stillFrame);
        }
    }
}

void SceneColliders::addNode(Source& source, std::int64_t frame) {
    const Node& node = *source.node;
    const Place& place = m_world.placeOf(node);
    if (place.doubt) {
        m_import.warn(*place.doubt);
    }

    if (node.isAnimated) {
        source.switches.push_back(switchesOf(node));
    }
    const Row base{.frame = frame,
                   .teleport = node.isAnimated && hasJumped(node),
                   .marks = {.approximate = place.doubt.has_value()}};
    const std::deque<Row>& rows = m_import.file.recording.rows;
    const std::size_t first = rows.size();
    if (const auto map = m_scene.tileMaps.find(&node); map != m_scene.tileMaps.end()) {
        addTiles(source, map->second, place.transform, base);
    } else {
        addShapes(source, shapesOfNode(node, {place.transform, axesOf(m_space)}, m_scene.project), base);
    }
    source.hasRows = source.hasRows || rows.size() > first;
    for (std::size_t index = first;
         index < rows.size() && (m_boundaries.empty() || m_boundaries.back().first != index); ++index) {
        include(node.isAnimated ? m_animatedBounds : m_stillBounds, boundsOf(rows[index].box()));
    }
}

void SceneColliders::addShapes(Source& source, Shapes shapes, const Row& base) {
    const std::deque<Row>& rows = m_import.file.recording.rows;
    source.skippedAs = shapes.skippedAs;
    if (shapes.boundary) {
        m_boundaries.emplace_back(rows.size(), *shapes.boundary);
        shapes.parts = {shapes.boundary->boxCovering({}, axesOf(m_space))};
        m_import.warn(source.node->origin().problem(Text::tr(
            "a world boundary has no end, and is shown as a box that reaches past every other collider")));
    }
    Row row = rowFor(*source.node, layerAndMaskOf(ownerOf(*source.node)), shapes.shapeClass, base);
    for (std::size_t index = 0; index < shapes.parts.size(); ++index) {
        row.name = nameFor(source, index == 0 ? source.path : source.path + " #" + std::to_string(index + 1));
        if (source.node->type != u"GridMap") {
            m_placedRows.push_back(static_cast<std::uint32_t>(rows.size()));
        }
        m_import.add(row, shapes.parts[index]);
    }
}

void SceneColliders::addTiles(const Source& source, const TileMap& map, const Transform& transform,
                              const Row& base) {
    Import::expectRows(m_import.file.recording.rows.size() + m_scene.colliderCountOf(*source.node));
    const LayerAndMask ofMap = layerAndMaskOf(ownerOf(*source.node));
    std::vector<TileStamp> stamps(map.tiles.size());
    for (std::size_t index = 0; index < stamps.size(); ++index) {
        std::vector<TileStamp::Part>& parts = stamps[index].parts;
        for (const TileMap::Tile::Shape& shape : map.tiles[index].shapes) {
            m_import.reportProgress();
            const ShapePlacer placer{transform * shape.transform};
            const Shapes shapes = shape.resource
                                      ? shapesOf(*shape.resource, nullptr, placer, Concavity::Kept, m_import)
                                      : Shapes{{placer.polygon(shape.points)}};
            if (shapes.parts.empty()) {
                m_import.skip(shape.resource->type, source.path);
            }
            for (const WorldShape& part : shapes.parts) {
                parts.push_back({parts.empty() ? "" : " #" + std::to_string(parts.size() + 1),
                                 shape.approximate ? part.asStandIn() : part,
                                 rowFor(*source.node, shape.bits.value_or(ofMap), shapes.shapeClass, base)});
            }
        }
    }
    for (const TileMap::Layer& layer : map.layers) {
        const std::string label = layer.name.empty() ? source.path : source.path + '/' + layer.name;
        for (const TileMap::Cell& cell : layer.cells) {
            if (layer.collides && !stamps[cell.tile].parts.empty()) {
                stamps[cell.tile].putAt(transform.turn(tripleOf(map.anchorOf(cell))),
                                        nameOfCell(label, cell.column, cell.row), m_import,
                                        [&](const std::string& name) { return nameFor(source, name); });
            }
        }
    }
}

Row SceneColliders::rowFor(const Node& node, const LayerAndMask& bits, ShapeClass shapeClass, Row row) {
    const Node& owner = ownerOf(node);
    Filtering filtering = m_owners.filteringOf(owner, bits, shapeClass);
    // A collider has the term `enabled` if it is off, or if the clip has a say in that.
    const auto setsSwitch = [](const TrackValue* value) {
        return value->property.entry &&
               (value->property.entry->key == "disabled" || value->property.entry->key == "enabled");
    };
    if (!isEnabled(node) || std::ranges::any_of(node.trackValues, setsSwitch)) {
        filtering.enabled = isEnabled(node);
    }
    row.extras = filtering.isSet() ? Shared(RowExtras{.filtering = filtering}) : Shared<RowExtras>();
    if (&owner != &node || !isShapeNode(node)) {
        // A cast skips the body that it is a child of.
        const bool joinsParent =
            isCast(node) && node.parent && isBody(*node.parent) && flagOf(node, "exclude_parent", true);
        row.body = bodyOf(joinsParent ? *node.parent : owner);
        row.group = m_import.sharedText(owner.type.toStdString());
    }
    return row;
}

std::uint32_t SceneColliders::nameFor(const Source& source, const std::string& name) {
    if (!source.node->isAnimated) {
        return m_import.uniqueName(name);
    }
    const auto [entry, isNew] = m_names.try_emplace({source.node, name});
    return isNew ? entry->second = m_import.uniqueName(name) : entry->second;
}

std::uint32_t SceneColliders::bodyOf(const Node& node) {
    const auto [entry, isNew] = m_bodies.try_emplace(&node);
    if (isNew) {
        const std::string path = m_prefix + (node.parent ? node.path() : ".");
        // A cast or a tile map is its own body. Its path skips uniqueName, or its collider would be numbered
        // as a repeat.
        entry->second = isBody(node) || node.type.isEmpty() ? m_import.uniqueName(path)
                                                            : m_import.file.recording.addText(path);
    }
    return entry->second;
}

std::optional<Bounds> SceneColliders::bounds() const {
    std::optional<Bounds> both = m_stillBounds;
    if (m_animatedBounds) {
        include(both, *m_animatedBounds);
    }
    return both;
}

void SceneColliders::finish(const Bounds& scene) {
    for (const auto& [row, boundary] : m_boundaries) {
        boundary.boxCovering(scene, axesOf(m_space)).giveTo(m_import.file.recording.rows[row]);
    }
    for (const Source& source : m_sources) {
        if (!source.hasRows && !source.skippedAs.isEmpty()) {
            m_import.skip(source.skippedAs, source.path);
        }
    }
}

MoveData SceneColliders::timing(std::int64_t frames) const {
    std::optional<Interval<std::int64_t>> active;
    for (const Source& source : m_sources) {
        const auto states = std::span(source.switches)
                                .first(std::min(source.switches.size(), static_cast<std::size_t>(frames)));
        const Node& owner = ownerOf(*source.node);
        if (states.empty() || !(isOfFamily(owner, {u"Area"}) || isCast(owner)) ||
            owner.name.contains(u"hurt", Qt::CaseInsensitive)) {
            continue;
        }
        // An attack has a switch that the clip turns on, and that is off as saved or at both ends of the
        // clip.
        const Switches ever = std::accumulate(states.begin(), states.end(), Switches(), std::bit_or());
        const Switches raised = ever & (~source.saved | (~states.front() & ~states.back()));
        for (std::int64_t frame = 0; raised.any() && frame < std::ssize(states); ++frame) {
            if ((states[static_cast<std::size_t>(frame)] & ever) == ever && ever[0]) {
                active = hull(active.value_or(Interval<std::int64_t>{frame, frame}), {frame, frame});
            }
        }
    }
    return active ? MoveData{active->lo, active->length() + 1, frames - active->hi - 1} : MoveData{frames};
}

} // namespace hitscope::importers::godot
