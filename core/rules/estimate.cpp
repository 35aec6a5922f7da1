#include "core/rules/estimate.h"

#include "core/geometry/path_tree.h"
#include "core/rules/apartness.h"
#include "core/rules/comparable_ends.h"
#include "core/rules/rule_ends.h"
#include "core/rules/shapes/proxies.h"
#include "core/rules/shapes/shape_errors.h"

#include <algorithm>

namespace hitscope {

namespace {

using Trust = Estimate::Trust;

bool isWhole(double value) {
    return value == nearestWhole(value);
}

/// Below this magnitude, multiples of 1/4, their sums and their halves are exact in the rule's type, and are
/// their own paper values.
double exactLimit(const Rule& rule) {
    return rule.arithmetic == Arithmetic::Float32 ? 0x1p16 : 0x1p40;
}

/// A generous bound on the error that the rule's few roundings add to numbers of this magnitude.
double slackFor(const Rule& rule, double magnitude) {
    if (rule.arithmetic == Arithmetic::Float32) {
        return magnitude * 0x1p-19 + 0x1p-140;
    }
    return magnitude * 0x1p-48 + (rule.comparesPixels() ? 3 : 0x1p-1060);
}

void surroundSphere(Estimate& result, const Box& box, AxisSet tested) {
    const Vector size = sizeOf(result.ends);
    const double radius =
        box.radius.value_or((size[Axis::X] + size[Axis::Y] + size[Axis::Z]) / (2 * tested.size()));
    for (const Axis axis : allAxes) {
        if (tested.contains(axis)) {
            result.ends[axis] = endsOf(Form::CenterHalf, result.ends[axis].center(), radius);
        }
    }
    result.slack += radius * 0x1p-48;
}

} // namespace

Bounds Estimate::outer() const {
    Bounds bounds = ends;
    for (Interval<double>& side : bounds.values) {
        side = {side.lo - slack, side.hi + slack};
    }
    return bounds;
}

Estimate estimate(const Setup& setup, const Box& box) {
    const Rule& rule = *setup.rule;
    double magnitude = 0;
    for (const PerSlot<double>& numbers : box.numbers.values) {
        magnitude = std::max({magnitude, std::abs(numbers[Slot::Place]), std::abs(numbers[Slot::Extent])});
    }
    Estimate result{{}, slackFor(rule, magnitude), Trust::Close};
    bool exact = magnitude < exactLimit(rule);
    bool ordinary = magnitude < (rule.isInt32() || rule.givesUpAt ? 0x1p28 : maxMagnitude) &&
                    rule.highEnd == HighEnd::Edge && setup.shape == Shape::Box && !box.radius;
    const bool needsWholeEnds = rule.isWholeNumber() || rule.comparesPixels();
    bool surelyLong = true;
    for (const Axis axis : allAxes) {
        const auto [place, extent] = box.numbers[axis].values;
        const Interval<double> ends = endsOf(box.form, place, extent);
        const bool negative = box.form == Form::MinMax ? extent < place : extent < 0;
        exact = exact && isWhole(4 * place) && isWhole(4 * extent);
        ordinary =
            ordinary && !negative && (!needsWholeEnds || (exact && isWhole(ends.lo) && isWhole(ends.hi)));
        if (setup.axes->contains(axis)) {
            result.ends[axis] = ends.sorted();
            surelyLong = surelyLong && ends.length() > (rule.comparesPixels() ? 0 : 2 * result.slack);
        }
    }
    if (ordinary && (surelyLong || rule.zeroSize == ZeroSize::Tested)) {
        if (exact) {
            result.slack = 0;
            result.trust = Trust::Exact;
            return result;
        }
        for (const Axis axis : allAxes) {
            if (const auto ends = setup.axes->contains(axis)
                                      ? comparableEnds(rule, box.form, box.numbers[axis])
                                      : std::nullopt) {
                result.ends[axis] = *ends;
                result.comparable.insert(axis);
            }
        }
        return result;
    }
    result.trust = findErrors(rule, box, Role::A).empty() ? Trust::Odd : Trust::Invalid;
    if (setup.shape == Shape::Sphere) {
        surroundSphere(result, box, *setup.axes);
    }
    return result;
}

Estimate estimateShape(const Setup& setup, const Geometry& shape, const PerAxis<PerSlot<double>>& bounds) {
    const Rule& rule = *setup.rule;
    // A rule can refuse a shape's bounding box only if it is huge or the rule needs whole numbers. Otherwise
    // the shape is checked under the rule `exact`, which skips working out that box in decimals.
    const bool hasOrdinaryBounds =
        !rule.isWholeNumber() && std::ranges::all_of(bounds.values, [](const PerSlot<double>& ends) {
            return std::abs(ends[Slot::Place]) + std::abs(ends[Slot::Extent]) < maxMagnitude / 2;
        });
    if (!findShapeErrors(hasOrdinaryBounds ? exactRule() : rule, shape, Role::A).empty()) {
        return {};
    }
    if (setup.shape == Shape::Sphere) {
        Setup exact = setup;
        exact.rule = &exactRule();
        return estimate(exact, sphereStandIn(shape));
    }
    bool isClose = rule.isExact() || (hasOrdinaryBounds && !rule.isEngine());
    isClose = isClose || (estimate(setup, {Form::MinMax, bounds, isFlat(shape)}).trust <= Trust::Close &&
                          !rule.comparesPixels());
    double magnitude = 0;
    const auto endsOn = [&](Axis axis) {
        const auto [lo, hi] = bounds[axis].values;
        magnitude = std::max({magnitude, std::abs(lo), std::abs(hi)});
        return setup.axes->contains(axis) ? Interval<double>{lo, hi} : Interval<double>();
    };
    const Bounds ends{{endsOn(Axis::X), endsOn(Axis::Y), endsOn(Axis::Z)}};
    // A matrix may scale up the error of a box's size.
    const auto* turned = std::get_if<TurnedBox>(&shape);
    const bool scales = turned && turned->orientation.spelling() == Orientation::Spelling::Matrix;
    const double slack = 4 * slackFor(rule, magnitude) + (scales ? roundedProxy(shape).slack : 0);
    return {ends, slack, isClose ? Trust::Close : Trust::Odd, true};
}

std::optional<bool> quickHit(const Estimate& a, const Estimate& b, AxisSet tested, Touch touch) {
    const Apartness apart = apartnessOf(a, b, tested, touch);
    if (apart.sure != 0) {
        return false;
    }
    return apart.doubtful == 0 && a.trust != Trust::Odd && b.trust != Trust::Odd ? std::optional(true)
                                                                                 : std::nullopt;
}

double distanceBetween(const Estimate& a, const Estimate& b, const Setup& setup) {
    if (setup.shape == Shape::Sphere) {
        return std::max(0.0, length(centerOf(a.ends) - centerOf(b.ends)) -
                                 (longestSide(a.ends) + longestSide(b.ends)) / 2);
    }
    Vector gap;
    for (const Axis axis : allAxes) {
        gap[axis] = std::max(0.0, -intersection(a.ends[axis], b.ends[axis]).length());
    }
    return std::sqrt(dot(gap, gap));
}

bool mayMeet(const PerRole<Bounds>& before, const PerRole<Bounds>& after) {
    return pathsMayMeet({before[Role::A], after[Role::A]}, {before[Role::B], after[Role::B]});
}

} // namespace hitscope
