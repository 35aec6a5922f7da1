#include "ui/text/card_text.h"

#include "core/formats/translation.h"
#include "ui/text/sentences.h"

#include <QStringList>

namespace hitscope {

QString CardText::text() const {
    QStringList lines{label.text + u' ' + headline};
    const auto addRows = [&](const std::vector<CardRow>& some, const QString& indent) {
        for (const CardRow& row : some) {
            lines << indent +
                         QStringLiteral("%1: %2%3")
                             .arg(row.label, row.numbers, row.holds ? u' ' + markOf(*row.holds) : QString());
        }
    };
    addRows(rows, "    ");
    if (isOpen && !details.empty()) {
        lines << "    " + detailsTitle + u':';
        addRows(details, "        ");
    }
    return lines.join(u'\n');
}

std::optional<CardText> cardText(const Verdict& verdict, TermId id, Digits digits, const Notation& notation) {
    CardText card{id, {nameOf(id)}, {}, {}};
    if (const Term* term = verdict.find(id)) {
        const auto wording = wordingOf(verdict, *term, digits, notation);
        if (!wording->hasCard()) {
            return std::nullopt;
        }
        card = {id,
                wording->label(),
                wording->summary(),
                wording->rows(),
                wording->details(),
                wording->detailsTitle()};
    } else if (axisOf(id)) {
        card.headline = Text::tr("not tested");
    } else {
        return std::nullopt;
    }
    for (const BoxError& error : verdict.errors) {
        if (error.field && termOf(error.field->axis) == id) {
            card.rows.push_back({Text::tr("%1's %2").arg(nameOf(error.box), fieldId(error)),
                                 faultText(error, *verdict.setup.rule), false, true});
        }
    }
    return card;
}

std::vector<TermId> termsWithCards(const Verdict& verdict) {
    std::vector<TermId> ids;
    for (const Term& term : verdict.terms) {
        if (wordingOf(verdict, term, Digits::All)->hasCard()) {
            ids.push_back(term.id);
        }
    }
    return ids;
}

} // namespace hitscope
