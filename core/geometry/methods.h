#pragma once

#include "core/geometry/axis.h"
#include "core/geometry/interval.h"

#include <cmath>

namespace hitscope {

/// Five ways to write the test for one axis. They agree on every valid input.
enum class Method { Endpoints, Mirrored, MinMax, Absolute, Squared };

/// What boxes that only touch count as.
enum class Touch { Hit, Miss };

constexpr Touch other(Touch touch) {
    return touch == Touch::Hit ? Touch::Miss : Touch::Hit;
}

enum class Relation { Less, LessOrEqual, NotEqual };

constexpr Relation relationFor(Touch touch) {
    return touch == Touch::Hit ? Relation::LessOrEqual : Relation::Less;
}

template <class Number>
struct Comparison {
    Number left{};
    Relation relation = Relation::LessOrEqual;
    Number right{};

    bool holds() const {
        if (relation == Relation::NotEqual) {
            return left != right;
        }
        return relation == Relation::Less ? left < right : left <= right;
    }
};

/// What a clause says about its subject box and the other one.
enum class Claim {
    StartsWithin,
    EndsWithin,
    Covers,
    NotJustTouching,
    StartsBeforeEnd,
    CentersClose,
    SquaresClose
};

namespace detail {

template <class Number, class Report>
bool endpointTest(const Interval<Number>& fixed, const Interval<Number>& probe, Role subject, Touch touch,
                  Report& report) {
    const auto clause = [&](Claim claim, const Comparison<Number>& first, const Comparison<Number>& second) {
        report(claim, subject, first, second);
        return first.holds() && second.holds();
    };
    constexpr Relation atMost = Relation::LessOrEqual;
    const bool starts =
        clause(Claim::StartsWithin, {fixed.lo, atMost, probe.lo}, {probe.lo, atMost, fixed.hi});
    const bool ends = clause(Claim::EndsWithin, {fixed.lo, atMost, probe.hi}, {probe.hi, atMost, fixed.hi});
    const bool covers = clause(Claim::Covers, {probe.lo, atMost, fixed.lo}, {fixed.hi, atMost, probe.hi});
    // Turning each ≤ into < would make two identical boxes miss, so touching is excluded on its own.
    const bool notExcluded =
        touch == Touch::Hit || clause(Claim::NotJustTouching, {fixed.hi, Relation::NotEqual, probe.lo},
                                      {probe.hi, Relation::NotEqual, fixed.lo});
    return (starts || ends || covers) && notExcluded;
}

} // namespace detail

/// Evaluates `method`'s own formula on one axis. Every clause, with none skipped, is passed to
/// `report(claim, subject, comparison...)`; a clause holds when all of its comparisons do.
template <class Number, class Report>
bool testAxis(Method method, const Interval<Number>& a, const Interval<Number>& b, Touch touch,
              Report report) {
    const auto clause = [&](Claim claim, Role subject, const Number& left, const Number& right) {
        const Comparison<Number> comparison{left, relationFor(touch), right};
        report(claim, subject, comparison);
        return comparison.holds();
    };
    if (method == Method::Endpoints) {
        return detail::endpointTest(a, b, Role::B, touch, report);
    }
    if (method == Method::Mirrored) {
        return detail::endpointTest(b, a, Role::A, touch, report);
    }
    if (method == Method::MinMax) {
        const bool aStartsInTime = clause(Claim::StartsBeforeEnd, Role::A, a.lo, b.hi);
        const bool bStartsInTime = clause(Claim::StartsBeforeEnd, Role::B, b.lo, a.hi);
        return aStartsInTime && bStartsInTime;
    }
    const Number offset = b.center() - a.center();
    const Number reach = half(a.length()) + half(b.length());
    if (method == Method::Absolute) {
        using std::abs;
        return clause(Claim::CentersClose, Role::B, abs(offset), reach);
    }
    return clause(Claim::SquaresClose, Role::B, offset * offset, reach * reach);
}

/// Evaluates `method` on one axis without reporting its clauses.
template <class Number>
bool testAxis(Method method, const Interval<Number>& a, const Interval<Number>& b, Touch touch) {
    return testAxis(method, a, b, touch, [](const auto&...) {});
}

} // namespace hitscope
