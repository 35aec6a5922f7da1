#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace hitscope {

/// An exact decimal number of any length. Sums, differences, products and halves never round or overflow.
class Decimal {
public:
    Decimal() = default;
    /// digits × 10^exponent
    explicit Decimal(std::int64_t digits, int exponent = 0);

    /// The paper value of a finite number: the shortest decimal that reads back to it. Distinct numbers of
    /// one type get distinct paper values, in the same order.
    static Decimal paper(double value);
    static Decimal paper(float value);

    /// These two round to the nearest double or float.
    double toDouble() const;
    float toFloat() const;
    /// Every digit, as a JSON number: "12", "-0.25", "1e-15".
    std::string toString() const;

    int sign() const;
    bool isZero() const { return m_digits == 0 && !m_wide; }
    bool isWhole() const { return m_exponent >= 0; }
    int decimals() const { return isWhole() ? 0 : -m_exponent; }
    /// The quotient, cut toward zero after `places` decimals.
    Decimal dividedBy(int divisor, int places) const;
    Decimal truncated() const { return isWhole() ? *this : dividedBy(1, 0); }
    /// Rounds to `places` decimals, with halves away from zero. −2 places rounds to hundreds.
    Decimal roundedTo(int places) const;

    Decimal operator-() const;
    friend Decimal operator+(const Decimal& a, const Decimal& b);
    friend Decimal operator*(const Decimal& a, const Decimal& b);
    friend Decimal operator-(const Decimal& a, const Decimal& b) { return a + -b; }
    friend std::strong_ordering operator<=>(const Decimal& a, const Decimal& b) {
        return a.isAlignedWith(b) ? a.m_digits <=> b.m_digits : (a - b).sign() <=> 0;
    }
    friend bool operator==(const Decimal& a, const Decimal& b) {
        return a.isAlignedWith(b) ? a.m_digits == b.m_digits : (a - b).isZero();
    }
    friend Decimal abs(const Decimal& value) { return value.sign() < 0 ? -value : value; }
    friend Decimal half(const Decimal& value) { return value * Decimal(5, -1); }

private:
    struct Wide;

    /// Whether the two compare as their 64-bit digits do.
    bool isAlignedWith(const Decimal& other) const {
        return !m_wide && !other.m_wide && m_exponent == other.m_exponent;
    }

    static Decimal fromWide(Wide digits, int exponent);
    static Decimal fromScientific(std::string_view text);
    Wide scaledTo(int exponent) const;
    std::string digitText() const;

    // The digits never end in 0. They are in m_wide only when they do not fit m_digits.
    std::int64_t m_digits = 0;
    std::shared_ptr<const Wide> m_wide;
    int m_exponent = 0;
};

} // namespace hitscope
