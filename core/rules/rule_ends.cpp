#include "core/rules/rule_ends.h"

#include "core/rules/paper.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>

namespace hitscope {

namespace {

/// The two numbers that the rule holds for an axis: in its form, and of its type.
PerSlot<Decimal> heldNumbers(const Rule& rule, const Box& box, Axis axis) {
    PerSlot<Decimal> numbers = paperNumbers(box, axis, rule.form.value_or(box.form));
    for (Decimal& number : numbers.values) {
        if (rule.arithmetic == Arithmetic::Float32) {
            number = Decimal::paper(number.toFloat());
        } else if (rule.arithmetic == Arithmetic::Float64) {
            number = Decimal::paper(number.toDouble());
        } else if (rule.arithmetic == Arithmetic::Int32Truncated) {
            number = number.truncated();
        }
    }
    return numbers;
}

template <class Float>
Interval<Decimal> floatEnds(Form form, Float place, Float extent) {
    const Interval<Float> ends = endsOf(form, place, extent);
    return {Decimal::paper(ends.lo), Decimal::paper(ends.hi)};
}

/// The sum is rounded to a double, as it is in the engine.
Decimal nearestPixel(const Decimal& end) {
    return Decimal::paper(std::floor(end.toDouble() + 0.5));
}

void addRangeErrors(std::vector<BoxError>& errors, Role role, std::optional<Field> field, double value) {
    if (!isInRange(value)) {
        errors.push_back({role, field, Fault::Range,
                          std::isfinite(value) ? std::optional(Decimal::paper(value)) : std::nullopt});
    }
}

void addRuleErrors(std::vector<BoxError>& errors, const Rule& rule, const Box& box, Role role, Axis axis) {
    // Doubles are in the same order as their paper values, so they can tell that a size is not negative.
    const auto [place, extent] = box.numbers[axis].values;
    if (!rule.isWholeNumber() && extent >= (box.form == Form::MinMax ? place : 0)) {
        return;
    }
    const PerSlot<Decimal> numbers = paperNumbers(box, axis, Form::CornerSize);
    const bool refusesFractions =
        rule.arithmetic == Arithmetic::Whole || rule.arithmetic == Arithmetic::Int32;
    for (const Slot slot : bothSlots) {
        const Field field{axis, slot};
        if (!isInRange(box[field])) {
            continue;
        }
        const Decimal& number = numbers[slot];
        const Decimal end =
            numbers[Slot::Place].truncated() + (slot == Slot::Extent ? number.truncated() : Decimal());
        if (slot == Slot::Extent && number.sign() < 0 && rule.negativeSize == NegativeSize::Invalid) {
            errors.push_back({role, field, Fault::Negative, number});
        } else if (refusesFractions && !number.isWhole()) {
            errors.push_back({role, field, Fault::Fraction, number});
        } else if (rule.isInt32() && (!fitsInt32(number.truncated()) ||
                                      (fitsInt32(numbers[Slot::Place].truncated()) && !fitsInt32(end)))) {
            errors.push_back({role, field, Fault::Range, number});
        }
    }
}

bool isEmpty(const Rule& rule, const Box& box, Axis axis) {
    const auto hasNoSize = [&](Axis each) { return heldNumbers(rule, box, each)[Slot::Extent].isZero(); };
    switch (rule.zeroSize) {
    case ZeroSize::Tested:
        return false;
    case ZeroSize::NeverHits:
        return hasNoSize(axis);
    case ZeroSize::NeverHitsOnceEndsMeet:
        return ruleEnds(rule, box, axis).length().isZero();
    case ZeroSize::NeverHitsIfAllZero:
        return hasNoSize(Axis::X) && hasNoSize(Axis::Y);
    }
    return false;
}

} // namespace

bool fitsInt32(const Decimal& value) {
    using Limits = std::numeric_limits<std::int32_t>;
    return Decimal(Limits::min()) <= value && value <= Decimal(Limits::max());
}

std::vector<BoxError> findErrors(const Rule& rule, const Box& box, Role role) {
    std::vector<BoxError> byAxis;
    for (const Axis axis : box.axes().list()) {
        for (const Slot slot : bothSlots) {
            addRangeErrors(byAxis, role, Field{axis, slot}, box[{axis, slot}]);
        }
        const bool reachesRule = axis != Axis::Z || rule.dimensions == Dimensions::Any;
        if (reachesRule && std::isfinite(box[{axis, Slot::Place}]) &&
            std::isfinite(box[{axis, Slot::Extent}])) {
            addRuleErrors(byAxis, rule, box, role, axis);
        }
    }
    // Errors go in the order in which people write the fields: x y z w h d, then the radius.
    std::vector<BoxError> errors;
    for (const Slot slot : bothSlots) {
        std::ranges::copy_if(byAxis, std::back_inserter(errors),
                             [&](const BoxError& error) { return error.field && error.field->slot == slot; });
    }
    if (box.radius) {
        addRangeErrors(errors, role, std::nullopt, *box.radius);
        if (isInRange(*box.radius) && *box.radius < 0) {
            errors.push_back({role, std::nullopt, Fault::Negative, Decimal::paper(*box.radius)});
        }
    }
    return errors;
}

Interval<Decimal> ruleEnds(const Rule& rule, const Box& box, Axis axis) {
    const Form form = rule.form.value_or(box.form);
    const auto [place, extent] = heldNumbers(rule, box, axis).values;
    Interval<Decimal> ends;
    if (rule.arithmetic == Arithmetic::Float32) {
        ends = floatEnds(form, place.toFloat(), extent.toFloat());
    } else if (rule.arithmetic == Arithmetic::Float64) {
        ends = floatEnds(form, place.toDouble(), extent.toDouble());
    } else {
        ends = endsOf(form, place, extent);
    }
    if (rule.negativeSize == NegativeSize::Sorted) {
        ends = ends.sorted();
    }
    if (rule.endRounding == EndRounding::NearestPixel) {
        ends = {nearestPixel(ends.lo), nearestPixel(ends.hi)};
    }
    if (rule.highEnd == HighEnd::LastPixel) {
        ends.hi = ends.hi - Decimal(1);
    }
    return ends;
}

std::optional<Veto> findVeto(const Rule& rule, const Box& box, Role role, Axis axis) {
    // Every other cause is about the size that an engine stores beside its corner.
    if (rule.form != Form::CornerSize) {
        return isEmpty(rule, box, axis) ? std::optional(Veto{role, Veto::Cause::Empty, {}}) : std::nullopt;
    }
    const auto [corner, size] = heldNumbers(rule, box, axis).values;
    if (rule.negativeSize == NegativeSize::NeverHits && size.sign() < 0) {
        return Veto{role, Veto::Cause::Negative, size};
    }
    if (isEmpty(rule, box, axis)) {
        return Veto{role, Veto::Cause::Empty, size};
    }
    for (const Decimal& number : {corner, size}) {
        if (rule.givesUpAt && abs(number) >= Decimal::paper(*rule.givesUpAt)) {
            return Veto{role, Veto::Cause::TooLarge, number};
        }
    }
    return std::nullopt;
}

} // namespace hitscope
