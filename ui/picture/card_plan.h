#pragma once

#include "ui/picture/card_painter.h"

namespace hitscope {

/// How much of a card is shown. A card of two plain boxes is always whole.
enum class CardDetail {
    Header,
    Picture, ///< the header with the number line or the bits
    Whole,
};

CardContent abridged(CardContent card, CardDetail detail);

/// Whether a term's card explains the verdict, and so comes first when room is given out.
bool isDeciding(const Verdict& verdict, TermId id);

/// Chooses the detail of each card, so that a column of them fits `room` if it can. The cards that decide are
/// whole, and the others get their pictures as far as room is left.
std::vector<CardDetail> planCards(const Verdict& verdict, const std::vector<CardContent>& cards, QSizeF room,
                                  double spacing, const Theme& theme);

} // namespace hitscope
