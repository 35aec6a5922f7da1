#include "core/formats/importers/godot/local_transform.h"
#include "core/formats/importers/godot/properties.h"
#include "core/formats/importers/godot/tile_map.h"

namespace hitscope::importers::godot {
namespace {

enum class TileOrigin { TopLeft, Center, BottomLeft };

/// Where Godot 3 puts cells.
class Lattice3 {
public:
    explicit Lattice3(const Node& map)
        : m_size(vectorOf(tripleIn(map, "cell_size", {{64, 64, 0}}))),
          m_halfOffset(wholeOf(map, "cell_half_offset", 2)),
          m_quadrant(flagOf(map, "cell_y_sort", false)
                         ? 1
                         : std::max(1.0, numberOf(map, "cell_quadrant_size", 16))) {
        using enum Axis;
        const std::int64_t mode = wholeOf(map, "mode", 0);
        const std::optional<Property> custom = map.property("cell_custom_transform");
        m_steps = {withCoordinate({}, X, m_size[X]), withCoordinate({}, Y, m_size[Y])};
        if (mode == 1) {
            m_steps = {m_size * 0.5, withCoordinate(m_size, X, -m_size[X]) * 0.5};
        } else if (mode == 2) {
            const Transform matrix =
                custom ? matrixOf(*custom->entry, Space::Flat) : Transform::scaling(tripleOf({{64, 64, 1}}));
            m_steps = {vectorOf(matrix.columns[X]), vectorOf(matrix.columns[Y])};
            m_start = vectorOf(matrix.origin);
        }
        for (const Axis axis : {X, Y}) {
            m_start[axis] += std::min({0.0, m_steps[0][axis], m_steps[1][axis]});
        }
        const std::int64_t origin = wholeOf(map, "cell_tile_origin", 0);
        m_quadrantShift = origin == 1 ? m_size * 0.5 : origin == 2 ? withCoordinate(m_size, X, 0) : Vector();
    }

    /// Godot rounds a cell's place down to whole pixels from the corner of its quadrant.
    Vector operator()(const TileMap::Cell& cell) const {
        const auto first = [&](double index) { return std::floor(index / m_quadrant) * m_quadrant; };
        const Vector quadrant = exactPlace(first(cell.column), first(cell.row)) + m_quadrantShift;
        const Vector within = exactPlace(cell.column, cell.row) - quadrant;
        return quadrant + Vector{{std::floor(within[Axis::X]), std::floor(within[Axis::Y]), 0}};
    }

    const Vector& cellSize() const { return m_size; }

private:
    Vector exactPlace(double column, double row) const {
        // Half offsets 0 and 1 shift every second row or column forward, and 3 and 4 back.
        const double shift = m_halfOffset > 2 ? -0.5 : 0.5;
        const bool shiftsRow = (m_halfOffset == 0 || m_halfOffset == 3) && std::fmod(row, 2) != 0;
        const bool shiftsColumn = (m_halfOffset == 1 || m_halfOffset == 4) && std::fmod(column, 2) != 0;
        return m_start + m_steps[0] * (column + (shiftsRow ? shift : 0)) +
               m_steps[1] * (row + (shiftsColumn ? shift : 0));
    }

    Vector m_size;
    std::int64_t m_halfOffset;
    double m_quadrant;
    std::array<Vector, 2> m_steps;
    Vector m_start;
    Vector m_quadrantShift;
};

class TileSet3 {
public:
    TileSet3(const Node& map, const Resource& tileSet, const Vector& cellSize, Project& project,
             Textures& textures)
        : m_set(tileSet), m_cellSize(cellSize), m_isCentered(flagOf(map, "centered_textures", false)),
          m_project(project), m_textures(textures) {
        if (flagOf(map, "compatibility_mode", false) && !m_isCentered) {
            m_oldOrigin =
                static_cast<TileOrigin>(std::clamp<std::int64_t>(wholeOf(map, "cell_tile_origin", 0), 0, 2));
        }
    }

