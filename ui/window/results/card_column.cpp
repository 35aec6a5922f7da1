#include "ui/window/results/card_column.h"

#include "ui/window/results/term_card.h"

#include <QBoxLayout>

namespace hitscope {

CardColumn::CardColumn(Workspace& workspace) : m_workspace(workspace) {
    for (const TermId id : allOf<TermId>()) {
        panels().addWidget(m_cards.emplace_back(new TermCard(workspace, id)), 1);
        m_cards.back()->refresh();
        connect(m_cards.back(), &TermCard::opened, this, &CardColumn::shareRoom);
    }
    panels().addStretch();
    // The cards connected first, so they have their new content by the time that these are called.
    connect(&workspace.document, &Document::changed, this, &CardColumn::shareRoom);
    connect(&workspace.view, &ViewState::holdChanged, this, &CardColumn::shareRoom);
}

void CardColumn::resizeEvent(QResizeEvent* event) {
    PanelColumn::resizeEvent(event);
    shareRoom();
}

void CardColumn::setDetail(TermCard& card, CardDetail detail) {
    card.setDetail(detail);
    // Spare height goes to the cards that are shown whole before the others.
    panels().setStretchFactor(&card, detail == CardDetail::Whole ? 5 : 1);
}

void CardColumn::shareRoom() {
    if (m_workspace.view.holdsLayout()) {
        return;
    }
    const Verdict& verdict = m_workspace.document.report().verdict;
    std::vector<TermCard*> shown;
    std::vector<CardContent> contents;
    for (TermCard* card : m_cards) {
        if (!verdict.hasFurtherTerms() || card->isHidden()) {
            setDetail(*card, CardDetail::Whole);
        } else {
            shown.push_back(card);
            contents.push_back(card->wholeContent());
        }
    }
    const double scale = drawingScale(*this);
    const std::vector<CardDetail> plan =
        planCards(verdict, contents, QSizeF(size()) / scale, spacing / scale, themeOf(*this));
    for (std::size_t index = 0; index < shown.size(); ++index) {
        setDetail(*shown[index], plan[index]);
    }
}

} // namespace hitscope
