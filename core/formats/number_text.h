#pragma once

#include "core/rules/decimal.h"

#include <QStringList>

#include <optional>

namespace hitscope {

/// Turns full-width forms, Unicode minus signs, curly quotes and odd spaces to ASCII; drops invisible marks.
QString plainCharacters(const QString& text);

/// One number as a person types it: what readNumber takes, also with a decimal comma, a trailing f, or in the
/// characters that plainCharacters knows. It may be infinite or NaN.
std::optional<double> readTypedNumber(const QString& text);

/// Reads 1, true, yes or y, or else 0, false, no or n, in any letter case.
std::optional<bool> readSwitchWord(const QString& text);
/// Says that `text`, under `key`, is nothing that readSwitchWord takes.
QString badSwitchText(const QString& key, const QString& text);

/// The number with all of its digits, in ASCII.
QString numberText(const Decimal& value);
/// The shortest decimal that reads back as this number, which must be finite.
QString numberText(double value);

/// Joins the numberText of each number in a container.
template <class Numbers>
QString joinNumbers(const Numbers& numbers, const QString& separator) {
    QStringList texts;
    for (const auto& number : numbers) {
        texts << numberText(number);
    }
    return texts.join(separator);
}

} // namespace hitscope
