#include "core/rules/paper.h"

#include "core/rules/from_chars.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string>

namespace hitscope {

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// An unsigned number as 0.digits × 10^point, with no zero at either end of the digits.
struct Spelling {
    std::string digits;
    long point = 0;
};

Spelling spellingOf(std::string_view text) {
    const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
    Spelling spelling{std::string(text.substr(0, mark)), 0};
    const std::size_t dot = std::min(spelling.digits.find('.'), spelling.digits.size());
    spelling.digits.erase(dot, 1);
    const std::size_t zeros = std::min(spelling.digits.find_first_not_of('0'), spelling.digits.size());
    spelling.digits.erase(0, zeros);
    spelling.digits.erase(spelling.digits.find_last_not_of('0') + 1);

    constexpr long farBeyondAnyDouble = 100'000'000;
    long exponent = 0;
    for (const char character : text.substr(mark)) {
        if (character >= '0' && character <= '9') {
            exponent = std::min(exponent * 10 + (character - '0'), farBeyondAnyDouble);
        }
    }
    const bool shrinks = text.find('-', mark) != std::string_view::npos;
    spelling.point = static_cast<long>(dot) - static_cast<long>(zeros) + (shrinks ? -exponent : exponent);
    return spelling;
}

/// A short number such as 12 or 3.25, which most in a log are. A double holds both its digits and its power
/// of ten exactly, so one division gives the nearest double, and no fraction is lost.
std::optional<double> readShort(std::string_view text) {
    if (text.empty() || text.size() > 15 || text == ".") {
        return std::nullopt;
    }
    std::int64_t digits = 0;
    std::int64_t divisor = 0;
    for (const char character : text) {
        if (character >= '0' && character <= '9') {
            digits = digits * 10 + (character - '0');
            divisor *= 10;
        } else if (character == '.' && divisor == 0) {
            divisor = 1;
        } else {
            return std::nullopt;
        }
    }
    return divisor > 1 ? static_cast<double>(digits) / static_cast<double>(divisor)
                       : static_cast<double>(digits);
}

std::optional<double> readMagnitude(std::string_view text) {
    if (const std::optional<double> quick = readShort(text)) {
        return quick;
    }
    double value = 0;
    const auto [stop, error] = floating::from_chars(text.data(), text.data() + text.size(), value);
    if (text.empty() || text.front() == '-' || stop != text.data() + text.size()) {
        return std::nullopt;
    }
    if (error == std::errc() && (!std::isfinite(value) || value != std::trunc(value))) {
        return value;
    }
    const Spelling spelling = spellingOf(text);
    if (error != std::errc()) {
        return spelling.point > 0 ? infinity : std::numeric_limits<double>::denorm_min();
    }
    const bool hasFraction =
        !spelling.digits.empty() && static_cast<long>(spelling.digits.size()) > spelling.point;
    if (!hasFraction || value > maxMagnitude) {
        return value;
    }
    const bool wasRoundedUp =
        spelling.point >= 0 && spelling.digits[static_cast<std::size_t>(spelling.point)] >= '5';
    return std::nextafter(value, wasRoundedUp ? 0.0 : infinity);
}

} // namespace

std::optional<double> readNumber(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) {
        text.remove_prefix(1);
    }
    const auto magnitude = readMagnitude(text);
    return magnitude && negative && *magnitude != 0 ? -*magnitude : magnitude;
}

double storedNumber(const Decimal& value) {
    constexpr double largest = std::numeric_limits<double>::max();
    // The digits need to be looked at only where the nearest double has lost a fraction.
    const double nearest = value.toDouble();
    const bool lostFraction = !value.isWhole() && nearest == std::trunc(nearest);
    return std::clamp(lostFraction ? *readNumber(value.toString()) : nearest, -largest, largest);
}

bool isFinite(const Box& box) {
    return std::isfinite(box.radius.value_or(0)) && std::ranges::all_of(box.axes().list(), [&](Axis axis) {
               return std::isfinite(box[{axis, Slot::Place}]) && std::isfinite(box[{axis, Slot::Extent}]);
           });
}

Interval<Decimal> paperEnds(const Box& box, Axis axis) {
    return endsOf(box.form, Decimal::paper(box[{axis, Slot::Place}]),
                  Decimal::paper(box[{axis, Slot::Extent}]));
}

PerSlot<Decimal> paperNumbers(const Box& box, Axis axis, Form form) {
    return numbersOf(form, paperEnds(box, axis));
}

} // namespace hitscope
