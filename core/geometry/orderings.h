#pragma once

#include "core/geometry/axis.h"
#include "core/geometry/interval.h"

#include <map>

namespace hitscope {

/// A code for the order of the four ends. Two pairs get equal codes exactly when that order is the same.
template <class Number>
unsigned orderingOf(const Interval<Number>& a, const Interval<Number>& b) {
    const std::array ends{a.lo, a.hi, b.lo, b.hi};
    unsigned code = 0;
    for (const Number& left : ends) {
        for (const Number& right : ends) {
            code = 2 * code + unsigned{left < right};
        }
    }
    return code;
}

/// All 26 relative positions of two intervals, zero lengths included, each in the smallest whole numbers.
inline std::vector<PerRole<Interval<int>>> allOrderings() {
    std::map<unsigned, PerRole<Interval<int>>> distinct;
    for (int code = 0; code < 256; ++code) {
        const Interval<int> a{code / 64, code / 16 % 4};
        const Interval<int> b{code / 4 % 4, code % 4};
        if (!a.reversed() && !b.reversed()) {
            distinct.try_emplace(orderingOf(a, b), PerRole<Interval<int>>{{a, b}});
        }
    }
    std::vector<PerRole<Interval<int>>> pairs;
    pairs.reserve(distinct.size());
    for (const auto& entry : distinct) {
        pairs.push_back(entry.second);
    }
    return pairs;
}

} // namespace hitscope
