#include "core/formats/embedded_scene.h"

#include "core/formats/files.h"
#include "core/formats/translation.h"

#include <QXmlStreamReader>
#include <QtEndian>

#include <zlib.h>

namespace hitscope {

namespace {

constexpr const char* xmlNamespace = "urn:hitscope:figure";
/// The bytes that a PNG chunk's length, type and checksum take together.
constexpr qsizetype chunkFrame = 12;
constexpr qsizetype pngHeaderEnd = pngSignature.size() + chunkFrame + 13;
/// What follows an iTXt chunk's keyword when the text is uncompressed and has no language.
constexpr QByteArrayView plainTextFields{"\0\0\0\0\0", 5};
constexpr QByteArrayView gifCommentStart = "\x21\xFE";
/// A GIF stores data in blocks of at most this many bytes, each after its length.
constexpr qsizetype gifBlock = 255;

QByteArray bigEndian(unsigned long value) {
    QByteArray bytes(4, 0);
    qToBigEndian(static_cast<quint32>(value), bytes.data());
    return bytes;
}

QByteArray checksum(const QByteArray& bytes) {
    return bigEndian(
        crc32(0, reinterpret_cast<const Bytef*>(bytes.constData()), static_cast<uInt>(bytes.size())));
}

// QImage's own text functions fold white space, which would change names.
QByteArray textChunk(const char* keyword, const QByteArray& text) {
    return pngChunk("iTXt", QByteArray(keyword).append(plainTextFields).append(text));
}

/// Each scene begins a panel, and the verdict that follows belongs to it.
void collect(EmbeddedPanels& panels, QByteArray Embedded::* field, const QByteArray& text) {
    if (field == &Embedded::scene) {
        panels.emplace_back();
    }
    if (!panels.empty()) {
        panels.back().*field = text;
    }
}

EmbeddedPanels fromPng(const QByteArray& png) {
    EmbeddedPanels panels;
    for (qsizetype at = pngSignature.size();;) {
        const qsizetype length =
            at + chunkFrame <= png.size() ? qFromBigEndian<quint32>(png.constData() + at) : png.size();
        const QByteArray body = png.mid(at + 4, length + 4);
        if (at + chunkFrame + length > png.size() || checksum(body) != png.mid(at + 8 + length, 4)) {
            throw Problem{Text::tr("the PNG is cut short or damaged at byte %1").arg(at)};
        }
        if (body == "IEND") {
            return panels;
        }
        for (const auto& [keyword, field] : {std::pair("iTXthitscope:scene", &Embedded::scene),
                                             std::pair("iTXthitscope:verdict", &Embedded::verdict)}) {
            if (const QByteArray start = QByteArray(keyword).append(plainTextFields);
                body.startsWith(start)) {
                collect(panels, field, body.mid(start.size()));
            }
        }
        at += chunkFrame + length;
    }
}

EmbeddedPanels fromXml(const QByteArray& text) {
    EmbeddedPanels panels;
    QXmlStreamReader xml(text);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement &&
            xml.namespaceUri() == QLatin1String(xmlNamespace) && xml.name() != u"panels") {
            const auto field = xml.name() == u"scene" ? &Embedded::scene : &Embedded::verdict;
            collect(panels, field, xml.readElementText().toUtf8());
        }
    }
    if (xml.hasError()) {
        throw Problem{Text::tr("not valid XML: %1").arg(xml.errorString()),
                      static_cast<int>(xml.lineNumber())};
    }
    return panels;
}

/// Reads the element with this name that declares Hitscope's namespace, in a file that is no XML as a whole.
EmbeddedPanels fromElement(const QByteArray& file, const QByteArray& name) {
    const qsizetype declaration = file.indexOf(QByteArray("xmlns:hitscope=\"") + xmlNamespace);
    const qsizetype start = declaration < 0 ? -1 : file.lastIndexOf('<' + name, declaration);
    if (start < 0) {
        return {};
    }
    const QByteArray closing = "</" + name + '>';
    const qsizetype end = file.indexOf(closing, start);
    if (end < 0) {
        throw Problem{Text::tr("the file is cut short inside its scene")};
    }
    return fromXml(file.mid(start, end + closing.size() - start));
}

EmbeddedPanels fromGif(const QByteArray& gif) {
    qsizetype at = 0;
    const auto take = [&](qsizetype count) {
        if (at + count > gif.size()) {
            throw Problem{Text::tr("the GIF is cut short or damaged at byte %1").arg(at)};
        }
        return gif.mid(std::exchange(at, at + count), count);
    };
    const auto takeByte = [&] { return static_cast<std::uint8_t>(take(1).front()); };
    const auto skipColorTable = [&](std::uint8_t flags) { take((flags & 0x80) != 0 ? 6 << (flags & 7) : 0); };
    constexpr qsizetype headerBytes = 13;
    constexpr qsizetype headerFlags = 10;
    skipColorTable(static_cast<std::uint8_t>(take(headerBytes).at(headerFlags)));
    QByteArray comments;
    for (std::uint8_t kind = takeByte(); kind != ';'; kind = takeByte()) {
        const bool isComment = gif.mid(at - 1, 2) == gifCommentStart;
        if (kind == ',') {
            skipColorTable(static_cast<std::uint8_t>(take(9).back()));
        }
        take(1);
        for (std::uint8_t length = takeByte(); length != 0; length = takeByte()) {
            const QByteArray block = take(length);
            comments += isComment ? block : QByteArray();
        }
    }
    return fromElement(comments, "metadata");
}

