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

/// Returns nothing if the number should be shown with all its digits.
std::optional<Decimal> roundedAmong(const Decimal& value, const std::vector<Decimal>& compared) {
    const int all = value.isWhole() ? 0 : significantDigits(value);
    for (int digits = usualDigits; digits + 1 < all; ++digits) {
        const int places = std::max(0, value.decimals() - (all - digits));
        const Decimal rounded =
            (value + Decimal(std::int64_t{5} * value.sign(), -places - 1)).dividedBy(1, places);
        // If each of two numbers moves less than half way to the other, they stay in order.
        const Decimal error = abs(rounded - value);
        if (std::ranges::all_of(compared, [&](const Decimal& rival) {
                return rival == value || error < half(abs(rival - value));
            })) {
            return rounded;
        }
    }
    return std::nullopt;
}

} // namespace

QString NumberFormat::operator()(const Decimal& value) const {
    const auto rounded = m_digits == Digits::Rounded ? roundedAmong(value, m_compared) : std::nullopt;
    return rounded ? roundedMark + fullNumber(*rounded) : fullNumber(value);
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
