#include "core/formats/importers/tile_stamps.h"
#include "core/formats/importers/tiled/layer.h"
#include "core/formats/translation.h"

#include <algorithm>
#include <utility>

namespace hitscope::importers::tiled {
namespace {

/// From a tile's picture to the screen, for a cell at the origin.
Transform pictureToCell(const Grid& grid, const Tileset& tileset, Size picture, std::uint32_t gid) {
    const Size drawn = tileset.fitsToCell ? grid.cellSize() : picture;
    Triple scale = triple(quotient(Decimal(drawn.width), picture.width),
                          quotient(Decimal(drawn.height), picture.height));
    if (tileset.keepsAspect) {
        scale[Axis::X] = scale[Axis::Y] = std::min(scale[Axis::X], scale[Axis::Y]);
    }
    const auto has = [&](GidFlag flag) { return (gid & flag) != 0; };
    const Decimal one(1);
    Transform flips = Transform::scaling(triple(has(FlipX) ? -one : one, has(FlipY) ? -one : one));
    Size upright = drawn;
    if (grid.orientation() == Orientation::Hexagonal) {
        flips =
            Transform::rotation(Turn::ofDegrees((has(FlipDiagonal) ? 60 : 0) + (has(Turn120) ? 120 : 0))) *
            flips;
    } else if (has(FlipDiagonal)) {
        // The axes swap first, and the tile keeps its bottom left corner.
        flips = flips * Transform::flat(triple({}, one), triple(one, {}));
        std::swap(upright.width, upright.height);
    }
    const Triple center = Transform::shift(grid.tileCorner())(
        triple(half(Decimal(upright.width)), -half(Decimal(upright.height))));
    return Transform::shift(center) * Transform::shift(Transform::scaling(scale)(tileset.offset)) * flips *
           Transform::scaling(scale) *
           Transform::shift(triple(-half(Decimal(picture.width)), -half(Decimal(picture.height))));
}

/// All that a gid puts into a cell at the origin.
struct CellContent {
    TileStamp stamp;
    /// The kind and the end of the name of each shape that is not imported.
    std::vector<std::pair<QString, std::string>> skipped;
    /// An index into the sprites of the layer's art.
    std::optional<std::uint32_t> sprite;
};

CellContent contentOf(const Map& map, const Layer& layer, std::uint32_t gid, const Row& row, ArtLayer& art) {
    const TileMatch match = map.parts.find(map.root, gid, layer.element->origin);
    const Size size = match.size();
    CellContent content;
    std::optional<Transform> toMap;
    if (size.width > 0 && size.height > 0) {
        toMap = map.grid.toMap() * Transform::shift(layer.offset) *
                pictureToCell(map.grid, *match.tileset, size, gid);
        if (const std::optional<Sprite> sprite = map.pictures.spriteOf(match, *toMap, layer.tint)) {
            content.sprite = art.sprites.size();
            art.sprites.push_back(*sprite);
        }
    }
    for (const Object& shape : match.tile ? std::span(match.tile->shapes) : std::span<const Object>()) {
        map.import.reportProgress();
        const std::string nameEnd = match.tile->shapes.size() > 1 ? " #" + shape.id : "";
        if (!toMap || !shape.skippedAs.isEmpty()) {
            content.skipped.emplace_back(toMap ? shape.skippedAs : Text::tr("tile of unknown size"), nameEnd);
            continue;
        }
        for (const WorldShape& part : shape.shapes(*toMap * match.tileset->shapesToPicture(size) *
                                                   shape.placement(match.tileset->grid))) {
            content.stamp.parts.push_back({nameEnd, part, row});
        }
    }
    return content;
}

/// Calls `visit` with each cell that has a tile, and with what `make` gives for its gid. That is made once.
template <class Make, class Visit>
void forEachTile(const Map& map, const Layer& layer, Make make, Visit visit) {
    std::unordered_map<std::uint32_t, decltype(make(0U))> made;
    for (const Chunk& chunk : layer.chunks) {
        for (std::size_t index = 0; index < chunk.gids.size(); ++index) {
            map.import.reportProgress();
            if (const std::uint32_t gid = chunk.gids[index]; withoutFlags(gid) != 0) {
                const auto known = made.find(gid);
                visit(chunk.cell(index), known != made.end() ? known->second : made[gid] = make(gid));
            }
        }
    }
}

} // namespace

std::size_t countTileShapes(const Map& map, const Layer& layer) {
    std::size_t count = 0;
    const auto shapesOf = [&](std::uint32_t gid) {
        const Tile* tile = map.parts.find(map.root, gid, layer.element->origin).tile;
        return tile ? tile->shapes.size() : 0;
    };
    forEachTile(map, layer, shapesOf, [&](Cell, std::size_t shapes) { count += shapes; });
    return count;
}

void addTiles(const Map& map, const Layer& layer, const std::string& label) {
    Import& import = map.import;
    // One layer is one body, so that its tiles are not paired with each other.
    const Row row{.group = import.sharedText(layer.name), .body = import.sharedText(label)};
    ArtLayer art{.isTiles = true};
    const auto make = [&](std::uint32_t gid) { return contentOf(map, layer, gid, row, art); };
    forEachTile(map, layer, make, [&](Cell cell, const CellContent& content) {
        const auto [x, y] = map.grid.originOf(cell);
        if (content.sprite) {
            import.countSprites(1);
            art.put(*content.sprite, {{static_cast<double>(x), static_cast<double>(y), 0}});
        }
        if (content.stamp.parts.empty() && content.skipped.empty()) {
            return;
        }
        const std::string name = nameOfCell(label, cell.column, cell.row);
        content.stamp.putAt(triple(Decimal(x), Decimal(y)), name, import,
                            [&](const std::string& text) { return import.uniqueName(text); });
        for (const auto& [kind, nameEnd] : content.skipped) {
            import.skip(kind, name + nameEnd);
        }
    });
    if (!art.copies.items().empty()) {
        map.pictures.layers.emplace_back(std::move(art));
    }
}

} // namespace hitscope::importers::tiled
