#include "ui/figure/encoders.h"

#include "core/formats/translation.h"
#include "ui/picture/drawing.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRawFont>
#include <QRegularExpression>

#include <numeric>

namespace hitscope {

namespace {

/// Overwrites the line of a PDF that starts with `key` with spaces, which keeps the byte offsets of the
/// objects after it valid.
void blankOut(QByteArray& pdf, const char* key) {
    if (const qsizetype start = pdf.indexOf(QByteArray("\n") + key); start >= 0) {
        const qsizetype length = pdf.indexOf('\n', start + 1) - start - 1;
        pdf.replace(start + 1, length, QByteArray(length, ' '));
    }
}

/// Qt maps each glyph in a PDF to the first character that uses it. For many kanji that is a radical, such as
/// ⽇ for 日, so a text search would not find them.
void labelKanjiAsKanji(QByteArray& pdf) {
    static const QRegularExpression list(R"(\n<[0-9A-F]{4}> <[0-9A-F]{4}> \[([<>0-9A-F ]+)\])");
    static const QRegularExpression radical(R"(<(2E[89A-F][0-9A-F]|2F[0-9A-D][0-9A-F])>)");
    QRawFont font;
    QList<quint32> kanjiGlyphs;
    constexpr char16_t firstKanji = 0x4E00;
    for (const QRegularExpressionMatch& labels : list.globalMatch(QString::fromLatin1(pdf))) {
        for (const QRegularExpressionMatch& label : radical.globalMatch(labels.captured(1))) {
            if (kanjiGlyphs.empty()) {
                QString kanji(0xA000 - firstKanji, Qt::Uninitialized);
                std::iota(kanji.begin(), kanji.end(), firstKanji);
                font = QRawFont::fromFont(QFont(figureTheme({}).baseFont.families().back()));
                kanjiGlyphs = font.glyphIndexesForString(kanji);
            }
            const quint32 glyph =
                font.glyphIndexesForString(QChar(label.captured(1).toInt(nullptr, 16))).value(0);
            if (const qsizetype index = kanjiGlyphs.indexOf(glyph); glyph != 0 && index >= 0) {
                pdf.replace(labels.capturedStart(1) + label.capturedStart(1), 4,
                            QByteArray::number(firstKanji + index, 16).toUpper());
            }
        }
    }
}

} // namespace

void paintOn(QPaintDevice& device, double scale, const Painting& painting, std::size_t frame,
             const FigureOptions& options) {
    QPainter painter(&device);
    if (!options.transparent) {
        const DrawingName name(painter, "background");
        painter.fillRect(0, 0, device.width(), device.height(), backgroundOf(options));
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                           QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    painting(painter, frame);
}

QImage rasterize(const Painting& painting, std::size_t frame, const FigureOptions& options) {
    constexpr int dotsPerMeter = 3780;
    QImage image(options.pixelSize(),
                 options.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull()) {
        throw Problem{Text::tr("there is not enough memory for the image")};
    }
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
    if (options.transparent) {
        image.fill(Qt::transparent);
    }
    paintOn(image, options.scale, painting, frame, options);
    return image;
}

QByteArray reproduciblePdf(const std::function<void(QPdfWriter&)>& write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    // Newer versions of Qt would otherwise write a packet with the time and a random id.
    writer.setDocumentXmpMetadata(xmpPacket({}));
    write(writer);
    QByteArray pdf = buffer.data();
    for (const char* entry : {"/CreationDate (", "/ModDate (", "/Producer (", "/ID ["}) {
        blankOut(pdf, entry);
    }
    labelKanjiAsKanji(pdf);
    return pdf;
}

QByteArray encodePdf(const Painting& painting, const FigureOptions& options, const Captions& captions) {
    return reproduciblePdf([&](QPdfWriter& writer) {
        // At 72 dpi, one PDF point is one pixel.
        writer.setResolution(72);
        writer.setPageSize(QPageSize(options.pixelSize(), {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        writer.setTitle(captions.alt);
        writer.setDocumentXmpMetadata(xmpPacket(captions.embedded));
        paintOn(writer, options.scale, painting, 0, options);
    });
}

} // namespace hitscope
