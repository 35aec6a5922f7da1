#pragma once

#include "core/rules/decimal.h"

#include <QStringList>

#include <optional>

namespace hitscope {

/// Full-width forms, Unicode minus signs, curly quotes and odd spaces as ASCII, and invisible marks removed.
QString plainCharacters(const QString& text);

/// One number as a person types it: what readNumber takes, also with a decimal comma, a trailing f, or in the
/// characters that plainCharacters knows. It may be infinite or NaN.
std::optional<double> readTypedNumber(const QString& text);

/// Every digit, in ASCII.
QString numberText(const Decimal& value);
/// The paper value of a finite number.
QString numberText(double value);

/// The numbers of any range, joined.
template <class Numbers>
QString joinNumbers(const Numbers& numbers, const QString& separator) {
    QStringList texts;
    for (const auto& number : numbers) {
        texts << numberText(number);
    }
    return texts.join(separator);
}

} // namespace hitscope
