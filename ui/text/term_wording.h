#pragma once

#include "core/rules/caveats.h"
#include "ui/text/notation.h"
#include "ui/text/numbers.h"

#include <memory>

namespace hitscope {

/// A term's name with its mark, such as "x ✓", or any other short text that may be true or false.
struct TermLabel {
    QString text;
    std::optional<bool> holds{};

    bool operator==(const TermLabel&) const = default;
};

/// A layer or a mask, for a card to draw as numbered cells.
struct BitSet {
    Role owner = Role::A;
    std::uint32_t bits = 0;
    /// The bits that the set has in common with the one that it is compared to.
    std::uint32_t shared = 0;

    bool operator==(const BitSet&) const = default;
};

struct CardRow {
    QString label;
    QString numbers;
    /// Whether the row's clause is true. It is unset for a row that only shows a calculation.
    std::optional<bool> holds{};
    /// Whether this row decides the term's answer. The card draws such a row dark and the others muted.
    bool decides = false;
    /// For a row that can be pointed at: its index in AxisVerdict::clauses, or in ShapesEvidence::testedAxes.
    std::optional<std::size_t> clause{};
    /// If set, the card draws this in place of `numbers`.
    std::optional<BitSet> bits{};
    /// The places on the term's axis that the row's clause compares.
    std::vector<Landmark> compared{};

    bool operator==(const CardRow&) const = default;
};

/// A term's place in the bar's formula.
struct FormulaPart {
    /// The sign between the previous part and this one, such as "AND", "+" or "<".
    QString joint;
    TermLabel label;
    /// The sign between this part and the result, if this part is the last.
    QString conclusion = QStringLiteral("=");
};

/// Produces every text about one term of a verdict. Each kind of evidence has a subclass in ui/text/terms, so
/// cards, the bar and reports need not know which terms there are.
class TermWording {
public:
    /// The verdict and the term must outlive this object.
    TermWording(const Verdict& verdict, const Term& term, Digits digits, Notation notation)
        : m_verdict(verdict), m_term(term), m_digits(digits), m_notation(std::move(notation)) {}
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
    /// The rows that the card opens into, and the title that opens it. Most terms have none.
    virtual std::vector<CardRow> details() const { return {}; }
    virtual QString detailsTitle() const { return {}; }
    virtual std::optional<FormulaPart> formulaPart() const;
    /// A sentence that goes with the verdict wherever it is shown. Most terms have none.
    virtual QString remark() const { return {}; }

    /// For a filter that fails: why, as a clause, such as "B is switched off".
    virtual QString cause() const { return {}; }

    // The functions below are called only on the explainingTerm, and describe the whole verdict.

    /// One sentence that says why they hit or miss.
    virtual QString why() const { return {}; }
    /// A second sentence, such as the move that would change the answer.
    virtual QString followUp() const { return {}; }
    /// How far apart the boxes of a miss are, in a few characters.
    virtual QString separation() const { return summary(); }
    /// These two give phrases for warnings: "they only touch on x" and "the true ends on x".
    virtual QString onlyTouching(AxisSet /*axes*/) const { return {}; }
    virtual QString unroundedNumbers(AxisSet /*axes*/) const { return {}; }

protected:
    const Verdict& verdict() const { return m_verdict; }
    const Term& term() const { return m_term; }
    Digits digits() const { return m_digits; }
    const Notation& notation() const { return m_notation; }

private:
    const Verdict& m_verdict;
    const Term& m_term;
    Digits m_digits;
    Notation m_notation;
};

std::unique_ptr<TermWording> wordingOf(const Verdict& verdict, const Term& term, Digits digits,
                                       const Notation& notation = {});

/// The term whose words explain a judged verdict. It is the deciding term, except that shapes that are apart
/// say more than the gap of their bounding boxes.
const Term& explainingTerm(const Verdict& verdict);

/// The sentence about the move that makes A and B just touch, given the move in words. `move` is empty if
/// they touch already.
QString moveSentence(const Verdict& verdict, const QString& move);

/// Returns the wording of the explainingTerm. The verdict must be judged.
std::unique_ptr<TermWording> explainingWording(const Verdict& verdict, Digits digits,
                                               const Notation& notation = {});

} // namespace hitscope
