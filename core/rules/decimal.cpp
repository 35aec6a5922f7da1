#include "core/rules/decimal.h"

#include "core/rules/from_chars.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

namespace hitscope {

namespace {

using BigInteger =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

// Two numbers below this can be added in 64 bits.
constexpr std::int64_t narrowLimit = 1'000'000'000'000'000'000;

bool isNarrow(std::int64_t digits) {
    return -narrowLimit < digits && digits < narrowLimit;
}

std::optional<std::int64_t> narrowScaled(std::int64_t digits, int zeros) {
    for (; zeros > 0 && isNarrow(digits); --zeros) {
        if (std::abs(digits) >= narrowLimit / 10) {
            return std::nullopt;
        }
        digits *= 10;
    }
    return isNarrow(digits) ? std::optional(digits) : std::nullopt;
}

BigInteger powerOfTen(int exponent) {
    return boost::multiprecision::pow(BigInteger(10), static_cast<unsigned>(exponent));
}

template <class Float>
std::string shortestScientific(Float value) {
    assert(std::isfinite(value));
    std::array<char, 32> buffer{};
    const auto written =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, std::chars_format::scientific);
    return {buffer.data(), written.ptr};
}

/// Converts with one correctly rounded operation. Returns nothing unless `Float` is sure to hold both the
/// digits and the power of ten exactly.
template <class Float>
std::optional<Float> inOneStep(std::int64_t digits, int exponent) {
    constexpr std::int64_t largest = std::int64_t{1} << std::numeric_limits<Float>::digits;
    if (digits < -largest || digits > largest || std::abs(exponent) > 10) {
        return std::nullopt;
    }
    Float power = 1;
    for (int zeros = std::abs(exponent); zeros > 0; --zeros) {
        power *= 10;
    }
    return exponent < 0 ? static_cast<Float>(digits) / power : static_cast<Float>(digits) * power;
}

template <class Float>
Float nearest(const std::string& digits, int exponent, int sign) {
    const std::string text = digits + 'e' + std::to_string(exponent);
    Float value = 0;
    if (floating::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc()) {
        const bool tooLarge = static_cast<int>(digits.size()) + exponent > 0;
        value = tooLarge ? std::numeric_limits<Float>::infinity() : 0;
    }
    return sign < 0 ? -value : value;
}

} // namespace

struct Decimal::Wide {
    BigInteger value;
};

Decimal::Decimal(std::int64_t digits, int exponent)
    : m_digits(digits), m_exponent(digits == 0 ? 0 : exponent) {
    while (m_digits != 0 && m_digits % 10 == 0) {
        m_digits /= 10;
        ++m_exponent;
    }
}

Decimal Decimal::fromWide(Wide digits, int exponent) {
    while (digits.value >= narrowLimit || digits.value <= -narrowLimit) {
        // An odd number ends in no 0, which spares a long division.
        if (bit_test(digits.value, 0) || digits.value % 10 != 0) {
            Decimal result;
            result.m_wide = std::make_shared<const Wide>(std::move(digits));
            result.m_exponent = exponent;
            return result;
        }
        digits.value /= 10;
        ++exponent;
    }
    return Decimal(digits.value.convert_to<std::int64_t>(), exponent);
}

Decimal Decimal::fromScientific(std::string_view text) {
    const std::size_t mark = text.find('e');
    std::int64_t digits = 0;
    int exponent = std::stoi(std::string(text.substr(mark + 1))) + 1;
    for (const char character : text.substr(0, mark)) {
        if (character >= '0' && character <= '9') {
            digits = digits * 10 + (character - '0');
            --exponent;
        }
    }
    return Decimal(text.front() == '-' ? -digits : digits, exponent);
}

Decimal Decimal::paper(double value) {
    // Whole numbers keep all their digits, so the float32 123456792 is not shown as 123456790.
    if (std::abs(value) < 9e15 && value == std::trunc(value)) {
        return Decimal(static_cast<std::int64_t>(value));
    }
    return fromScientific(shortestScientific(value));
}

