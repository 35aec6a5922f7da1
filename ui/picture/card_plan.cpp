#include "ui/picture/card_plan.h"

#include <algorithm>

namespace hitscope {

CardContent abridged(CardContent card, CardDetail detail) {
    if (detail != CardDetail::Whole) {
        std::erase_if(card.rows,
                      [&](const CardRow& row) { return detail == CardDetail::Header || !row.bits; });
        card.detailsTitle.clear();
        card.details.clear();
    }
    if (detail == CardDetail::Header) {
        card.line.reset();
    }
    return card;
}

bool isDeciding(const Verdict& verdict, TermId id) {
    return !verdict.isJudged() || !verdict.hasFurtherTerms() || id == explainingTerm(verdict).id;
}

std::vector<CardDetail> planCards(const Verdict& verdict, const std::vector<CardContent>& cards, QSizeF room,
                                  double spacing, const Theme& theme) {
    std::vector<CardDetail> plan(cards.size(), CardDetail::Header);
    const auto heightOf = [&](std::size_t index, CardDetail detail) {
        return cardHeight(abridged(cards[index], detail), room.width(), theme) + spacing;
    };
    double left = room.height() + spacing;
    for (std::size_t index = 0; index < cards.size(); ++index) {
        // The card of the shapes stays whole while it is open, or its list would close under the pointer.
        plan[index] = isDeciding(verdict, cards[index].id) || cards[index].isOpen ? CardDetail::Whole
                                                                                  : CardDetail::Header;
        left -= heightOf(index, plan[index]);
    }
    // The cards that a step chooses grow together or not at all, so that x, y and z look alike.
    const auto grow = [&](CardDetail detail, auto chooses) {
        std::vector<CardDetail> grown = plan;
        double needed = 0;
        for (std::size_t index = 0; index < cards.size(); ++index) {
            if (plan[index] < detail && chooses(cards[index])) {
                grown[index] = detail;
                needed += heightOf(index, detail) - heightOf(index, plan[index]);
            }
        }
        if (needed <= left) {
            left -= needed;
            plan = std::move(grown);
        }
    };
    grow(CardDetail::Picture, [](const CardContent& card) { return card.label.holds == false; });
    // The card that decides gets some air before the cards that hold take what is left.
    constexpr double air = 30;
    left -= verdict.hasFurtherTerms() ? air : 0;
    grow(CardDetail::Picture, [](const CardContent& card) { return card.id == TermId::Shapes; });
    grow(CardDetail::Picture, [](const CardContent& card) { return axisOf(card.id).has_value(); });
    grow(CardDetail::Picture, [](const CardContent& card) { return isFilter(card.id); });
    grow(CardDetail::Whole, [](const CardContent& card) { return card.id == TermId::Shapes; });
    return plan;
}

} // namespace hitscope
