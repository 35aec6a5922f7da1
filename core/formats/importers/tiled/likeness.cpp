#include "core/formats/importers/readers.h"

#include <QXmlStreamReader>

namespace hitscope::importers {
namespace {

/// Whether the keys mark a Tiled file; no scene or JSON Lines file has them. Tiled sorts its keys, so a file
/// that was cut short may have only the keys up to "layers".
bool areTiledKeys(const QSet<QByteArray>& keys) {
    return keys.contains("tiledversion") || (keys.contains("tilewidth") && keys.contains("tileheight")) ||
           (keys.contains("layers") && (keys.contains("infinite") || keys.contains("compressionlevel")));
}

/// Decides by the top-level keys of the first JSON object, ignoring nested keys.
FormatMatch jsonLikeness(QByteArrayView text) {
    QSet<QByteArray> keys;
    QByteArrayView lastString;
    qsizetype depth = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (character == '"') {
            const qsizetype start = ++at;
            while (at < text.size() && text[at] != '"') {
                at += text[at] == '\\' ? 2 : 1;
            }
            lastString = text.sliced(start, std::min(at, text.size()) - start);
        } else if (character == ':' && depth == 1) {
            keys.insert(lastString.toByteArray());
            if (lastString == "hitscope" || lastString == "boxes") {
                return FormatMatch::No;
            }
            if (areTiledKeys(keys)) {
                return FormatMatch::Yes;
            }
        } else if (character == '{' || character == '[') {
            ++depth;
        } else if ((character == '}' || character == ']') && --depth == 0) {
            return FormatMatch::No;
        }
    }
    return FormatMatch::NeedsMore;
}

} // namespace

FormatMatch looksLikeTiled(const QByteArray& start) {
    const QByteArrayView text = QByteArrayView(start).trimmed();
    if (text.startsWith('{')) {
        return jsonLikeness(text);
    }
    QXmlStreamReader reader(QString::fromUtf8(text));
    const bool isTiled = reader.readNextStartElement() &&
                         (reader.name() == u"map" || reader.name() == u"tileset") &&
                         reader.attributes().hasAttribute("tilewidth");
    return isTiled ? FormatMatch::Yes : FormatMatch::No;
}

} // namespace hitscope::importers
