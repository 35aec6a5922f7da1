#include "ui/document/image_files.h"

#include "core/formats/files.h"
#include "core/formats/translation.h"

#include <QBuffer>
#include <QCache>
#include <QDateTime>
#include <QFileInfo>
#include <QImage>
#include <QImageReader>
#include <QXmlStreamReader>

#include <zlib.h>

#include <mutex>

namespace hitscope {
namespace {

/// An SVG without its text and its linked images. Godot draws neither, and Qt would need fonts and more
/// files.
QByteArray shapesOfSvg(const QByteArray& svg) {
    QByteArray kept;
    QXmlStreamReader reader(svg);
    QXmlStreamWriter writer(&kept);
    reader.setNamespaceProcessing(false);
    while (!reader.atEnd()) {
        reader.readNext();
        const QString tag = reader.qualifiedName().toString().section(u':', -1);
        if (reader.isStartElement() && (tag.startsWith(u"text") || tag == u"image")) {
            reader.skipCurrentElement();
        } else if (reader.isStartElement()) {
            writer.writeStartElement(reader.qualifiedName().toString());
            for (const QXmlStreamAttribute& each : reader.attributes()) {
                writer.writeAttribute(each.qualifiedName().toString(), each.value().toString());
            }
        } else if (reader.isEndElement() || reader.isCharacters()) {
            writer.writeCurrentToken(reader);
        }
    }
    return kept;
}

enum class ImagePart { Size, Pixels };

Image readImageFile(const QString& path, qint64 mostPixels, ImagePart wanted) {
    QBuffer svg;
    QImageReader reader(path);
    if (reader.format().startsWith("svg")) {
        svg.setData(shapesOfSvg(readFile(path).orThrow()));
        reader.setDevice(&svg);
        reader.setFormat("svg");
    }
    const QSize size = reader.size();
    if (size.isEmpty()) {
        throw Problem{Text::tr("it is no image that can be read")};
    }
    if (qint64{size.width()} * size.height() > mostPixels) {
        throw Problem{Text::tr("its %1×%2 pixels are past the limit for one image, or for all together")
                          .arg(size.width())
                          .arg(size.height())};
    }
    Image image{size.width(), size.height()};
    if (wanted == ImagePart::Size) {
        return image;
    }
    // Qt 6.4's own limit of 128 MB is below that for one image. Later versions have this one.
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit, 256);
    const QImage decoded = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (decoded.size() != size) {
        throw Problem{Text::tr("it is damaged")};
    }
    const auto* first = reinterpret_cast<const std::uint32_t*>(decoded.constBits());
    image.pixels.assign(first, first + decoded.sizeInBytes() / 4);
    image.checksum = crc32_z(0, decoded.constBits(), static_cast<std::size_t>(decoded.sizeInBytes()));
    return image;
}

} // namespace

Result<Shared<Image>> measureImage(const QString& path, qint64 mostPixels) {
    return attempt([&] { return Shared(readImageFile(path, mostPixels, ImagePart::Size)); });
}

Result<Shared<Image>> decodeImage(const QString& path, qint64 mostPixels) {
    constexpr qsizetype mostPixelsKept = 32'000'000;
    static QCache<QString, Shared<Image>> recent(mostPixelsKept);
    static std::mutex guard;
    const QFileInfo info(path);
    const QString key =
        QStringLiteral("%1 %2 ").arg(info.size()).arg(info.metadataChangeTime().toMSecsSinceEpoch()) +
        info.absoluteFilePath();
    const std::scoped_lock lock(guard);
    if (const Shared<Image>* kept = recent.object(key); kept && std::ssize((*kept)->pixels) <= mostPixels) {
        return *kept;
    }
    return attempt([&] {
        const Shared<Image> image(readImageFile(path, mostPixels, ImagePart::Pixels));
        recent.insert(key, new Shared(image), std::ssize(image->pixels));
        return image;
    });
}

} // namespace hitscope
