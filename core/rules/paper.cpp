#include "core/rules/paper.h"

#include <algorithm>
#include <charconv>
#include <cmath>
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

std::optional<double> readMagnitude(std::string_view text) {
    double value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (text.empty() || text.front() == '-' || stop != text.data() + text.size()) {
        return std::nullopt;
    }
    if (error == std::errc() && (!std::isfinite(value) || value != std::trunc(value))) {
        return value;
    }
    // With so few digits and no exponent, nothing was rounded away.
    if (error == std::errc() && text.size() <= 15 &&
        std::ranges::all_of(text, [](char each) { return each <= '9'; })) {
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
    return std::clamp(*readNumber(value.toString()), -largest, largest);
}

bool isInRange(double value) {
    return std::abs(value) <= maxMagnitude;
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
