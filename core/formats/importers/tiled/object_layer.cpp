#include "core/formats/importers/tiled/layer.h"
#include "core/formats/translation.h"

namespace hitscope::importers::tiled {
namespace {

/// The transform from the top left corner of a tile object's rectangle to the map. It fills in a size that
/// the object lacks. Returns nothing if the size or the offset needs a tile size that is unknown.
std::optional<Transform> placeTileObject(const Map& map, const Layer& layer, Object& object,
                                         const TileMatch& match) {
    const bool isIsometric = map.grid.orientation() == Orientation::Isometric;
    const Triple usual = triple(isIsometric ? Decimal(5, -1) : Decimal(), Decimal(1));
    const Triple alignment = match.tileset ? match.tileset->alignment.value_or(usual) : usual;
    Triple corner;
    for (const auto& [axis, length] :
         {std::pair(Axis::X, match.size().width), std::pair(Axis::Y, match.size().height)}) {
        Decimal& size = object.size[axis];
        size = size.isZero() ? Decimal(length) : size;
        const Decimal offset = match.tileset ? match.tileset->offset[axis] : Decimal();
        if (size.isZero() || (length == 0 && !offset.isZero())) {
            return std::nullopt;
        }
        // The offset stretches with the tile.
        corner[axis] = (offset.isZero() ? offset : quotient(offset * size, length)) - alignment[axis] * size;
    }
    // A tile object stands upright on screen, whatever the grid.
    return map.grid.toMap() * Transform::shift(layer.offset) *
           Transform::shift(map.grid.toScreen()(object.position)) *
           Transform::rotation(Turn::ofDegrees(object.degrees)) * Transform::shift(corner);
}

/// From a tile's picture to the rectangle of an object that shows it, stretched and flipped.
Transform pictureToObject(const Object& object, Size picture) {
    Transform transform = Transform::scaling(triple(quotient(object.size[Axis::X], picture.width),
                                                    quotient(object.size[Axis::Y], picture.height)));
    for (const auto& [axis, flag] : {std::pair(Axis::X, FlipX), std::pair(Axis::Y, FlipY)}) {
        if ((object.gid & flag) != 0) {
            transform.columns[axis][axis] = -transform.columns[axis][axis];
            transform.origin[axis] = object.size[axis];
        }
    }
    return transform;
}

void addTileObject(const Map& map, const Layer& layer, Object object, const std::string& name, Row row) {
    const TileMatch match = map.parts.find(*object.gidScope, object.gid, object.origin);
    const std::optional<Transform> toMap = placeTileObject(map, layer, object, match);
    if (!toMap) {
        return map.import.skip(Text::tr("tile of unknown size"), name);
    }
    const std::span<const Object> shapes =
        match.tile ? std::span(match.tile->shapes) : std::span<const Object>();
    // The object and its collision shapes are one body, so that they are not paired with each other.
    row.body = shapes.empty() ? 0 : map.import.file.recording.addText(name);
    object.addTo(map.import, *toMap, name, row);
    const Size size = match.size();
    if (size.width == 0 || size.height == 0) {
        return shapes.empty() ? void() : map.import.skip(Text::tr("tile of unknown size"), name);
    }
    const Transform picture = *toMap * pictureToObject(object, size);
    if (object.isVisible) {
        map.pictures.add(map.pictures.spriteOf(match, picture, layer.tint));
    }
    for (const Object& shape : shapes) {
        shape.addTo(map.import,
                    picture * match.tileset->shapesToPicture(size) * shape.placement(match.tileset->grid),
                    name + " shape " + shape.id, row);
    }
}

} // namespace

void addObject(const Map& map, const Layer& layer, const Object& object, const std::string& name) {
    const Row row{.group = map.import.sharedText(layer.name)};
    if (withoutFlags(object.gid) != 0 && object.kind == Object::Kind::Rectangle &&
        object.skippedAs.isEmpty()) {
        addTileObject(map, layer, object, name, row);
    } else {
        object.addTo(map.import,
                     map.grid.toMap() * Transform::shift(layer.offset) * object.placement(map.grid), name,
                     row);
    }
}

void addImageLayer(const Map& map, const Layer& layer) {
    Triple corner = layer.offset;
    if (map.grid.orientation() == Orientation::Isometric) {
        // On screen, an isometric map's origin is the top of its diamond and not its left edge.
        corner[Axis::X] =
            corner[Axis::X] - half(Decimal(map.root.count(u"height")) * Decimal(map.grid.cellSize().width));
    }
    if (const std::optional<Texture> image = map.pictures.imageOf(*layer.element)) {
        map.pictures.add(image->sprite(map.grid.toMap() * Transform::shift(corner), layer.tint));
    }
}

} // namespace hitscope::importers::tiled
