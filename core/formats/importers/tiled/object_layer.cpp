#include "core/formats/importers/tiled/layer.h"
#include "core/formats/translation.h"

namespace hitscope::importers::tiled {
namespace {

/// A tile object's AABB. Returns nothing if its size or offset needs a tile size that is unknown.
std::optional<Extent> tileObjectExtent(const Map& map, const Layer& layer, Object object,
                                       const TileMatch& match) {
    const bool isIsometric = map.grid.orientation() == Orientation::Isometric;
    const Size picture = match.tile ? match.tile->size : match.tileset ? match.tileset->tileSize : Size();
    const Triple usual = triple(isIsometric ? Decimal(5, -1) : Decimal(), Decimal(1));
    const Triple alignment = match.tileset ? match.tileset->alignment.value_or(usual) : usual;
    Triple corner;
    for (const auto& [axis, length] :
         {std::pair(Axis::X, picture.width), std::pair(Axis::Y, picture.height)}) {
        Decimal& size = object.size[axis];
        size = size.isZero() ? Decimal(length) : size;
        const Decimal offset = match.tileset ? match.tileset->offset[axis] : Decimal();
        if (size.isZero() || (length == 0 && !offset.isZero())) {
            return std::nullopt;
        }
        // The offset stretches with the tile.
        corner[axis] = (offset.isZero() ? offset : quotient(offset * size, length)) - alignment[axis] * size;
    }
    Extent extent = object.extent(Transform::shift(map.grid.toMap()(layer.offset)) *
                                  object.placement(Grid()) * Transform::shift(corner));
    if (isIsometric) {
        extent.approximate = true;
        map.import.warn(
            map.root.origin.problem(Text::tr("tile objects stand upright on an isometric map, so in "
                                             "its grid's coordinates only their anchors are exact")));
    }
    return extent;
}

} // namespace

void addObject(const Map& map, const Layer& layer, const Object& object, const std::string& name) {
    if (!object.otherKind.isEmpty()) {
        map.import.skip(object.otherKind, name);
        return;
    }
    std::optional<Extent> extent;
    if (withoutFlags(object.gid) == 0) {
        extent =
            object.extent(map.grid.toMap() * Transform::shift(layer.offset) * object.placement(map.grid));
    } else {
        const TileMatch match = map.parts.find(*object.gidScope, object.gid, object.origin);
        extent = tileObjectExtent(map, layer, object, match);
        for (std::size_t shape = 0; match.tile && shape < match.tile->shapes.size(); ++shape) {
            map.import.skip(Text::tr("collision shape of a tile object"), name);
        }
    }
    if (!extent) {
        map.import.skip(Text::tr("tile of unknown size"), name);
        return;
    }
    Row row = extent->row(Form::CornerSize, AxisSet::xy());
    row.name = map.import.uniqueName(name);
    row.group = map.import.sharedText(layer.name);
    row.line = static_cast<std::uint32_t>(object.origin.line);
    map.import.add(row);
}

} // namespace hitscope::importers::tiled
