#include "core/formats/importers/godot/properties.h"
#include "core/formats/importers/godot/tile_map.h"
#include "core/formats/translation.h"

#include <QtEndian>

#include <set>

namespace hitscope::importers::godot {
namespace {

/// Where Godot 4 puts the centres of cells.
class Lattice4 {
public:
    explicit Lattice4(const PropertyIndex& tileSet)
        : m_size(vectorOf(tripleIn(tileSet, "tile_size", {{16, 16, 0}}))),
          m_shape(static_cast<Shape>(wholeOf(tileSet, "tile_shape", 0) & 3)),
          m_layout(static_cast<Layout>(std::clamp<std::int64_t>(wholeOf(tileSet, "tile_layout", 0), 0, 5))),
          m_isVertical(wholeOf(tileSet, "tile_offset_axis", 0) == 1) {}

    Vector operator()(const TileMap::Cell& cell) const {
        double x = cell.column;
        double y = cell.row;
        if (m_shape != Shape::Square) {
            (m_isVertical ? std::tie(y, x) : std::tie(x, y)) = staggered(x, y);
        }
        return {{(x + 0.5) * m_size[Axis::X], (y + 0.5) * m_size[Axis::Y], 0}};
    }

private:
    enum class Shape { Square, Isometric, HalfOffsetSquare, Hexagon };
    enum class Layout { Stacked, StackedOffset, StairsRight, StairsDown, DiamondRight, DiamondDown };

    /// A cell's place along the lines of tiles that are offset from each other, and across them.
    std::pair<double, double> staggered(double x, double y) const {
        const double spacing = m_shape == Shape::Isometric ? 0.5 : m_shape == Shape::Hexagon ? 0.75 : 1;
        const double along = m_isVertical ? y : x;
        const double line = m_isVertical ? x : y;
        if (m_layout == Layout::Stacked || m_layout == Layout::StackedOffset) {
            return {along + ((std::fmod(line, 2) != 0) == (m_layout == Layout::Stacked) ? 0.5 : 0),
                    line * spacing};
        }
        if (m_layout == Layout::StairsRight || m_layout == Layout::StairsDown) {
            return (m_layout == Layout::StairsRight) != m_isVertical
                       ? std::pair(along + line / 2, line * spacing)
                       : std::pair(along / 2, (2 * line + along) * spacing);
        }
        const double right = m_layout == Layout::DiamondRight ? x + y : x - y;
        const double down = m_layout == Layout::DiamondRight ? y - x : y + x;
        return m_isVertical ? std::pair(down / 2, right * spacing) : std::pair(right / 2, down * spacing);
    }

    Vector m_size;
    Shape m_shape;
    Layout m_layout;
    bool m_isVertical;
};

class TileSet4 {
public:
    /// A cell's source, its place in that atlas, and its alternative with the flips.
    using Key = std::array<std::uint16_t, 4>;

    TileSet4(const Resource& tileSet, Project& project, Textures& textures)
        : properties(tileSet), m_project(project), m_textures(textures) {
        for (int index = 0; properties.property(layerKey(index, "collision_layer")); ++index) {
            m_layers.push_back(
                {static_cast<std::uint32_t>(wholeOf(properties, layerKey(index, "collision_layer"), 1)),
                 static_cast<std::uint32_t>(wholeOf(properties, layerKey(index, "collision_mask"), 1))});
        }
    }

    TileMap::Tile tile(const Key& key) {
        const auto [source, x, y, flagged] = key;
        const PropertyIndex* atlas = sourceWith(source);
        if (!atlas) {
            return {};
        }
        const auto bit = [&](int index) { return (key[3] >> index & 1) != 0; };
        const QByteArray alternative = QByteArray::number(flagged & 0x8fff);
        if (const std::optional<Property> scene =
                atlas->property(QByteArray("scenes/" + alternative + "/scene"))) {
            return {.scene = m_project.scene(*scene)};
        }
        const QByteArray place = QByteArray::number(x) + ':' + QByteArray::number(y) + '/';
        const QByteArray prefix = place + alternative + '/';
        if (!atlas->property(prefix.chopped(1))) {
            return {};
        }
        const auto own = [&](const char* name) { return QByteArray(prefix + name); };
        const Transform cellFlips = Flips{bit(12), bit(13), bit(14)}.transform();
        TileMap::Tile made{shapesOf(*atlas, prefix, cellFlips),
                           textureOf(*atlas, place, {{static_cast<double>(x), static_cast<double>(y), 0}}),
                           {},
                           tintOf(*atlas, own("modulate")),
                           wholeOf(*atlas, own("z_index"), 0)};
        if (made.texture) {
            // An alternative's own flips turn only its picture.
            const Flips flips{flagOf(*atlas, own("flip_h"), false), flagOf(*atlas, own("flip_v"), false),
                              flagOf(*atlas, own("transpose"), false)};
            made.textureTransform =
                cellFlips *
                Transform::shift(tripleOf(vectorOf(tripleIn(*atlas, own("texture_origin"), {})) * -1)) *
                flips.transform() *
                Transform::shift(tripleOf({{-made.texture->width / 2, -made.texture->height / 2, 0}}));
        }
        return made;
    }

    const PropertyIndex properties;

private:
    static QByteArray layerKey(int index, const char* name) {
        return "physics_layer_" + QByteArray::number(index) + '/' + name;
    }

    const PropertyIndex* sourceWith(std::uint16_t id) {
        const auto [entry, isNew] = m_sources.try_emplace(id);
        if (const std::optional<Resource> source =
                isNew
                    ? m_project.resource(properties.property(QByteArray("sources/" + QByteArray::number(id))))
                    : std::nullopt) {
            entry->second.emplace(*source);
        }
        return entry->second ? &*entry->second : nullptr;
    }