Decimal Decimal::paper(float value) {
    return value == std::trunc(value) ? paper(static_cast<double>(value))
                                      : fromScientific(shortestScientific(value));
}

Decimal::Wide Decimal::scaledTo(int exponent) const {
    BigInteger digits = m_wide ? m_wide->value : BigInteger(m_digits);
    if (exponent != m_exponent) {
        digits *= powerOfTen(m_exponent - exponent);
    }
    return {std::move(digits)};
}

std::string Decimal::digitText() const {
    const std::string text = m_wide ? m_wide->value.str() : std::to_string(m_digits);
    return sign() < 0 ? text.substr(1) : text;
}

double Decimal::toDouble() const {
    if (const auto quick = m_wide ? std::nullopt : inOneStep<double>(m_digits, m_exponent)) {
        return *quick;
    }
    return nearest<double>(digitText(), m_exponent, sign());
}

float Decimal::toFloat() const {
    if (const auto quick = m_wide ? std::nullopt : inOneStep<float>(m_digits, m_exponent)) {
        return *quick;
    }
    return nearest<float>(digitText(), m_exponent, sign());
}

std::string Decimal::toString() const {
    std::string text = digitText();
    const int wholeDigits = static_cast<int>(text.size()) + m_exponent;
    if (wholeDigits < -5 || wholeDigits > 34) {
        if (text.size() > 1) {
            text.insert(1, ".");
        }
        text += 'e' + std::to_string(wholeDigits - 1);
    } else if (m_exponent >= 0) {
        text.append(static_cast<std::size_t>(m_exponent), '0');
    } else if (wholeDigits > 0) {
        text.insert(static_cast<std::size_t>(wholeDigits), ".");
    } else {
        text = "0." + std::string(static_cast<std::size_t>(-wholeDigits), '0') + text;
    }
    return sign() < 0 ? '-' + text : text;
}

int Decimal::sign() const {
    return m_wide ? m_wide->value.sign() : int{m_digits > 0} - int{m_digits < 0};
}

Decimal Decimal::dividedBy(int divisor, int places) const {
    const int common = std::min(m_exponent, -places);
    return fromWide({scaledTo(common).value / (powerOfTen(-places - common) * divisor)}, -places);
}

Decimal Decimal::roundedTo(int places) const {
    return (*this + Decimal(std::int64_t{5} * sign(), -places - 1)).dividedBy(1, places);
}

Decimal Decimal::operator-() const {
    return !m_wide && isNarrow(m_digits) ? Decimal(-m_digits, m_exponent)
                                         : fromWide({-scaledTo(m_exponent).value}, m_exponent);
}

Decimal operator+(const Decimal& a, const Decimal& b) {
    const int exponent = std::min(a.m_exponent, b.m_exponent);
    if (!a.m_wide && !b.m_wide) {
        const auto left = narrowScaled(a.m_digits, a.m_exponent - exponent);
        const auto right = narrowScaled(b.m_digits, b.m_exponent - exponent);
        if (left && right) {
            return Decimal(*left + *right, exponent);
        }
    }
    return Decimal::fromWide({a.scaledTo(exponent).value + b.scaledTo(exponent).value}, exponent);
}

Decimal operator*(const Decimal& a, const Decimal& b) {
    const int exponent = a.m_exponent + b.m_exponent;
    const double estimate = static_cast<double>(a.m_digits) * static_cast<double>(b.m_digits);
    if (!a.m_wide && !b.m_wide && std::abs(estimate) < static_cast<double>(narrowLimit)) {
        return Decimal(a.m_digits * b.m_digits, exponent);
    }
    return Decimal::fromWide({a.scaledTo(a.m_exponent).value * b.scaledTo(b.m_exponent).value}, exponent);
}

} // namespace hitscope
