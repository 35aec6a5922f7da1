#pragma once

#include "ui/text/term_wording.h"

namespace hitscope {

/// All the words on one term's card.
struct CardText {
    TermId id = TermId::X;
    TermLabel label;
    QString headline;
    std::vector<CardRow> rows;
    /// The rows that show only while the card is open, and the title that opens it.
    std::vector<CardRow> details{};
    QString detailsTitle{};
    bool isOpen = false;

    /// The card as plain text, for screen readers, tooltips and terminals.
    QString text() const;

    bool operator==(const CardText&) const = default;
};

/// Returns nothing if the term has no card. An axis always has one, even when it is not tested.
std::optional<CardText> cardText(const Verdict& verdict, TermId id, Digits digits,
                                 const Notation& notation = {});

/// The verdict's terms that have cards.
std::vector<TermId> termsWithCards(const Verdict& verdict);

} // namespace hitscope
