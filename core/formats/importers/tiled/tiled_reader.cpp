#include "core/formats/importers/opening_pair.h"
#include "core/formats/importers/readers.h"
#include "core/formats/importers/tiled/layer.h"
#include "core/formats/translation.h"

namespace hitscope::importers {
namespace tiled {
namespace {

class MapReader {
public:
    explicit MapReader(const Map& map) : m_map(map), m_decoder(m_map.import) {}

    void read() {
        m_map.parts.addScope(m_map.root);
        gather(m_map.root, {}, {});
        std::size_t total = 0;
        for (const Layer& layer : m_layers) {
            total += layer.objects.size() + countTileShapes(m_map, layer);
            Import::expectRows(total);
        }
        m_map.import.expectWork(total);
        const std::deque<Row>& rows = m_map.import.file.recording.rows;
        for (const Layer& layer : m_layers) {
            if (!layer.chunks.empty()) {
                addTiles(m_map, layer, distinct(layer.name, layer.id, m_layerNames));
            }
            auto row = static_cast<std::uint32_t>(rows.size());
            for (const Object& object : layer.objects) {
                addObject(m_map, layer, object, distinct(object.name, object.id, m_objectNames));
            }
            for (; row < rows.size(); ++row) {
                objectRows.push_back(row);
            }
            if (layer.element->tag == u"imagelayer") {
                addImageLayer(m_map, layer);
            }
        }
    }

    /// The indices of the rows that objects gave.
    std::vector<std::uint32_t> objectRows;

private:
    using NameCounts = std::unordered_map<std::string, std::size_t>;

    /// Adds the id to every use of a repeated name, so that reordering never moves a name to another box.
    static std::string distinct(const std::string& name, const std::string& id, const NameCounts& counts) {
        return name.empty() ? '#' + id : counts.at(name) > 1 ? name + " #" + id : name;
    }

    void gather(const Element& parent, const Triple& parentOffset, const Tint& parentTint) {
        for (const Element& each : parent.children) {
            if (each.tag != u"group" && each.tag != u"layer" && each.tag != u"objectgroup" &&
                each.tag != u"imagelayer") {
                continue;
            }
            const Triple offset = Transform::shift(parentOffset)(
                triple(Decimal::paper(each.number(u"offsetx")), Decimal::paper(each.number(u"offsety"))));
            if (each.tag == u"group") {
                gather(each, offset, parentTint * tintOf(each));
            } else {
                m_layers.push_back(layerOf(each, offset));
                m_layers.back().tint = parentTint * tintOf(each);
            }
        }
    }

    Layer layerOf(const Element& element, const Triple& offset) {
        Layer layer{&element, offset, element.text(u"name").toStdString()};
        if (element.tag == u"imagelayer") {
            return layer;
        }
        ++m_layerCount;
        layer.id = element.has(u"id") ? std::to_string(element.count(u"id")) : std::to_string(m_layerCount);
        if (element.tag == u"layer") {
            ++m_layerNames[layer.name];
            layer.chunks = m_decoder.chunksOf(element);
            return layer;
        }
        for (const Element& each : element.children) {
            if (each.tag == u"object") {
                layer.objects.push_back(m_map.parts.object(each, m_map.root, ++m_objectCount));
                ++m_objectNames[layer.objects.back().name];
            }
        }
        return layer;
    }

    const Map& m_map;
    CellDecoder m_decoder;
    std::vector<Layer> m_layers;
    NameCounts m_layerNames;
    NameCounts m_objectNames;
    std::size_t m_objectCount = 0;
    std::size_t m_layerCount = 0;
};

/// Imports a tileset's shapes as one body: each tile has its own coordinates, so overlaps mean nothing.
void readTileset(const Tileset& tileset, Import& import) {
    for (const auto& [id, tile] : tileset.tiles) {
        const std::string label = "tile " + std::to_string(id);
        for (const Object& shape : tile.shapes) {
            const Row row{.group = import.sharedText(tile.type.isEmpty() ? label : tile.type.toStdString()),
                          .body = import.sharedText("tileset")};
            shape.addTo(import, tileset.grid.toMap() * shape.placement(tileset.grid), label + " #" + shape.id,
                        row);
        }
    }
}

} // namespace
} // namespace tiled

BoxFile readTiled(const QString& path, const LoadOptions& /*options*/, Import& import) {
    using namespace tiled;
    const Element root = parse(import.read(path), path, import);
    Library library(import);
    Pictures pictures(import);
    std::vector<std::uint32_t> objectRows;
    if (root.tag == u"map") {
        const Map map{root, Grid::of(root), library, pictures, import};
        MapReader reader(map);
        reader.read();
        objectRows = std::move(reader.objectRows);
    } else if (root.tag == u"tileset" && !root.has(u"source")) {
        readTileset(library.tileset(root), import);
    } else if (const Element* element = root.tag == u"template" ? root.child(u"object") : nullptr) {
        const Object object = library.object(*element, root, 1);
        addObject({root, {}, library, pictures, import}, {}, object,
                  object.name.empty() ? '#' + object.id : object.name);
    } else {
        throw root.origin.problem(Text::tr("expected a Tiled map, tileset or template"));
    }
    Recording& recording = import.file.recording;
    recording.setup = {.rule = &exactRule()};
    recording.up = Up::MinusY;
    recording.art = {Shared(Art{std::move(pictures.layers)})};
    if (recording.rows.empty()) {
        import.explainEmptiness(import.file.skipped.empty()
                                    ? Text::tr("it has no object, and no tile with a collision shape")
                                    : Text::tr("all that it has was skipped"),
                                path);
    }
    import.index(1);
    suggestPair(import.file, PlacedColliders(recording, objectRows, import));
    return std::move(import.file);
}

} // namespace hitscope::importers
