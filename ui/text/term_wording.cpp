#include "ui/text/term_wording.h"

#include "core/formats/translation.h"
#include "ui/text/names.h"
#include "ui/text/terms/kinds.h"

namespace hitscope {

TermLabel TermWording::label() const {
    return {m_term.holds ? nameOf(m_term.id) + u' ' + markOf(*m_term.holds) : nameOf(m_term.id),
            m_term.holds};
}

QString TermWording::namedSummary() const {
    return nameOf(m_term.id) + QStringLiteral(": ") + summary();
}

TermLabel TermWording::railLabel() const {
    TermLabel rail = label();
    if (rail.holds == false) {
        rail.text += u' ' + summary();
    }
    return rail;
}

std::optional<FormulaPart> TermWording::formulaPart() const {
    if (m_term.kind != Term::Kind::Factor || !m_term.holds || !m_verdict.isJudged()) {
        return std::nullopt;
    }
    return FormulaPart{Text::tr("AND"), label()};
}

std::unique_ptr<TermWording> wordingOf(const Verdict& verdict, const Term& term, Digits digits,
                                       const Notation& notation) {
    return std::visit(
        [&](const auto& evidence) {
            return wordingFor(evidence, {verdict, term, digitsFor(verdict, digits), notation});
        },
        term.evidence);
}

const Term& explainingTerm(const Verdict& verdict) {
    const Term* shapes = verdict.find(TermId::Shapes);
    return shapes && shapes->separates() ? *shapes : verdict.decidingTerm();
}

QString moveSentence(const Verdict& verdict, const QString& move) {
    const bool touchingHits = (verdict.find(TermId::Shapes) ? verdict.setup.touchForShapes()
                                                            : verdict.setup.touchInForce()) == Touch::Hit;
    if (move.isEmpty()) {
        return verdict.hit() ? Text::tr("Any move apart separates them.")
                             : Text::tr("To hit, they must overlap.");
    }
    if (verdict.hit()) {
        return (touchingHits ? Text::tr("Move B more than %1 to separate them.")
                             : Text::tr("Move B by %1 to separate them."))
            .arg(move);
    }
    return (touchingHits ? Text::tr("Move B by %1 to make them touch.")
                         : Text::tr("Move B by %1 to make them touch. To hit, they must overlap."))
        .arg(move);
}

std::unique_ptr<TermWording> explainingWording(const Verdict& verdict, Digits digits,
                                               const Notation& notation) {
    return wordingOf(verdict, explainingTerm(verdict), digits, notation);
}

} // namespace hitscope
