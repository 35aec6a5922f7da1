#pragma once

#include "ui/picture/drawing.h"
#include "ui/picture/number_line.h"
#include "ui/text/card_text.h"

namespace hitscope {

/// A card's words, and its number line if it has one.
struct CardContent : CardText {
    std::optional<NumberLine> line;
    /// The CardRow::clause of the row that is lit.
    std::optional<std::size_t> pointedClause{};
    /// A card that stands alone as a figure has no panel around it, and leaves the right of its header free.
    bool isFramed = true;

    bool operator==(const CardContent&) const = default;
};

/// Returns nothing if the verdict has no card for this term.
std::optional<CardContent> cardContent(const Verdict& verdict, TermId id, const PictureStyle& style = {},
                                       const Notation& notation = {});

/// The least height that shows all of the card at this width.
double cardHeight(const CardContent& card, double width, const Theme& theme);

/// Where paintCard puts the number line, for a card that has one.
NumberLineLayout cardLineLayout(const CardContent& card, const QRectF& rect, const Theme& theme);

/// The row in which paintCard puts the pill and the headline.
QRectF cardHeader(const CardContent& card, const QRectF& rect, const Theme& theme);

/// A line of a card that can be pointed at: a clause, or without one the title that opens the card.
struct CardSpot {
    QRectF rect;
    std::optional<std::size_t> clause;
};

std::vector<CardSpot> cardSpots(const CardContent& card, const QRectF& rect, const Theme& theme);

/// Draws the card, for the screen and for figures alike. `accent`, if valid, colours its border.
void paintCard(QPainter& painter, const QRectF& rect, const CardContent& card, const Theme& theme,
               const QColor& accent = {});

} // namespace hitscope
