#pragma once

#include "core/rules/caveats.h"
#include "ui/text/numbers.h"

#include <memory>

namespace hitscope {

/// A term's name with its mark, such as "x ✓", or any other short text that may be true or false.
struct TermLabel {
    QString text;
    std::optional<bool> holds{};

    bool operator==(const TermLabel&) const = default;
};

struct CardRow {
    QString label;
    QString numbers;
    /// Without it the row is a step of the working, not a claim.
    std::optional<bool> holds{};
    /// This row settles the term's answer, and so stands out.
    bool decides = false;

    bool operator==(const CardRow&) const = default;
};

/// A term's place in the bar's formula.
struct FormulaPart {
    /// What joins it to the part before: "AND", "+" or "<".
    QString joint;
    TermLabel label;
    /// What leads to the result, if this part is the last.
    QString conclusion = QStringLiteral("=");
};

/// All that can be said about one term of a verdict. Each kind of evidence has a subclass in ui/text/terms,
/// so cards, the bar and reports need not know which terms there are.
class TermWording {
public:
    /// The verdict and the term must outlive it.
    TermWording(const Verdict& verdict, const Term& term, Digits digits)
        : m_verdict(verdict), m_term(term), m_digits(digits) {}
    virtual ~TermWording() = default;

    /// "x ✓", "x ✗", or a plain "x" for a term with no answer.
    TermLabel label() const;

    virtual bool hasCard() const { return true; }
    /// The card's headline: "overlap 3", "gap 2" or "dx = 4".
    virtual QString summary() const { return {}; }
    /// The summary for use away from the card: "x: gap 2".
    virtual QString namedSummary() const;
    /// What the term's rail in the view says.
    virtual TermLabel railLabel() const;
    virtual std::vector<CardRow> rows() const { return {}; }
    virtual std::optional<FormulaPart> formulaPart() const;
    /// A sentence that goes with the verdict wherever it is shown. Most terms have none.
    virtual QString remark() const { return {}; }

    // The verdict's deciding term is asked for these, and answers for the whole verdict.

    /// One sentence that says why they hit or miss.
    virtual QString why() const { return {}; }
    /// A second sentence, such as the move that would change the answer.
    virtual QString followUp() const { return {}; }
    /// How far apart a miss is, in a few characters.
    virtual QString separation() const { return summary(); }
    /// Where a fragile verdict is fragile: "they only touch on x", or "the true ends on x".
    virtual QString onlyTouching(AxisSet /*axes*/) const { return {}; }
    virtual QString unroundedNumbers(AxisSet /*axes*/) const { return {}; }

protected:
    const Verdict& verdict() const { return m_verdict; }
    const Term& term() const { return m_term; }
    Digits digits() const { return m_digits; }

private:
    const Verdict& m_verdict;
    const Term& m_term;
    Digits m_digits;
};

std::unique_ptr<TermWording> wordingOf(const Verdict& verdict, const Term& term, Digits digits);

/// That of a judged verdict's deciding term.
std::unique_ptr<TermWording> decidingWording(const Verdict& verdict, Digits digits);

} // namespace hitscope