    std::vector<TileMap::Tile::Shape> shapesOf(const PropertyIndex& atlas, const QByteArray& prefix,
                                               const Transform& flips) const {
        // A polygon without points has no key, so a few numbers may be missing.
        constexpr int longestGap = 8;
        std::vector<TileMap::Tile::Shape> shapes;
        for (std::size_t layer = 0; layer < m_layers.size(); ++layer) {
            const QByteArray start = prefix + layerKey(static_cast<int>(layer), "polygon_");
            for (int index = 0, gap = 0; gap < longestGap; ++index) {
                m_project.import().reportProgress();
                const std::optional<Property> list =
                    atlas.property(QByteArray(start + QByteArray::number(index) + "/points"));
                gap = list ? 0 : gap + 1;
                if (std::vector<Triple> points = list ? list->entry->points(2) : std::vector<Triple>();
                    points.size() > 2) {
                    shapes.push_back({flips, std::nullopt, std::move(points), m_layers[layer]});
                }
            }
        }
        return shapes;
    }

    std::optional<Texture> textureOf(const PropertyIndex& atlas, const QByteArray& place,
                                     const Vector& cell) const {
        const std::optional<Texture> whole = m_textures.named(atlas.property("texture"));
        if (!whole) {
            return std::nullopt;
        }
        const auto read = [&](const QByteArray& key, double usual) {
            return vectorOf(tripleIn(atlas, key, {{usual, usual, 0}}));
        };
        const Vector size = read("texture_region_size", 16);
        const Vector margins = read("margins", 0);
        const Vector gaps = read("separation", 0);
        const Vector cells = read(place + "size_in_atlas", 1);
        const auto start = [&](Axis axis) { return margins[axis] + cell[axis] * (size[axis] + gaps[axis]); };
        const auto extent = [&](Axis axis) { return cells[axis] * (size[axis] + gaps[axis]) - gaps[axis]; };
        return whole->part({start(Axis::X), start(Axis::Y), extent(Axis::X), extent(Axis::Y)});
    }

    Project& m_project;
    Textures& m_textures;
    std::vector<LayerAndMask> m_layers;
    std::map<std::uint16_t, std::optional<PropertyIndex>> m_sources;
};

/// The bytes of a packed array, which is base64, a list of bytes or a list of little-endian 32-bit words.
QByteArray bytesOf(const Entry& entry) {
    if (const qsizetype quote = entry.value.indexOf('"'); quote >= 0) {
        const QByteArray text = entry.value.sliced(quote + 1).toByteArray();
        const auto decoded = QByteArray::fromBase64Encoding(text.left(text.indexOf('"')),
                                                            QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded) {
            entry.refuse(QStringLiteral("base64"));
        }
        return *decoded;
    }
    const int width = entry.constructor() == "PackedByteArray" ? 1 : 4;
    QByteArray bytes;
    for (const double number : entry.numberList()) {
        for (int index = 0; index < width; ++index) {
            bytes += static_cast<char>(static_cast<std::int64_t>(number) >> 8 * index);
        }
    }
    return bytes;
}

/// `header` is how many bytes come before the first cell.
void addCells(TileMap& map, const std::optional<Property>& data, qsizetype header, TileSet4& tiles,
              Import& import) {
    constexpr qsizetype cellBytes = 12;
    const QByteArray bytes = data ? bytesOf(*data->entry) : QByteArray();
    if (!bytes.isEmpty() &&
        (bytes.size() % cellBytes != header || bytes.first(header).count('\0') != header)) {
        data->entry->refuse(header > 0 ? Text::tr("the version 0, and then 12 bytes for each cell")
                                       : Text::tr("12 bytes for each cell"));
    }
    for (qsizetype at = header; at < bytes.size(); at += cellBytes) {
        import.reportProgress();
        const char* cell = bytes.constData() + at;
        TileSet4::Key key{};
        qFromLittleEndian<quint16>(cell + 4, 4, key.data());
        map.addCell(qFromLittleEndian<qint16>(cell), qFromLittleEndian<qint16>(cell + 2),
                    qFromLittleEndian<quint64>(cell + 4), [&] { return tiles.tile(key); });
    }
}

} // namespace

TileMap readTileMap4(const Node& node, const Resource& tileSet, Project& project, Textures& textures) {
    TileSet4 tiles(tileSet, project, textures);
    TileMap map{.anchorOf = Lattice4(tiles.properties)};
    if (node.type == u"TileMapLayer") {
        if (flagOf(node, "enabled", true)) {
            map.layers.push_back({.collides = flagOf(node, "collision_enabled", true)});
            addCells(map, node.property("tile_map_data"), 2, tiles, project.import());
        }
        return map;
    }
    std::set<int> numbers;
    node.forEachProperty([&](const Property& each) {
        if (const QByteArrayView key = each.entry->key;
            key.startsWith("layer_") && key.endsWith("/tile_data")) {
            numbers.insert(key.sliced(6).chopped(10).toInt());
        }
    });
    for (const int number : numbers) {
        const auto key = [&](const char* name) {
            return QByteArray("layer_" + QByteArray::number(number) + '/' + name);
        };
        if (flagOf(node, key("enabled"), true)) {
            const QString name = textOf(node, key("name"));
            map.layers.push_back(
                {number == 0 ? "" : (name.isEmpty() ? QString::number(number) : name).toStdString(), true,
                 tintOf(node, key("modulate")), wholeOf(node, key("z_index"), 0)});
            addCells(map, node.property(key("tile_data")), 0, tiles, project.import());
        }
    }
    return map;
}

} // namespace hitscope::importers::godot
