#include "core/formats/importers/tiled/layer.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <algorithm>
#include <utility>

namespace hitscope::importers::tiled {
namespace {

/// One collision shape of a tile, as it lies in a cell at the origin.
struct Stamp {
    std::string nameEnd;
    /// The kind under which the shape is skipped. It is empty for a shape that is imported.
    QString otherKind;
    Row row{};
    /// The row's corner, exactly.
    std::array<Decimal, 2> corner{};
};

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

std::vector<Stamp> stampsOf(const Map& map, const Layer& layer, const TileMatch& match, std::uint32_t gid) {
    const Tile& tile = *match.tile;
    std::optional<Transform> toMap;
    if (tile.size.width > 0 && tile.size.height > 0) {
        toMap = map.grid.toMap() * Transform::shift(layer.offset) *
                pictureToCell(map.grid, *match.tileset, tile.size, gid) *
                match.tileset->shapesToPicture(tile);
    }
    std::vector<Stamp> stamps;
    for (const Object& shape : tile.shapes) {
        map.import.reportProgress();
        Stamp& stamp =
            stamps.emplace_back(Stamp{tile.shapes.size() > 1 ? " #" + shape.id : "", shape.otherKind});
        if (!toMap) {
            stamp.otherKind = Text::tr("tile of unknown size");
        } else if (shape.otherKind.isEmpty()) {
            const Extent extent = shape.extent(*toMap * shape.placement(match.tileset->grid));
            stamp.row = extent.row(Form::CornerSize, AxisSet::xy());
            stamp.row.group = map.import.sharedText(layer.name);
            stamp.corner = {extent.numbers(Form::CornerSize, Axis::X)[Slot::Place],
                            extent.numbers(Form::CornerSize, Axis::Y)[Slot::Place]};
        }
    }
    return stamps;
}

void addStamp(const Stamp& stamp, const std::array<std::int64_t, 2>& origin, const std::string& name,
              Import& import) {
    if (!stamp.otherKind.isEmpty()) {
        import.skip(stamp.otherKind, name);
        return;
    }
    Row row = stamp.row;
    for (std::size_t index = 0; index < origin.size(); ++index) {
        double& place = row.numbers[allAxes[index]][Slot::Place];
        // Doubles add whole numbers exactly.
        place = stamp.corner[index].isWhole() ? place + static_cast<double>(origin[index])
                                              : storedNumber(stamp.corner[index] + Decimal(origin[index]));
    }
    row.name = import.uniqueName(name);
    import.add(row);
}

/// Calls `visit` with each cell whose tile has collision shapes.
template <class Visit>
void forEachSolidCell(const Map& map, const Layer& layer, Visit visit) {
    std::uint32_t lastGid = 0;
    TileMatch match;
    for (const Chunk& chunk : layer.chunks) {
        for (std::size_t index = 0; index < chunk.gids.size(); ++index) {
            map.import.reportProgress();
            const std::uint32_t gid = chunk.gids[index];
            if (withoutFlags(gid) == 0) {
                continue;
            }
            if (std::exchange(lastGid, gid) != gid) {
                match = map.parts.find(map.root, gid, layer.element->origin);
            }
            if (match.tile && !match.tile->shapes.empty()) {
                visit(chunk.cell(index), gid, match);
            }
        }
    }
}

} // namespace

std::size_t countTileShapes(const Map& map, const Layer& layer) {
    std::size_t count = 0;
    forEachSolidCell(
        map, layer, [&](Cell, std::uint32_t, const TileMatch& match) { count += match.tile->shapes.size(); });
    return count;
}

void addTileShapes(const Map& map, const Layer& layer, const std::string& label) {
    std::unordered_map<std::uint32_t, std::vector<Stamp>> stamps;
    forEachSolidCell(map, layer, [&](Cell cell, std::uint32_t gid, const TileMatch& match) {
        const auto [entry, isNew] = stamps.try_emplace(gid);
        if (isNew) {
            entry->second = stampsOf(map, layer, match, gid);
        }
        const std::string name = label + ' ' + std::to_string(cell.column) + ',' + std::to_string(cell.row);
        for (const Stamp& stamp : entry->second) {
            addStamp(stamp, map.grid.originOf(cell), name + stamp.nameEnd, map.import);
        }
    });
}

} // namespace hitscope::importers::tiled
