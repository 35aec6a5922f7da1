#include "core/formats/embedded_scene.h"

#include "core/formats/files.h"
#include "core/formats/translation.h"

#include <QXmlStreamReader>
#include <QtEndian>

#include <zlib.h>

namespace hitscope {

namespace {

constexpr const char* xmlNamespace = "urn:hitscope:figure";
constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1A\n";
/// The bytes that a PNG chunk's length, type and checksum take together.
constexpr qsizetype chunkFrame = 12;
constexpr qsizetype pngHeaderEnd = pngSignature.size() + chunkFrame + 13;
/// What follows an iTXt chunk's keyword when the text is uncompressed and has no language.
constexpr QByteArrayView plainTextFields{"\0\0\0\0\0", 5};

bool isXml(const QByteArray& bytes) {
    return toPlainUtf8(bytes.left(256)).trimmed().startsWith('<');
}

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
    const QByteArray body = QByteArray("iTXt").append(keyword).append(plainTextFields).append(text);
    return bigEndian(static_cast<unsigned long>(body.size() - 4)) + body + checksum(body);
}

Embedded fromPng(const QByteArray& png) {
    Embedded embedded;
    for (qsizetype at = pngSignature.size();;) {
        const qsizetype length =
            at + chunkFrame <= png.size() ? qFromBigEndian<quint32>(png.constData() + at) : png.size();
        const QByteArray body = png.mid(at + 4, length + 4);
        if (at + chunkFrame + length > png.size() || checksum(body) != png.mid(at + 8 + length, 4)) {
            throw Problem{Text::tr("the PNG is cut short or damaged at byte %1").arg(at)};
        }
        if (body == "IEND") {
            return embedded;
        }
        for (const auto& [keyword, target] : {std::pair("iTXthitscope:scene", &embedded.scene),
                                              std::pair("iTXthitscope:verdict", &embedded.verdict)}) {
            if (const QByteArray start = QByteArray(keyword).append(plainTextFields);
                body.startsWith(start)) {
                *target = body.mid(start.size());
            }
        }
        at += chunkFrame + length;
    }
}

Embedded fromSvg(const QByteArray& svg) {
    Embedded embedded;
    QXmlStreamReader xml(svg);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement &&
            xml.namespaceUri() == QLatin1String(xmlNamespace)) {
            QByteArray& target = xml.name() == u"scene" ? embedded.scene : embedded.verdict;
            target = xml.readElementText().toUtf8();
        }
    }
    if (xml.hasError()) {
        throw Problem{Text::tr("not valid XML: %1").arg(xml.errorString()),
                      static_cast<int>(xml.lineNumber())};
    }
    return embedded;
}

} // namespace

bool isFigure(const QByteArray& bytes) {
    return bytes.startsWith(pngSignature) || bytes.startsWith("GIF8") || bytes.startsWith("%PDF") ||
           isXml(bytes);
}

Result<Embedded> readEmbedded(const QByteArray& figure) {
    return attempt([&] {
        Embedded embedded = figure.startsWith(pngSignature) ? fromPng(figure)
                            : isXml(figure)                 ? fromSvg(figure)
                                                            : Embedded();
        if (embedded.scene.isEmpty()) {
            throw Problem{Text::tr(
                "it carries no scene. Hitscope embeds one in each SVG and PNG, unless --no-embed is given")};
        }
        return embedded;
    });
}

void writeEmbedded(QXmlStreamWriter& svg, const Embedded& embedded) {
    // JSON allows these two characters and XML does not, so they are written as JSON escapes.
    const auto asXmlText = [](const QByteArray& json) {
        return QString::fromUtf8(json).replace(QChar(0xFFFE), "\\ufffe").replace(QChar(0xFFFF), "\\uffff");
    };
    svg.writeStartElement("metadata");
    svg.writeNamespace(xmlNamespace, "hitscope");
    svg.writeTextElement(xmlNamespace, "scene", asXmlText(embedded.scene));
    svg.writeTextElement(xmlNamespace, "verdict", asXmlText(embedded.verdict));
    svg.writeEndElement();
}

QByteArray withPngText(QByteArray png, const QString& alt, const std::optional<Embedded>& embedded) {
    QByteArray chunks = textChunk("Description", alt.toUtf8());
    if (embedded) {
        chunks +=
            textChunk("hitscope:scene", embedded->scene) + textChunk("hitscope:verdict", embedded->verdict);
    }
    return png.insert(pngHeaderEnd, chunks);
}

} // namespace hitscope
