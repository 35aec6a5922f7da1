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
    if (m_term.kind != Term::Kind::Factor || !m_term.holds) {
        return std::nullopt;
    }
    return FormulaPart{Text::tr("AND"), label()};
}

std::unique_ptr<TermWording> wordingOf(const Verdict& verdict, const Term& term, Digits digits) {
    return std::visit([&](const auto& evidence) { return wordingFor(evidence, {verdict, term, digits}); },
                      term.evidence);
}

std::unique_ptr<TermWording> decidingWording(const Verdict& verdict, Digits digits) {
    return wordingOf(verdict, verdict.decidingTerm(), digits);
}

} // namespace hitscope
