#include "core/formats/importers/godot/scene_file.h"

#include "core/formats/translation.h"

#include <algorithm>

namespace hitscope::importers::godot {
namespace {

/// Sorts the cells row by row, which is the order of drawing. Of two cells in one place the later counts.
void sortCells(TileMap& map) {
    const auto place = [](const TileMap::Cell& cell) { return std::pair(cell.row, cell.column); };
    for (TileMap::Layer& layer : map.layers) {
        std::ranges::reverse(layer.cells);
        std::ranges::stable_sort(layer.cells, {}, place);
        layer.cells.erase(std::ranges::unique(layer.cells, {}, place).begin(), layer.cells.end());
    }
}

void addSceneTiles(NodeTree& tree, Node& node, const TileMap& map) {
    for (const TileMap::Layer& layer : map.layers) {
        for (const TileMap::Cell& cell : layer.cells) {
            if (const Document* scene = map.tiles[cell.tile].scene) {
                tree.addSceneTile(node, QStringLiteral("%1,%2").arg(cell.column).arg(cell.row),
                                  tripleOf(map.anchorOf(cell)), *scene);
            }
        }
    }
}

} // namespace

SceneFile::SceneFile(Project& ofScene)
    : project(ofScene), import(project.import()), tree(project.main(), import), textures(project) {
    std::size_t cells = 0;
    // Scene tiles add nodes on the way, which may be tile maps themselves.
    for (std::size_t index = 0; index < tree.nodes().size(); ++index) {
        Node& node = tree.nodes()[index];
        const std::optional<Property> reference = isTileMap(node) ? node.property("tile_set") : std::nullopt;
        const std::optional<Resource> tileSet = project.resource(reference);
        if (!tileSet) {
            continue;
        }
        const bool isOld = node.type == u"TileMap" && reference->document->version() == Version::Three;
        if (!isOld && tileSet->document->version() == Version::Three) {
            import.warn(reference->entry->origin.problem(
                Text::tr("this tile set is still in the format of Godot 3, so its tiles are left out")));
            continue;
        }
        TileMap& map = tileMaps[&node] =
            (isOld ? readTileMap3 : readTileMap4)(node, *tileSet, project, textures);
        sortCells(map);
        for (const TileMap::Layer& layer : map.layers) {
            Import::expectRows(cells += layer.cells.size());
        }
        addSceneTiles(tree, node, map);
    }
}

std::size_t SceneFile::colliderCountOf(const Node& node) const {
    const auto map = tileMaps.find(&node);
    if (map == tileMaps.end()) {
        return isTileMap(node) ? 0 : 1;
    }
    std::size_t count = 0;
    for (const TileMap::Layer& layer : map->second.layers) {
        for (const TileMap::Cell& cell : layer.cells) {
            count += layer.collides ? map->second.tiles[cell.tile].shapes.size() : 0;
        }
    }
    return count;
}

} // namespace hitscope::importers::godot
