#pragma once

#include "core/geometry/axis.h"
#include "core/geometry/interval.h"

#include <map>

namespace hitscope {

/// The same for two pairs of intervals exactly when their four ends are in the same order.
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

/// The 26 ways in which two intervals, points included, can lie, each in the smallest numbers that show it.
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
