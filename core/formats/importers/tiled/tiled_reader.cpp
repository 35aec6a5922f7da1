#include "core/formats/importers/readers.h"
#include "core/formats/importers/tiled/layer.h"
#include "core/formats/translation.h"

namespace hitscope::importers {
namespace {

using namespace tiled;

class MapReader {
public:
    explicit MapReader(Map map) : m_map(std::move(map)), m_decoder(m_map.import) {}

    void read() {
        m_map.parts.addScope(m_map.root);
        gather(m_map.root, {});
        std::size_t total = 0;
        for (const Layer& layer : m_layers) {
            total += layer.objects.size() + countTileShapes(m_map, layer);
            Import::expectRows(total);
        }
        m_map.import.expectWork(total);
        for (const Layer& layer : m_layers) {
            if (!layer.chunks.empty()) {
                addTileShapes(m_map, layer, distinct(layer.name, layer.id, m_layerNames));
            }
            for (const Object& object : layer.objects) {
                addObject(m_map, layer, object, distinct(object.name, object.id, m_objectNames));
            }
        }
    }

private:
    using NameCounts = std::unordered_map<std::string, std::size_t>;

    /// Adds the id to every use of a repeated name, so that reordering never moves a name to another box.
    static std::string distinct(const std::string& name, const std::string& id, const NameCounts& counts) {
        return name.empty() ? '#' + id : counts.at(name) > 1 ? name + " #" + id : name;
    }

    void gather(const Element& parent, const Triple& parentOffset) {
        for (const Element& each : parent.children) {
            if (each.tag != u"group" && each.tag != u"layer" && each.tag != u"objectgroup") {
                continue;
            }
            const Triple offset = Transform::shift(parentOffset)(
                triple(Decimal::paper(each.number(u"offsetx")), Decimal::paper(each.number(u"offsety"))));
            if (each.tag == u"group") {
                gather(each, offset);
            } else {
                m_layers.push_back(layerOf(each, offset));
            }
        }
    }

    Layer layerOf(const Element& element, const Triple& offset) {
        Layer layer{&element, offset, element.text(u"name").toStdString()};
        layer.id =
            element.has(u"id") ? std::to_string(element.count(u"id")) : std::to_string(m_layers.size() + 1);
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

    Map m_map;
    CellDecoder m_decoder;
    std::vector<Layer> m_layers;
    NameCounts m_layerNames;
    NameCounts m_objectNames;
    std::size_t m_objectCount = 0;
};

/// Imports a tileset's shapes as one body: each tile has its own coordinates, so overlaps mean nothing.
void readTileset(const Tileset& tileset, Import& import) {
    for (const auto& [id, tile] : tileset.tiles) {
        const std::string label = "tile " + std::to_string(id);
        for (const Object& shape : tile.shapes) {
            const std::string name = label + " #" + shape.id;
            if (!shape.otherKind.isEmpty()) {
                import.skip(shape.otherKind, name);
                continue;
            }
            Row row = shape.extent(tileset.grid.toMap() * shape.placement(tileset.grid))
                          .row(Form::CornerSize, AxisSet::xy());
            row.name = import.uniqueName(name);
            row.group = import.sharedText(tile.type.isEmpty() ? label : tile.type.toStdString());
            row.body = import.sharedText("tileset");
            row.line = static_cast<std::uint32_t>(shape.origin.line);
            import.add(row);
        }
    }
}

} // namespace

BoxFile readTiled(const QString& path, const LoadOptions& /*options*/, Import& import) {
    const Element root = parse(import.read(path), path, import);
    Library library(import);
    if (root.tag == u"map") {
        MapReader({root, Grid::of(root), library, import}).read();
    } else if (root.tag == u"tileset" && !root.has(u"source")) {
        readTileset(library.tileset(root), import);
    } else if (const Element* element = root.tag == u"template" ? root.child(u"object") : nullptr) {
        const Object object = library.object(*element, root, 1);
        addObject({root, {}, library, import}, {}, object,
                  object.name.empty() ? '#' + object.id : object.name);
    } else {
        throw root.origin.problem(Text::tr("expected a Tiled map, tileset or template"));
    }
    import.file.recording.setup = {.rule = &exactRule()};
    import.file.recording.up = Up::MinusY;
    return import.finish(1);
}

} // namespace hitscope::importers
