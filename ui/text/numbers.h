#pragma once

#include "core/rules/verdict.h"

#include <QString>

#include <vector>

namespace hitscope {

enum class Digits {
    Rounded, ///< for the eye: cards, the bar and labels
    All,     ///< for tooltips, copies, the terminal and JSON
    Brief,   ///< like Rounded, but to two decimals and with no "≈"
};

/// Returns Digits::Brief in place of Digits::Rounded for a verdict with shapes, few of whose numbers are
/// short.
Digits digitsFor(const Verdict& verdict, Digits digits);

/// Writes numbers for people to read, with a true minus sign.
///
/// A rounded number has six significant digits and starts with "≈". It gets more digits only where they are
/// needed to keep it distinct from the `compared` numbers, and in order with them. Digits before the decimal
/// point are never dropped. Nor is a single decimal, since the "≈" would take as much room.
class NumberFormat {
public:
    explicit NumberFormat(Digits digits, std::vector<Decimal> compared = {})
        : m_digits(digits), m_compared(std::move(compared)) {}

    /// "−1.5" or "≈0.333333"
    QString operator()(const Decimal& value) const;
    /// Adds brackets if the number is negative or rounded, for use after an operator or before "²".
    QString operand(const Decimal& value) const;
    /// "+2" or "−2"
    QString withSign(const Decimal& value) const;
    /// "= 4" or "≈ 2.33333"
    QString equalTo(const Decimal& value) const;

private:
    Digits m_digits;
    std::vector<Decimal> m_compared;
};

/// Writes every digit of any double. An exact result that is longer still has its middle replaced by "…".
QString fullNumber(const Decimal& value);

/// Whether a text contains "≈", in which case a tooltip may have more digits to show.
bool isMarkedRounded(const QString& text);

/// Replaces Unicode minus signs with ASCII ones, for terminals and files.
QString asPlainText(QString text);

} // namespace hitscope
