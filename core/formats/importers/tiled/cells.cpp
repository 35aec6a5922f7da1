#include "core/formats/importers/tiled/cells.h"

#include "core/formats/translation.h"

#include <QScopeGuard>
#include <QtEndian>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

namespace hitscope::importers::tiled {
namespace {

constexpr qint64 gidBytes = 4;

Problem damaged(const Origin& origin, const QString& cause) {
    return origin.problem(Text::tr("the tiles cannot be unpacked: %1").arg(cause));
}

Problem overflowing(const Origin& origin, qint64 size) {
    return origin.problem(
        Text::tr("the tiles inflate past the limit of %1 bytes that the layer's size sets").arg(size));
}

/// Inflates zlib or gzip data, and throws if it gives more than `size` bytes.
QByteArray inflated(const QByteArray& packed, qint64 size, const Origin& origin) {
    // One spare byte tells data that is too long from data that fits exactly.
    QByteArray bytes(size + 1, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    constexpr int eitherHeader = 32;
    const int started = inflateInit2(&stream, MAX_WBITS + eitherHeader);
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });
    const int status = started == Z_OK ? inflate(&stream, Z_FINISH) : started;
    if (stream.avail_out == 0) {
        throw overflowing(origin, size);
    }
    if (status != Z_STREAM_END) {
        throw damaged(origin, stream.msg ? QString::fromLatin1(stream.msg) : Text::tr("they end too soon"));
    }
    bytes.truncate(static_cast<qsizetype>(stream.total_out));
    return bytes;
}

QByteArray fromZstd(const QByteArray& packed, qint64 size, const Origin& origin) {
    QByteArray bytes(size, Qt::Uninitialized);
    const std::size_t written = ZSTD_decompress(bytes.data(), static_cast<std::size_t>(size),
                                                packed.constData(), static_cast<std::size_t>(packed.size()));
    if (ZSTD_getErrorCode(written) == ZSTD_error_dstSize_tooSmall) {
        throw overflowing(origin, size);
    }
    if (ZSTD_isError(written) != 0) {
        throw damaged(origin, QString::fromLatin1(ZSTD_getErrorName(written)));
    }
    bytes.truncate(static_cast<qsizetype>(written));
    return bytes;
}

std::vector<std::uint32_t> fromBase64(const Element& holder, const Element& data, qint64 size) {
    QByteArray text = holder.cells;
    text.removeIf([](char each) { return each == ' ' || each == '\n' || each == '\t'; });
    const auto decoded = QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded) {
        throw damaged(holder.origin, Text::tr("they are not base64"));
    }
    const QString compression = data.text(u"compression");
    if (!QStringList{"", "zlib", "gzip", "zstd"}.contains(compression)) {
        data.refuse(u"compression", QStringLiteral("zlib, gzip, zstd"));
    }
    const QByteArray bytes = compression.isEmpty()    ? *decoded
                             : compression == u"zstd" ? fromZstd(*decoded, size, holder.origin)
                                                      : inflated(*decoded, size, holder.origin);
    if (bytes.size() % gidBytes != 0) {
        throw damaged(holder.origin, Text::tr("they end too soon"));
    }
    std::vector<std::uint32_t> gids(static_cast<std::size_t>(bytes.size() / gidBytes));
    if (!gids.empty()) {
        qFromLittleEndian<std::uint32_t>(bytes.constData(), std::ssize(gids), gids.data());
    }
    return gids;
}

std::vector<std::uint32_t> fromList(const Element& holder, Import& import) {
    std::vector<std::uint32_t> gids;
    const QByteArrayView text(holder.cells);
    for (qsizetype at = 0; at < text.size();) {
        import.reportProgress();
        const qsizetype comma = text.indexOf(',', at);
        const qsizetype end = comma < 0 ? text.size() : comma;
        const QByteArrayView field = text.sliced(at, end - at).trimmed();
        if (field.isEmpty() && comma < 0) {
            break;
        }
        const auto [stop, error] = std::from_chars(field.begin(), field.end(), gids.emplace_back());
        if (error != std::errc() || stop != field.end()) {
            const qsizetype before = field.isEmpty() ? end : field.data() - text.data();
            throw Problem{Text::tr("expected a tile's gid, not “%1”").arg(excerpt(QString::fromUtf8(field))),
                          holder.origin.line + static_cast<int>(text.first(before).count('\n')),
                          holder.origin.path};
        }
        at = end + 1;
    }
    return gids;
}

} // namespace

std::vector<Chunk> CellDecoder::chunksOf(const Element& layer) {
    const Element* data = layer.child(u"data");
    std::vector<Chunk> chunks;
    if (!data) {
        return chunks;
    }
    if (!QByteArrayView(data->cells).trimmed().isEmpty()) {
        chunks.push_back(decode(layer, *data, *data));
    }
    for (const Element& chunk : data->children) {
        if (chunk.tag == u"chunk") {
            chunks.push_back(decode(chunk, chunk, *data));
        }
    }
    return chunks;
}

Chunk CellDecoder::decode(const Element& area, const Element& holder, const Element& data) {
    m_import.reportProgress();
    Chunk chunk{{area.integer(u"x"), area.integer(u"y")}, area.count(u"width")};
    const qint64 count = qint64{chunk.width} * area.count(u"height");
    m_bytesLeft -= count * gidBytes;
    if (m_bytesLeft < 0) {
        throw area.origin.problem(
            Text::tr("the tile layers inflate past the limit of %1 MiB").arg(maxFileBytes >> 20));
    }
    const QString encoding = data.text(u"encoding");
    if (!QStringList{"", "csv", "base64"}.contains(encoding)) {
        data.refuse(u"encoding", QStringLiteral("csv, base64"));
    }
    chunk.gids =
        encoding == u"base64" ? fromBase64(holder, data, count * gidBytes) : fromList(holder, m_import);
    if (std::ssize(chunk.gids) != count) {
        throw holder.origin.problem(Text::tr("expected %1 × %2 tiles, not %3")
                                        .arg(chunk.width)
                                        .arg(area.count(u"height"))
                                        .arg(chunk.gids.size()));
    }
    return chunk;
}

} // namespace hitscope::importers::tiled
