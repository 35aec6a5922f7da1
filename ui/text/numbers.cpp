#include "ui/text/numbers.h"

#include "core/formats/number_text.h"

#include <algorithm>
#include <optional>

namespace hitscope {
namespace {

constexpr int usualDigits = 6;
constexpr QChar roundedMark = u'≈';

/// `value` must not be whole, because trailing zeros would be counted.
int significantDigits(const Decimal& value) {
    const std::string text = value.toString();
    const auto first = std::ranges::find_if(text, [](char each) { return each >= '1' && each <= '9'; });
    return static_cast<int>(
        std::count_if(first, std::ranges::find(text, 'e'), [](char each) { return each != '.'; }));
}

struct Rounding {
    Decimal value;
    int places = 0;
};

/// Returns nothing if the number should be shown with all its digits.
std::optional<Rounding> roundedAmong(const Decimal& value, const std::vector<Decimal>& compared,
                                     Digits style) {
    const int all = value.isWhole() ? 0 : significantDigits(value);
    const int least = style == Digits::Brief ? std::max(2, all - value.decimals() + 2) : usualDigits;
    for (int digits = least; digits + 1 < all; ++digits) {
        const int places = std::max(0, value.decimals() - (all - digits));
        const Decimal rounded = value.roundedTo(places);
        // If each of two numbers moves less than half way to the other, they stay in order.
        const Decimal error = abs(rounded - value);
        if (std::ranges::all_of(compared, [&](const Decimal& rival) {
                return rival == value || error < half(abs(rival - value));
            })) {
            return Rounding{rounded, places};
        }
    }
    return std::nullopt;
}

} // namespace

QString NumberFormat::operator()(const Decimal& value) const {
    const auto rounded = m_digits == Digits::All ? std::nullopt : roundedAmong(value, m_compared, m_digits);
    if (!rounded) {
        return fullNumber(value);
    }
    QString text = fullNumber(rounded->value);
    if (m_digits == Digits::Rounded) {
        return roundedMark + text;
    }
    // Trailing zeros show that the number was rounded: "2.00" is not exactly 2.
    if (const int zeros = rounded->places - rounded->value.decimals(); zeros > 0 && !text.contains(u'e')) {
        text += (rounded->value.isWhole() ? "." : "") + QString(zeros, u'0');
    }
    return text;
}

Digits digitsFor(const Verdict& verdict, Digits digits) {
    return digits == Digits::Rounded && (verdict.shapes[Role::A] || verdict.shapes[Role::B]) ? Digits::Brief
                                                                                             : digits;
}

QString NumberFormat::operand(const Decimal& value) const {
    const QString text = (*this)(value);
    return value.sign() < 0 || isMarkedRounded(text) ? u'(' + text + u')' : text;
}

QString NumberFormat::withSign(const Decimal& value) const {
    QString text = (*this)(value);
    return value.sign() > 0 ? text.insert(isMarkedRounded(text) ? 1 : 0, u'+') : text;
}

QString NumberFormat::equalTo(const Decimal& value) const {
    QString text = (*this)(value);
    return isMarkedRounded(text) ? text.insert(1, u' ') : QStringLiteral("= ") + text;
}

QString fullNumber(const Decimal& value) {
    constexpr qsizetype longest = 36;
    QString text = numberText(value);
    if (text.size() > longest) {
        text = text.left(18) + u'…' + text.right(12);
    }
    return text.startsWith(u'-') ? text.replace(0, 1, u'−') : text;
}

bool isMarkedRounded(const QString& text) {
    return text.contains(roundedMark);
}

QString asPlainText(QString text) {
    return text.replace(u'−', u'-');
}

} // namespace hitscope
