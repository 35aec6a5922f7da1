#include "core/formats/importers/tiled/element.h"
#include "core/formats/json.h"

#include <algorithm>
#include <utility>

namespace hitscope::importers::tiled {
namespace {

class JsonConverter {
public:
    JsonConverter(QByteArray text, QString path, Import& import)
        : m_text(std::move(text)), m_path(std::move(path)), m_import(import) {}

    Element root() {
        Element made = element(JsonValue::parse(m_text), {});
        made.tag = made.text(u"type");
        // Tiled wrote no type before 1.0.
        if (made.tag.isEmpty()) {
            made.tag = made.has(u"orientation") ? "map" : made.has(u"tilewidth") ? "tileset" : "";
        }
        return made;
    }

private:
    /// Values must come in the order of the text, so that each line end is counted once.
    Origin originOf(const JsonValue& value) {
        m_line +=
            static_cast<int>(std::count(m_text.cbegin() + m_counted, m_text.cbegin() + value.offset(), '\n'));
        m_counted = value.offset();
        return {m_path, m_line};
    }

    Element element(const JsonValue& object, const QString& tag) {
        m_import.reportProgress();
        Element made{tag, originOf(object)};
        for (const JsonValue& member : object.members()) {
            add(made, member);
        }
        return tag == u"layer" ? asLayer(std::move(made)) : std::move(made);
    }

    void add(Element& made, const JsonValue& member) {
        static const QSet<QString> lists{"layers", "tilesets", "objects", "tiles", "chunks"};
        static const QSet<QString> parts{"objectgroup", "tileoffset", "grid", "tileset", "object"};
        static const QSet<QString> shapes{"ellipse", "capsule", "point", "polygon", "polyline", "text"};
        const QString& key = member.key();
        if (!member.isArray() && !member.isObject() && member.spelling() == "null") {
            return;
        }
        if (key == u"tiles" && member.isObject()) {
            // Before Tiled 1.2, `tiles` was an object with the ids as keys.
            for (const JsonValue& tile : member.members()) {
                made.children.push_back(element(tile, "tile"));
                made.children.back().attributes.emplace_back("id", tile.key());
            }
        } else if (lists.contains(key)) {
            for (const JsonValue& item : member.items()) {
                made.children.push_back(element(item, key.chopped(1)));
            }
        } else if (parts.contains(key)) {
            made.children.push_back(element(member, key));
        } else if (shapes.contains(key)) {
            if (member.spelling() != "false") {
                made.children.push_back({key, originOf(member)});
            }
            if (member.isArray()) {
                made.children.back().attributes.emplace_back("points", pointsIn(member));
            }
        } else if (key == u"data") {
            Element& holder = made.tag == u"chunk" ? made : made.children.emplace_back(Element{key, {}});
            holder.origin = originOf(member);
            holder.cells =
                member.isArray() ? member.spelling().sliced(1).chopped(1) : member.string().toUtf8();
        } else {
            made.attributes.emplace_back(key, member.isString()   ? member.string()
                                              : member.isArray()  ? QStringLiteral("[…]")
                                              : member.isObject() ? QStringLiteral("{…}")
                                                                  : QString::fromUtf8(member.spelling()));
        }
    }

    /// Spells a list of points as XML does: "0,0 4,0 0,3".
    static QString pointsIn(const JsonValue& list) {
        QStringList points;
        for (const JsonValue& point : list.items()) {
            std::array<QByteArray, 2> numbers;
            for (const JsonValue& number : point.members()) {
                if (number.key() == u"x" || number.key() == u"y") {
                    numbers[number.key() == u"x" ? 0 : 1] =
                        QByteArray(number.spelling().data(), number.spelling().size());
                }
            }
            points << QString::fromUtf8(numbers[0] + ',' + numbers[1]);
        }
        return points.join(u' ');
    }

    /// Reshapes a JSON layer as XML has it: the tag gives the kind, and `data` holds chunks and encoding.
    static Element asLayer(Element layer) {
        if (layer.text(u"type") != u"tilelayer") {
            if (!layer.has(u"type")) {
                layer.refuse(u"type", QStringLiteral("tilelayer, objectgroup, imagelayer, group"));
            }
            layer.tag = layer.text(u"type");
            return layer;
        }
        Element data = layer.child(u"data") ? *layer.child(u"data") : Element{"data", layer.origin};
        data.attributes = {{"encoding", layer.text(u"encoding")},
                           {"compression", layer.text(u"compression")}};
        data.children = std::exchange(layer.children, {});
        layer.children.push_back(std::move(data));
        return layer;
    }

    QByteArray m_text;
    QString m_path;
    Import& m_import;
    qsizetype m_counted = 0;
    int m_line = 1;
};

} // namespace

Element parseJson(const QByteArray& text, const QString& path, Import& import) {
    Result<Element> root = attempt([&] { return JsonConverter(text, path, import).root(); });
    if (!root) {
        throw root.problem().at(path);
    }
    return std::move(*root);
}

} // namespace hitscope::importers::tiled
