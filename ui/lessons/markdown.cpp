#include "ui/lessons/markdown.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

#include <md4c-html.h>

#include <algorithm>

namespace hitscope {

namespace {

constexpr int smallestPixels = 9;

bool isCode(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

QFont codeFontOf(int pixels) {
    QFont font(QStringList{"DejaVu Sans Mono", "monospace"});
    font.setStyleHint(QFont::TypeWriter);
    font.setPixelSize(pixels);
    return font;
}

/// The largest size at which every line of the block of code that starts here fits.
int fittingCodePixels(const QTextBlock& first, int pixels, double width) {
    for (QTextBlock block = first; isCode(block); block = block.next()) {
        while (pixels > smallestPixels &&
               QFontMetricsF(codeFontOf(pixels)).horizontalAdvance(block.text()) > width) {
            --pixels;
        }
    }
    return pixels;
}

void setPixels(QTextCursor selection, int pixels) {
    QTextCharFormat size;
    size.setProperty(QTextFormat::FontPixelSize, pixels);
    selection.mergeCharFormat(size);
}

/// Cells wrap between words, so a table fits if the longest word of each column does.
double narrowestWidth(QTextTable& table, const QFont& font) {
    double width = 0;
    for (int column = 0; column < table.columns(); ++column) {
        double widest = 0;
        for (int row = 0; row < table.rows(); ++row) {
            for (const QString& word :
                 table.cellAt(row, column).firstCursorPosition().block().text().split(u' ')) {
                widest = std::max(widest, QFontMetricsF(font).horizontalAdvance(word));
            }
        }
        width += widest + font.pixelSize();
    }
    return width;
}

void styleTable(QTextTable& table, double width, const Theme& theme) {
    QFont font = table.document()->defaultFont();
    font.setBold(true);
    while (font.pixelSize() > smallestPixels && narrowestWidth(table, font) > width) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    QTextTableFormat format = table.format();
    format.setBorder(0.5);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(theme.border);
    format.setBorderCollapse(false);
    format.setCellSpacing(0);
    format.setCellPadding(0.3 * font.pixelSize());
    format.setBottomMargin(0.7 * font.pixelSize());
    table.setFormat(format);
    QTextCursor cells = table.firstCursorPosition();
    cells.setPosition(table.lastPosition(), QTextCursor::KeepAnchor);
    setPixels(cells, font.pixelSize());
}

/// Where the pieces of HTML start in the text.
std::vector<qsizetype> htmlPlaces(const QByteArray& text) {
    struct Search {
        const QByteArray& text;
        std::vector<qsizetype> places{};
    } search{text};
    MD_PARSER parser{};
    parser.flags = MD_DIALECT_GITHUB;
    parser.enter_block = parser.leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; };
    parser.enter_span = parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* start, MD_SIZE size, void* context) {
        auto& [whole, places] = *static_cast<Search*>(context);
        for (const MD_CHAR* at = start; type == MD_TEXT_HTML && at != start + size; ++at) {
            if (*at == '<') {
                places.push_back(at - whole.constData());
            }
        }
        return 0;
    };
    md_parse(text.constData(), static_cast<MD_SIZE>(text.size()), &parser, &search);
    return search.places;
}

} // namespace

void setMarkdownText(QTextDocument& text, const QString& markdown, double width, const Theme& theme) {
    text.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                   QTextDocument::MarkdownNoHTML);
    // Under a font sized in pixels, Qt's Markdown has no paragraph spacing, and its code does not grow.
    const int pixels = text.defaultFont().pixelSize();
    const double indent = 0.5 * pixels;
    int codePixels = pixels;
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        const bool isInTable = cursor.currentTable() != nullptr;
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(0);
        format.setBottomMargin(isInTable || (isCode(block) && isCode(block.next())) ? 0 : 0.7 * pixels);
        if (isCode(block)) {
            codePixels =
                isCode(block.previous()) ? codePixels : fittingCodePixels(block, pixels, width - 2 * indent);
            QTextCharFormat code;
            code.setFont(codeFontOf(codePixels));
            cursor.setCharFormat(code);
            format.setLeftMargin(indent);
            format.setNonBreakableLines(false);
            if (block.text().contains(u'✗')) {
                format.setBackground(withAlpha(theme.tone[Tone::False], 0.16));
            }
        } else {
            for (const QTextLayout::FormatRange& range : block.textFormats()) {
                if (range.format.fontFixedPitch()) {
                    QTextCursor span(&text);
                    span.setPosition(block.position() + range.start);
                    span.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
                    QTextCharFormat code;
                    code.setFont(codeFontOf(qRound(0.95 * pixels)));
                    span.setCharFormat(code);
                }
            }
        }
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : text.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleTable(*table, width, theme);
        }
    }
}

QString htmlOfMarkdown(const QString& markdown) {
    const QByteArray text = markdown.toUtf8();
    QByteArray html;
    const auto append = [](const MD_CHAR* part, MD_SIZE size, void* whole) {
        static_cast<QByteArray*>(whole)->append(part, size);
    };
    md_html(text.constData(), static_cast<MD_SIZE>(text.size()), append, &html,
            MD_DIALECT_GITHUB | MD_FLAG_NOHTML, 0);
    return html;
}

QString withHtmlEscaped(const QString& markdown) {
    QByteArray text = markdown.toUtf8();
    const std::vector<qsizetype> places = htmlPlaces(text);
    std::for_each(places.rbegin(), places.rend(), [&](qsizetype place) { text.replace(place, 1, "&lt;"); });
    // A space keeps a link that would run a script from being a link.
    static const QRegularExpression script(R"((\]\(|\]:|<)(\s*<?\s*(?:javascript|vbscript)):)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QString(text).replace(script, R"(\1\2 :)");
}

} // namespace hitscope
