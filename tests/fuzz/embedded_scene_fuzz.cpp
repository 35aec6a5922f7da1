#include "core/formats/embedded_scene.h"
#include "core/formats/scene_file.h"
#include "tests/fuzz/fuzzing.h"

#include <QXmlStreamWriter>
#include <QtEndian>

#include <zlib.h>

namespace hitscope::fuzzing {

namespace {

/// A changed PNG would otherwise never get past its first checksum.
QByteArray withTrueChecksums(QByteArray png) {
    for (qsizetype at = 8; at + 12 <= png.size();) {
        const qsizetype end = at + 8 + qFromBigEndian<quint32>(png.constData() + at);
        if (end + 4 > png.size()) {
            break;
        }
        const auto* body = reinterpret_cast<const Bytef*>(png.constData() + at + 4);
        const auto checksum = static_cast<quint32>(crc32(0, body, static_cast<uInt>(end - at - 4)));
        qToBigEndian(checksum, png.data() + end);
        at = end + 4;
    }
    return png;
}

QByteArray svgOf(const Embedded& embedded) {
    QByteArray svg;
    QXmlStreamWriter xml(&svg);
    xml.writeStartElement("svg");
    writeEmbedded(xml, {embedded});
    xml.writeEndElement();
    return svg;
}

QByteArray pngOf(const Embedded& embedded) {
    const QByteArray empty = QByteArray::fromHex("89504e470d0a1a0a"
                                                 "0000000d 49484452 00000001 00000001 0800000000 00000000"
                                                 "00000000 49454e44 00000000");
    return withPngText(withTrueChecksums(empty), {}, {embedded});
}

QByteArray gifOf(const Embedded& embedded) {
    return withGifComment("GIF89a" + QByteArray::fromHex("0100 0100 00 00 00 3b"), {embedded});
}

Result<Scene> sceneIn(const QByteArray& figure) {
    const Result<EmbeddedPanels> embedded = readEmbedded(figure);
    require(!embedded || isFigure(figure), "whatever carries a scene is a figure");
    return embedded ? readScene(embedded->front().scene) : embedded.problem();
}

} // namespace

bool tryInput(const QByteArray& input) {
    const bool isDamagedPng = input.startsWith("\x89PNG") && !taken(readEmbedded(input));
    const Result<Scene> scene = sceneIn(isDamagedPng ? withTrueChecksums(input) : input);
    if (!taken(scene)) {
        return false;
    }
    const Embedded embedded{sceneText(*scene), "{}"};
    for (const QByteArray& figure :
         {svgOf(embedded), pngOf(embedded), gifOf(embedded), "%PDF-1.4\n" + xmpPacket({embedded}),
          "<!DOCTYPE html><br>" + svgOf(embedded)}) {
        const Result<Scene> again = sceneIn(figure);
        require(again && *again == *scene, "a figure gives back the scene that was put in");
    }
    return true;
}

} // namespace hitscope::fuzzing
