#pragma once

namespace hitscope {

enum class End { Low, High };

constexpr double half(double value) {
    return value / 2;
}

/// A box's extent on one axis. Some engines leave `lo` above `hi` for a negative size.
template <class Number>
struct Interval {
    Number lo{};
    Number hi{};

    Number& operator[](End end) { return end == End::Low ? lo : hi; }
    const Number& operator[](End end) const { return end == End::Low ? lo : hi; }
    Number length() const { return hi - lo; }
    Number center() const { return half(lo + hi); }
    bool reversed() const { return hi < lo; }
    Interval sorted() const { return reversed() ? Interval{hi, lo} : *this; }
    bool operator==(const Interval&) const = default;
};

/// The smallest interval that contains both `a` and `b`.
template <class Number>
Interval<Number> hull(const Interval<Number>& a, const Interval<Number>& b) {
    return {b.lo < a.lo ? b.lo : a.lo, a.hi < b.hi ? b.hi : a.hi};
}

/// The part that `a` and `b` share. If they are apart, the result is reversed and spans the gap.
template <class Number>
Interval<Number> intersection(const Interval<Number>& a, const Interval<Number>& b) {
    return {a.lo < b.lo ? b.lo : a.lo, b.hi < a.hi ? b.hi : a.hi};
}

} // namespace hitscope
