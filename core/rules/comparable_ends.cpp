#include "core/rules/comparable_ends.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace hitscope {

namespace {

/// Whether a double rounds to the same float as every decimal that reads as that double. Only a double
/// halfway between two floats may not. Tiny numbers, where floats are spaced differently, count as unsafe.
bool roundsSafelyToFloat(double value) {
    constexpr std::uint64_t halfStep = std::uint64_t{1} << 28U;
    return value == 0 ||
           (std::abs(value) > 1e-30 && std::bit_cast<std::uint64_t>(value) % (2 * halfStep) != halfStep);
}

// Numbers of up to six decimals are added without error as millionths. Below this magnitude, no two such
// sums round to the same double.
constexpr double million = 1e6;
constexpr double millionthsLimit = 1e8;

} // namespace

std::optional<Interval<double>> comparableEnds(const Rule& rule, Form form, PerSlot<double> numbers) {
    auto& [place, extent] = numbers.values;
    const Form held = rule.form.value_or(form);
    if (rule.isExact() || held != form) {
        const PerSlot<double> millionths{{nearestWhole(place * million), nearestWhole(extent * million)}};
        if (std::max(std::abs(place), std::abs(extent)) >= millionthsLimit ||
            millionths[Slot::Place] / million != place || millionths[Slot::Extent] / million != extent) {
            return std::nullopt;
        }
        const Interval<double> ends = endsOf(form, millionths[Slot::Place], millionths[Slot::Extent]);
        if (rule.isExact()) {
            return Interval<double>{ends.lo / million, ends.hi / million};
        }
        numbers = numbersOf(held, ends);
        place /= million;
        extent /= million;
    }
    if (rule.arithmetic == Arithmetic::Float64) {
        return endsOf(held, place, extent);
    }
    if (rule.arithmetic != Arithmetic::Float32 || !roundsSafelyToFloat(place) ||
        !roundsSafelyToFloat(extent)) {
        return std::nullopt;
    }
    const Interval<float> ends = endsOf(held, static_cast<float>(place), static_cast<float>(extent));
    return Interval<double>{ends.lo, ends.hi};
}

bool estimateShortDecimals(const Setup& setup, Form form, const PerAxis<PerSlot<double>>& numbers,
                           Estimate& result) {
    if (setup.rule != &exactRule() || setup.shape != Shape::Box) {
        return false;
    }
    // The loops have no branches, so that the compiler can pair the operations.
    using Six = std::array<double, 6>;
    const auto given = std::bit_cast<Six>(numbers);
    Six millionths;
    Six lost;
    Six offQuarter;
    Six magnitudes;
    for (std::size_t at = 0; at < given.size(); ++at) {
        millionths[at] = nearestWhole(given[at] * million);
        lost[at] = std::abs(millionths[at] / million - given[at]);
        offQuarter[at] = std::abs(nearestWhole(4 * given[at]) - 4 * given[at]);
        magnitudes[at] = std::abs(given[at]);
    }
    const auto sum = [](const Six& all) { return (all[0] + all[2] + all[4]) + (all[1] + all[3] + all[5]); };
    // The ends are linear in the two numbers, with these factors for each Form.
    struct Factors {
        double lowOfExtent;
        double highOfPlace;
        double highOfExtent;
    };
    static constexpr std::array<Factors, 4> factorsOf{{{0, 1, 1}, {0, 0, 1}, {-0.5, 1, 0.5}, {-1, 1, 1}}};
    const Factors factors = factorsOf[static_cast<std::size_t>(form)];
    Six ends;
    for (std::size_t at = 0; at < given.size(); at += 2) {
        ends[at] = millionths[at] + factors.lowOfExtent * millionths[at + 1];
        ends[at + 1] = factors.highOfPlace * millionths[at] + factors.highOfExtent * millionths[at + 1];
    }
    const double magnitude = sum(magnitudes);
    if (magnitude >= millionthsLimit || sum(lost) != 0 || ends[1] < ends[0] || ends[3] < ends[2] ||
        ends[5] < ends[4]) {
        return false;
    }
    for (std::size_t axis = 0; axis < allAxes.size(); ++axis) {
        result.ends.values[axis] =
            setup.axes->contains(allAxes[axis])
                ? Interval<double>{ends[2 * axis] / million, ends[2 * axis + 1] / million}
                : Interval<double>();
    }
    const bool inQuarters = sum(offQuarter) == 0;
    result.slack = inQuarters ? 0 : magnitude * 0x1p-48;
    result.trust = inQuarters ? Estimate::Trust::Exact : Estimate::Trust::Close;
    result.boundsOnly = false;
    result.comparable = AxisSet::xyz();
    return true;
}

} // namespace hitscope