EmbeddedPanels fromPdf(const QByteArray& pdf) {
    return fromElement(pdf, "x:xmpmeta");
}

EmbeddedPanels fromWebPage(const QByteArray& page) {
    return fromElement(toPlainUtf8(page), "metadata");
}

using PanelReader = EmbeddedPanels (*)(const QByteArray&);

/// The reader for the format that these bytes begin like, or null if they are no figure.
PanelReader panelReaderFor(const QByteArray& bytes) {
    if (bytes.startsWith(pngSignature)) {
        return fromPng;
    }
    if (bytes.startsWith("GIF8")) {
        return fromGif;
    }
    if (bytes.startsWith("%PDF")) {
        return fromPdf;
    }
    const QByteArray start = toPlainUtf8(bytes.left(256)).trimmed().toLower();
    if (!start.startsWith('<')) {
        return nullptr;
    }
    return start.contains("<!doctype html") ? fromWebPage : fromXml;
}

void writePanel(QXmlStreamWriter& xml, const Embedded& panel) {
    // JSON allows these two characters and XML does not, so they are written as JSON escapes.
    const auto asXmlText = [](const QByteArray& json) {
        return QString::fromUtf8(json).replace(QChar(0xFFFE), "\\ufffe").replace(QChar(0xFFFF), "\\uffff");
    };
    xml.writeTextElement(xmlNamespace, "scene", asXmlText(panel.scene));
    xml.writeTextElement(xmlNamespace, "verdict", asXmlText(panel.verdict));
}

} // namespace

bool isFigure(const QByteArray& bytes) {
    return panelReaderFor(bytes) != nullptr;
}

Result<EmbeddedPanels> readEmbedded(const QByteArray& figure) {
    return attempt([&] {
        const PanelReader read = panelReaderFor(figure);
        EmbeddedPanels panels = read ? read(figure) : EmbeddedPanels();
        if (panels.empty()) {
            throw Problem{Text::tr(
                "it carries no scene. Hitscope embeds one in each figure, unless --no-embed is given")};
        }
        return panels;
    });
}

void writeEmbedded(QXmlStreamWriter& svg, const EmbeddedPanels& panels) {
    if (panels.empty()) {
        return;
    }
    svg.writeStartElement("metadata");
    svg.writeNamespace(xmlNamespace, "hitscope");
    for (const Embedded& panel : panels) {
        writePanel(svg, panel);
    }
    svg.writeEndElement();
}

QByteArray xmpPacket(const EmbeddedPanels& panels) {
    constexpr const char* rdf = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
    QByteArray packet;
    QXmlStreamWriter xml(&packet);
    xml.writeProcessingInstruction("xpacket",
                                   QStringLiteral("begin=\"\uFEFF\" id=\"W5M0MpCehiHzreSzNTczkc9d\""));
    xml.writeNamespace("adobe:ns:meta/", "x");
    xml.writeStartElement("adobe:ns:meta/", "xmpmeta");
    xml.writeNamespace(rdf, "rdf");
    xml.writeStartElement(rdf, "RDF");
    if (!panels.empty()) {
        xml.writeStartElement(rdf, "Description");
        xml.writeAttribute(rdf, "about", {});
        xml.writeNamespace(xmlNamespace, "hitscope");
        xml.writeStartElement(xmlNamespace, "panels");
        xml.writeStartElement(rdf, "Seq");
    }
    for (const Embedded& panel : panels) {
        xml.writeStartElement(rdf, "li");
        xml.writeAttribute(rdf, "parseType", "Resource");
        writePanel(xml, panel);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return packet + "<?xpacket end=\"r\"?>";
}

QByteArray withPngText(QByteArray png, const QString& alt, const EmbeddedPanels& panels) {
    QByteArray chunks = textChunk("Description", alt.toUtf8());
    for (const Embedded& panel : panels) {
        chunks += textChunk("hitscope:scene", panel.scene) + textChunk("hitscope:verdict", panel.verdict);
    }
    return png.insert(pngHeaderEnd, chunks);
}

QByteArray withGifComment(QByteArray gif, const EmbeddedPanels& panels) {
    QByteArray text;
    QXmlStreamWriter xml(&text);
    writeEmbedded(xml, panels);
    QByteArray comment = gifCommentStart.toByteArray();
    for (qsizetype at = 0; at < text.size(); at += gifBlock) {
        const QByteArray block = text.mid(at, gifBlock);
        comment.append(static_cast<char>(block.size())).append(block);
    }
    // The last byte of a GIF marks its end.
    return text.isEmpty() ? gif : gif.insert(gif.size() - 1, comment.append('\0'));
}

QByteArray pngChunk(const char* type, const QByteArray& data) {
    const QByteArray body = type + data;
    return bigEndian(static_cast<unsigned long>(data.size())) + body + checksum(body);
}

} // namespace hitscope
