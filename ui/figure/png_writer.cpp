#include "core/formats/translation.h"
#include "ui/figure/encoders.h"

#include <QDataStream>
#include <QIODevice>

#include <libdeflate.h>

// QImageWriter tries five filters on every row and compresses with zlib, which takes most of the time of a
// whole render. Figures are flat colour, for which no filter is as good, so the rows go straight to
// libdeflate.

namespace hitscope {
namespace {

/// The pixels as RGB or RGBA, with the 0 for "no filter" before each row.
QByteArray scanlinesOf(const QImage& image) {
    const QImage::Format format = image.hasAlphaChannel() ? QImage::Format_RGBA8888 : QImage::Format_RGB888;
    const qsizetype rowBytes = qsizetype{image.width()} * (image.hasAlphaChannel() ? 4 : 3);
    constexpr int bandRows = 16;
    QByteArray lines;
    lines.reserve((rowBytes + 1) * image.height());
    // A few rows are converted at a time, so that the picture is not in memory a third time.
    for (int top = 0; top < image.height(); top += bandRows) {
        const QImage band =
            QImage(image.constScanLine(top), image.width(), std::min(bandRows, image.height() - top),
                   image.bytesPerLine(), image.format())
                .convertToFormat(format);
        for (int row = 0; row < band.height(); ++row) {
            lines.append('\0').append(reinterpret_cast<const char*>(band.constScanLine(row)), rowBytes);
        }
    }
    return lines;
}

QByteArray deflated(const QByteArray& bytes) {
    constexpr int level = 2;
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor) {
        throw Problem{Text::tr("the PNG could not be encoded")};
    }
    const auto size = static_cast<std::size_t>(bytes.size());
    const std::size_t bound = libdeflate_zlib_compress_bound(compressor.get(), size);
    QByteArray packed(static_cast<qsizetype>(bound), Qt::Uninitialized);
    packed.resize(static_cast<qsizetype>(
        libdeflate_zlib_compress(compressor.get(), bytes.constData(), size, packed.data(), bound)));
    return packed;
}

} // namespace

QByteArray encodePng(const QImage& image, const Captions& captions) {
    // QDataStream writes big-endian numbers, as PNG wants. After the size come 8 bits a channel, the type
    // RGBA or RGB, and three methods that are always 0.
    QByteArray header;
    QDataStream(&header, QIODevice::WriteOnly) << image.width() << image.height();
    header += QByteArray::fromHex(image.hasAlphaChannel() ? "0806000000" : "0802000000");
    constexpr quint8 inMeters = 1;
    QByteArray density;
    QDataStream(&density, QIODevice::WriteOnly) << image.dotsPerMeterX() << image.dotsPerMeterY() << inMeters;
    const QByteArray png = pngSignature.toByteArray() + pngChunk("IHDR", header) + pngChunk("pHYs", density) +
                           pngChunk("IDAT", deflated(scanlinesOf(image))) + pngChunk("IEND", {});
    return withPngText(png, captions.alt, captions.embedded);
}

} // namespace hitscope
