#pragma once

#include "core/rules/decimal.h"

#include <QString>

#include <vector>

namespace hitscope {

enum class Digits {
    Rounded, ///< for the eye: cards, the bar and labels
    All,     ///< for tooltips, copies, the terminal and JSON
};

/// Writes numbers for people to read, with a true minus sign.
///
/// A rounded number has six digits and starts with "≈". It gets more digits only where fewer would not keep
/// it apart from, and on the right side of, the numbers that it is compared with. Only decimals are ever
/// rounded away, and never a single one, for the mark would take its room.
class NumberFormat {
public:
    explicit NumberFormat(Digits digits, std::vector<Decimal> compared = {})
        : m_digits(digits), m_compared(std::move(compared)) {}

    /// "−1.5" or "≈0.333333"
    QString operator()(const Decimal& value) const;
    /// In brackets when it is negative or rounded, for use after an operator or before "²".
    QString operand(const Decimal& value) const;
    /// "+2" or "−2"
    QString withSign(const Decimal& value) const;
    /// "= 4" or "≈ 2.33333"
    QString equalTo(const Decimal& value) const;

private:
    Digits m_digits;
    std::vector<Decimal> m_compared;
};

/// Every digit of any double. A longer exact result loses its middle.
QString fullNumber(const Decimal& value);

/// Whether a text holds the mark of a rounded number, and so may have more to tell in a tooltip.
bool isMarkedRounded(const QString& text);

/// With ASCII minus signs, for terminals and files.
QString asPlainText(QString text);

} // namespace hitscope
