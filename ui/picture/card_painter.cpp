#include "ui/picture/card_painter.h"

#include "ui/picture/bit_cells.h"
#include "ui/text/names.h"
#include "ui/text/picture_labels.h"

#include <QPainter>

namespace hitscope {

namespace {

constexpr double cardSideMargin = 12;
constexpr double markWidth = 22;
constexpr double leastMargin = 6;
constexpr double headerHeight = 26;
constexpr double leastRowHeight = 15;
constexpr double leastBitRowHeight = 19;
/// A number line that is the whole picture gets thicker bars.
constexpr double loneLineGrowth = 16;
constexpr int rowPixels = 12;
constexpr int smallRowPixels = 10;
constexpr int pillPixels = 14;

/// One line of text under the number line.
struct TextLine {
    QString label;
    QString numbers;
    int numberPixels = rowPixels;
    /// The line that opens the card has no row.
    const CardRow* row = nullptr;
    bool marked = true;
};

/// A row takes one line if it fits, with smaller digits if necessary. Otherwise its numbers wrap.
void addLines(std::vector<TextLine>& lines, const CardRow& row, double room, const Theme& theme) {
    const double beside = room - textWidth(theme.font(rowPixels), row.label) - 10;
    if (row.bits || textWidth(theme.font(rowPixels), row.numbers) <= beside) {
        return lines.push_back({row.label, row.numbers, rowPixels, &row});
    }
    if (textWidth(theme.font(smallRowPixels), row.numbers) <= beside) {
        return lines.push_back({row.label, row.numbers, smallRowPixels, &row});
    }
    QStringList pieces = wrapped(theme.font(smallRowPixels), row.numbers, room);
    const QStringList narrow = wrapped(theme.font(smallRowPixels), row.numbers, std::max(beside, room / 2));
    // The numbers wrap beside the label if that takes no more lines than putting them below it.
    const bool fitsBeside =
        beside >= room / 2 && narrow.size() <= pieces.size() + 1 && narrow.join(u' ') == row.numbers;
    pieces = fitsBeside ? narrow : QStringList{QString()} + pieces;
    for (qsizetype index = 0; index < pieces.size(); ++index) {
        lines.push_back({index == 0 ? row.label : QString(), pieces[index], smallRowPixels, &row,
                         index == pieces.size() - 1});
    }
}

std::vector<TextLine> linesOf(const CardContent& card, double width, const Theme& theme) {
    const double room = width - 2 * cardSideMargin - markWidth;
    std::vector<TextLine> lines;
    for (const CardRow& row : card.rows) {
        addLines(lines, row, room, theme);
    }
    if (!card.detailsTitle.isEmpty()) {
        lines.push_back(
            {(card.isOpen ? QStringLiteral("▾ ") : QStringLiteral("▸ ")) + card.detailsTitle, {}});
    }
    for (std::size_t index = 0; card.isOpen && index < card.details.size(); ++index) {
        addLines(lines, card.details[index], room, theme);
    }
    return lines;
}

struct CardLayout {
    QRectF header;
    QRectF line;
    QRectF firstRow;
    std::vector<TextLine> text;
    double leastHeight = 0;
};

CardLayout layOutCard(const CardContent& card, const QRectF& rect, const Theme& theme) {
    CardLayout layout;
    layout.text = linesOf(card, rect.width(), theme);
    const QRectF inner = rect.adjusted(cardSideMargin, 0, -cardSideMargin, 0);
    const auto rows = static_cast<double>(layout.text.size());
    const bool hasBits = !card.rows.empty() && card.rows.front().bits;
    const double rowHeight = hasBits ? leastBitRowHeight : leastRowHeight;
    const double lineHeight =
        card.line ? numberLineHeight(*card.line, inner.width(), theme) + (card.isFramed ? 0 : loneLineGrowth)
                  : 0;
    layout.leastHeight =
        2 * leastMargin + headerHeight + (card.line || hasBits ? lineHeight + 5 : 0) + rows * rowHeight;

    // Spare height first widens the spacing, up to a limit. The rest goes above and below the card's body.
    const double wanted = 12 + (card.line ? 28 : hasBits ? 11 : 0) + rows * 6;
    const double spare = std::max(0.0, rect.height() - layout.leastHeight);
    const double ease = std::min(1.0, spare / wanted);
    const double left = spare - ease * wanted;
    layout.header = {inner.left(), std::round(rect.top() + leastMargin + 6 * ease), inner.width(),
                     headerHeight};
    if (!card.line && layout.text.empty() && card.label.holds) {
        layout.header.moveTop(std::round(rect.center().y() - headerHeight / 2));
    }
    const double grown = card.line ? std::min(left / 2, 20.0) : 0;
    layout.line = {inner.left(), layout.header.bottom() + 3 + 6 * ease + (left - grown) / 3, inner.width(),
                   card.line ? lineHeight + 17 * ease + grown : 0};
    layout.firstRow = {inner.left() + 3, layout.line.bottom() + 2 + 5 * ease + (left - grown) / 3,
                       inner.width() - 3, rowHeight + 6 * ease};
    return layout;
}

void paintHeader(QPainter& painter, QRectF header, const CardContent& card, const QString& note,
                 const Theme& theme) {
    const double pillWidth = std::max(56.0, pillSize(theme, card.label.text, pillPixels).width());
    if (!card.label.text.isEmpty()) {
        const DrawingName name(painter, card.headline.isEmpty() ? "card" : idOf(PicturePart::Pills));
        paintPill(painter, {header.topLeft(), QSizeF(pillWidth, header.height())}, pillOf(card.label), theme,
                  pillPixels);
    }
    header.setLeft(header.left() + pillWidth + 10);
    int pixels = pillPixels;
    while (pixels > 8 && textWidth(theme.font(pixels, QFont::Bold), card.headline) > header.width()) {
        --pixels;
    }
    const QFont font = theme.font(pixels, QFont::Bold);
    paintText(painter, header, Qt::AlignLeft, elided(font, card.headline, header.width()), font,
              theme.tone[toneOf(card.label.holds)]);
    if (!note.isEmpty() &&
        textWidth(font, card.headline) + textWidth(theme.font(smallRowPixels), note) + 8 < header.width()) {
        header.setLeft(header.left() + textWidth(font, card.headline) + 8);
        paintText(painter, header, card.isFramed ? Qt::AlignRight : Qt::AlignLeft, note,
                  theme.font(smallRowPixels), theme.muted);
    }
}

} // namespace

std::optional<CardContent> cardContent(const Verdict& verdict, TermId id, const PictureStyle& style,
                                       const Notation& notation) {
    std::optional<CardText> text = cardText(verdict, id, Digits::Rounded, notation);
    if (!text) {
        return std::nullopt;
    }
    if (!style.shows(PicturePart::Clauses)) {
        text->rows.clear();
        text->details.clear();
        text->detailsTitle.clear();
    }
    return CardContent{std::move(*text), numberLineOf(verdict, id, style, notation)};
}

double cardHeight(const CardContent& card, double width, const Theme& theme) {
    return layOutCard(card, {0, 0, width, 0}, theme).leastHeight;
}

NumberLineLayout cardLineLayout(const CardContent& card, const QRectF& rect, const Theme& theme) {
    return layOutNumberLine(*card.line, layOutCard(card, rect, theme).line, theme);
}

QRectF cardHeader(const CardContent& card, const QRectF& rect, const Theme& theme) {
    return layOutCard(card, rect, theme).header;
}

std::vector<CardSpot> cardSpots(const CardContent& card, const QRectF& rect, const Theme& theme) {
    const CardLayout layout = layOutCard(card, rect, theme);
    std::vector<CardSpot> spots;
    QRectF place = layout.firstRow;
    for (const TextLine& line : layout.text) {
        if (!line.row || line.row->clause) {
            spots.push_back({place, line.row ? line.row->clause : std::nullopt});
        }
        place.translate(0, place.height());
    }
    return spots;
}

void paintCard(QPainter& painter, const QRectF& rect, const CardContent& card, const Theme& theme,
               const QColor& accent) {
    const CardLayout layout = layOutCard(card, rect, theme);
    const DrawingName name(painter, "card");
    if (card.isFramed) {
        paintPanel(painter, rect, theme,
                   toneOf(card.label.holds) == Tone::False && !accent.isValid() ? theme.tone[Tone::False]
                                                                                : accent);
    }
    QString note;
    if (card.line) {
        const NumberLineLayout line = layOutNumberLine(*card.line, layout.line, theme);
        const auto pointed = std::ranges::find(card.rows, card.pointedClause, &CardRow::clause);
        paintNumberLine(painter, *card.line, line, theme,
                        pointed == card.rows.end() ? std::vector<Landmark>() : pointed->compared);
        note = line.stretched ? labels::notToScale() : QString();
    }
    paintHeader(painter, layout.header, card, note, theme);
    double widestLabel = 0;
    for (const CardRow& row : card.rows) {
        widestLabel = std::max(widestLabel, row.bits ? textWidth(theme.font(rowPixels), row.label) : 0);
    }

    const DrawingName clauses(painter, idOf(PicturePart::Clauses));
    QRectF place = layout.firstRow;
    for (const TextLine& line : layout.text) {
        if (line.row && line.row->clause && line.row->clause == card.pointedClause) {
            painter.fillRect(place.adjusted(-6, 0, 3, 0), theme.grid);
        }
        const QColor color = line.row && line.row->decides ? theme.text : theme.muted;
        paintText(painter, place, Qt::AlignLeft, elided(theme.font(rowPixels), line.label, place.width()),
                  theme.font(rowPixels), color);
        if (line.row && line.row->bits) {
            paintBitCells(painter, place.adjusted(widestLabel + 8, 0, 8 - markWidth, 0), *line.row->bits,
                          card.rows, theme);
        } else {
            paintText(painter, place.adjusted(0, 0, 3 - markWidth, 0), Qt::AlignRight, line.numbers,
                      theme.font(line.numberPixels), color);
        }
        if (line.row && line.marked && line.row->holds) {
            paintText(painter, place, Qt::AlignRight, markOf(*line.row->holds),
                      theme.font(rowPixels + 1, QFont::Bold), theme.tone[toneOf(*line.row->holds)]);
        }
        place.translate(0, place.height());
    }
}

} // namespace hitscope
