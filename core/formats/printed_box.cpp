#include "core/formats/printed_box.h"

#include "core/formats/number_text.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope::printed {

namespace {

/// The count of decimals if all numbers have the same count, or else 0. A printer that gives all digits
/// leaves off trailing zeros, so its counts rarely agree.
int commonDecimals(const QStringList& numbers) {
    static const QRegularExpression fixed(R"(^[-+]?\d+[.,](\d+)$)");
    const auto decimals = [](const QString& number) {
        return static_cast<int>(fixed.match(number).capturedLength(1));
    };
    const int first = decimals(numbers.front());
    return std::ranges::all_of(numbers, [&](const QString& number) { return decimals(number) == first; })
               ? first
               : 0;
}

/// The most that printing can have rounded the value by: half a unit of its last digit, or 0.
Decimal slackOf(double value, Rounding rounding, int decimals) {
    if (rounding == Rounding::FixedDecimals && decimals > 0) {
        return Decimal(5, -decimals - 1);
    }
    if (rounding == Rounding::SixDigits && value != 0 && isInRange(value)) {
        return Decimal(5, static_cast<int>(std::floor(std::log10(std::abs(value)))) - 6);
    }
    return {};
}

} // namespace

QString numberPattern() {
    return QStringLiteral(
        R"((?:[-+]?(?:(?:\d++\.?+\d*+|\.\d++)(?:[eE][-+]?\d++)?+f?+|(?i:inf(?:inity)?|nan|null)\b|∞)))");
}

double readOne(const QString& text) {
    if (text == u"null") {
        throw Problem{
            Text::tr("the box has null in place of a number, which is how an empty box is printed")};
    }
    const auto number = readTypedNumber(text);
    if (!number) {
        throw Problem{Text::tr("“%1” is not a number").arg(excerpt(text))};
    }
    return *number;
}

QStringList splitList(const QString& list, std::array<qsizetype, 2> counts, DecimalComma comma) {
    static const QRegularExpression anySeparator(R"([\s,]+)");
    static const QRegularExpression notBetweenDigits(R"((?:[\s;]|,(?!\d)|(?<!\d),)+)");
    static const QRegularExpression hole(R"((?:^|[,;])\s*[,;])");
    if (list.contains(hole)) {
        throw Problem{Text::tr("a number is missing between the separators in “%1”").arg(excerpt(list))};
    }

    const auto fits = [&](const QStringList& numbers) {
        return numbers.size() == counts[0] || numbers.size() == counts[1];
    };
    const QStringList withDecimalCommas = list.split(notBetweenDigits, Qt::SkipEmptyParts);
    QStringList plain =
        list.contains(u';') ? withDecimalCommas : list.split(anySeparator, Qt::SkipEmptyParts);
    // Whoever separates numbers with a bare comma, as in 1,2,-3, does not use it for decimals too.
    static const QRegularExpression bareSeparator(R"(,[^\d\s])");
    const bool commasFit =
        !(list.contains(bareSeparator) && (fits(plain) || list.trimmed().contains(u' '))) &&
        withDecimalCommas != plain && fits(withDecimalCommas) &&
        std::ranges::all_of(withDecimalCommas,
                            [](const QString& each) { return readTypedNumber(each).has_value(); });
    if (commasFit && (fits(plain) || comma == DecimalComma::Refused)) {
        throw Problem{Text::tr("“%1” reads two ways: as %2 numbers with decimal commas, or as %3 without. "
                               "Write decimal points, or put semicolons between the numbers")
                          .arg(excerpt(list), QString::number(withDecimalCommas.size()),
                               QString::number(plain.size()))};
    }
    if (commasFit) {
        return withDecimalCommas;
    }
    std::ranges::for_each(plain, readOne);
    if (!fits(plain)) {
        const QString wanted = counts[0] == counts[1] ? QString::number(counts[0])
                                                      : Text::tr("%1 or %2").arg(counts[0]).arg(counts[1]);
        throw Problem{Text::tr("expected %1 numbers, but “%2” has %3")
                          .arg(wanted, excerpt(list), QString::number(plain.size()))};
    }
    return plain;
}

TextBox makeBox(Form form, const QStringList& numbers, const Printer& printer) {
    Box box{.form = form, .flat = numbers.size() == 4};
    const int decimals = commonDecimals(numbers);
    for (const Axis axis : box.axes().list()) {
        PerSlot<Decimal> slack;
        for (const Slot slot : bothSlots) {
            box[{axis, slot}] =
                readOne(numbers[static_cast<int>(axis) + static_cast<int>(slot) * box.axes().size()]);
            slack[slot] = slackOf(box[{axis, slot}], printer.rounding, decimals);
        }
        const Interval<Decimal> fromPlace = endsOf(form, slack[Slot::Place], Decimal());
        const Interval<Decimal> fromExtent = endsOf(form, Decimal(), slack[Slot::Extent]);
        box.uncertainty[axis] = {(fromPlace.lo + abs(fromExtent.lo)).toDouble(),
                                 (fromPlace.hi + fromExtent.hi).toDouble()};
    }
    return {box, findRule(printer.rule), printer.name};
}

} // namespace hitscope::printed