    TileMap::Tile tile(std::uint32_t id, const Flips& flips, const Vector& autotile) const {
        const auto key = [&](const char* name) { return QByteArray::number(id).append('/').append(name); };
        const std::optional<Property> picture = m_set.property(key("texture"));
        // Godot gives a tile that has no texture no shapes either.
        if (!picture || picture->entry->isNull()) {
            return {};
        }
        const bool isSingle =
            wholeOf(m_set, key("tile_mode"), flagOf(m_set, key("is_autotile"), false) ? 1 : 0) == 0;
        ImageRegion region = rectangleOf(m_set, key("region"));
        if (!isSingle) {
            const auto [width, height, none] =
                vectorOf(tripleIn(m_set, key("autotile/tile_size"), {{64, 64, 0}})).values;
            const double spacing = numberOf(m_set, key("autotile/spacing"), 0);
            region = {region.x + autotile[Axis::X] * (width + spacing),
                      region.y + autotile[Axis::Y] * (height + spacing), width, height};
        }
        const bool isWhole = region == ImageRegion();
        TileMap::Tile made{.texture = m_textures.named(picture),
                           .tint = tintOf(m_set, key("modulate")),
                           .zIndex = wholeOf(m_set, key("z_index"), 0)};
        if (made.texture) {
            made.texture = isWhole ? *made.texture : made.texture->part(region);
            made.textureTransform = toCell(flips, {{made.texture->width, made.texture->height, 0}},
                                           vectorOf(tripleIn(m_set, key("tex_offset"), {})));
        }
        // Verdicts must not depend on an image, so a tile with no region is taken to fill its cell.
        const Vector size = isWhole ? m_cellSize : Vector{{region.width, region.height, 0}};
        const std::optional<Property> list = m_set.property(key("shapes"));
        for (const Entry& item : list ? list->entry->items() : std::vector<Entry>()) {
            if (std::optional<TileMap::Tile::Shape> shape =
                    shapeOf({&item, list->document}, isSingle ? std::nullopt : std::optional(autotile))) {
                const Vector offset = vectorOf(std::exchange(shape->transform.origin, {}));
                shape->transform = toCell(flips, size, offset) * shape->transform;
                shape->approximate = isWhole && (flips.horizontal || flips.vertical || m_isCentered);
                made.shapes.push_back(std::move(*shape));
            }
        }
        return made;
    }

private:
    /// Reads an item of a tile's `shapes`. Returns nothing if it belongs to another part of the autotile.
    std::optional<TileMap::Tile::Shape> shapeOf(const Property& item,
                                                const std::optional<Vector>& autotile) const {
        const std::vector<Entry> members =
            item.entry->value.startsWith('{')
                ? item.entry->members()
                : std::vector{Entry{"shape", item.entry->value, item.entry->origin}};
        const PropertyIndex fields(members, item.document);
        if (autotile && vectorOf(tripleIn(fields, "autotile_coord", {})) != *autotile) {
            return std::nullopt;
        }
        const std::optional<Resource> resource = m_project.resource(fields.property("shape"));
        const std::optional<Property> matrix = fields.property("shape_transform");
        if (!resource || !resource->type.endsWith(u"2D")) {
            return std::nullopt;
        }
        return TileMap::Tile::Shape{matrix ? matrixOf(*matrix->entry, Space::Flat)
                                           : Transform::shift(tripleIn(fields, "shape_offset", {})),
                                    resource};
    }

    /// From a point that is at `offset` in a tile of this size, to the cell's top left corner.
    Transform toCell(const Flips& flips, Vector size, Vector offset) const {
        using enum Axis;
        if (m_oldOrigin) {
            offset = offset + oldShift(flips, size);
        }
        if (flips.transposed) {
            std::swap(offset[X], offset[Y]);
            std::swap(size[X], size[Y]);
        }
        if (flips.horizontal) {
            offset[X] = size[X] - (m_oldOrigin == TileOrigin::Center ? offset[X] / 2 : offset[X]);
        }
        if (flips.vertical) {
            offset[Y] =
                size[Y] +
                (m_oldOrigin.value_or(TileOrigin::TopLeft) == TileOrigin::TopLeft ? -offset[Y] : offset[Y]);
        }
        return Transform::shift(tripleOf(m_isCentered ? offset + (m_cellSize - size) * 0.5 : offset)) *
               flips.transform();
    }

    /// In compatibility mode a tile starts at the map's tile origin, and an oblong one turns about its first
    /// square.
    Vector oldShift(const Flips& flips, const Vector& size) const {
        using enum Axis;
        Vector shift = m_oldOrigin == TileOrigin::Center       ? m_cellSize * 0.5
                       : m_oldOrigin == TileOrigin::BottomLeft ? withCoordinate(m_cellSize, X, 0)
                                                               : Vector();
        const bool isTall = size[Y] > size[X];
        const bool flipsLongSide = isTall != flips.transposed ? flips.vertical : flips.horizontal;
        shift[isTall ? Y : X] += flipsLongSide ? std::abs(size[Y] - size[X]) : 0;
        return shift;
    }

    PropertyIndex m_set;
    Vector m_cellSize;
    bool m_isCentered;
    /// The map's tile origin, which counts only in compatibility mode.
    std::optional<TileOrigin> m_oldOrigin;
    Project& m_project;
    Textures& m_textures;
};

} // namespace

TileMap readTileMap3(const Node& node, const Resource& tileSet, Project& project, Textures& textures) {
    const Lattice3 lattice(node);
    const TileSet3 tiles(node, tileSet, lattice.cellSize(), project, textures);
    TileMap map{.layers = std::vector<TileMap::Layer>(1), .anchorOf = lattice};
    const std::optional<Property> data = node.property("tile_data");
    // A cell is its place, its tile with the flips and, from format 1 on, its place in the autotile.
    const std::size_t stride = wholeOf(node, "format", 0) > 0 ? 3 : 2;
    const std::vector<double> words = data ? data->entry->numberList(stride) : std::vector<double>();
    for (std::size_t at = 0; at < words.size(); at += stride) {
        project.import().reportProgress();
        const auto word = [&](std::size_t index) {
            return index < stride ? static_cast<std::uint32_t>(static_cast<std::int64_t>(words[at + index]))
                                  : 0;
        };
        map.addCell(static_cast<std::int16_t>(word(0)), static_cast<std::int16_t>(word(0) >> 16),
                    std::uint64_t{word(2)} << 32 | word(1), [&] {
                        const auto bit = [&](int index) { return (word(1) >> index & 1U) != 0; };
                        return tiles.tile(
                            word(1) & ((1U << 29) - 1), {bit(29), bit(30), bit(31)},
                            {{static_cast<double>(word(2) & 0xffff), static_cast<double>(word(2) >> 16), 0}});
                    });
    }
    return map;
}

} // namespace hitscope::importers::godot
