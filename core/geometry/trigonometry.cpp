#include "core/geometry/trigonometry.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace hitscope {
namespace {

/// The rest of the Taylor series of the sine (`skipped` is 1) or the cosine (2) after its term in
/// x^`skipped`, divided by x^(`skipped` + 2) and signed so that it starts positive. `square` is x².
template <std::size_t skipped>
double restOfSeries(double square) {
    static constexpr auto inverseFactorials = [] {
        std::array<double, 19> inverses{1};
        double factorial = 1;
        for (std::size_t power = 1; power < inverses.size(); ++power) {
            factorial *= static_cast<double>(power);
            inverses[power] = 1 / factorial;
        }
        return inverses;
    }();
    double sum = 0;
    for (std::size_t power = skipped + 16; power > skipped; power -= 2) {
        sum = inverseFactorials[power] - square * sum;
    }
    return sum;
}

/// For at most an eighth of a turn either way. The error is under one unit in the last place.
CosineAndSine nearZero(double radians) {
    const double square = radians * radians;
    const double roughCosine = 1 - square / 2;
    const double lostInRounding = (1 - roughCosine) - square / 2;
    return {roughCosine + (lostInRounding + square * square * restOfSeries<2>(square)),
            radians - radians * square * restOfSeries<1>(square)};
}

CosineAndSine afterQuarterTurns(CosineAndSine angle, int quarters) {
    for (int quarter = 0; quarter < (quarters & 3); ++quarter) {
        angle = {-angle.sine, angle.cosine};
    }
    return angle;
}

} // namespace

CosineAndSine cosineAndSineOfDegrees(double degrees) {
    if (degrees == 0 || !std::isfinite(degrees)) {
        return {};
    }
    int quarters = 0;
    const double rest = std::remquo(degrees, 90.0, &quarters);
    constexpr double halfRootTwo = std::numbers::sqrt2 / 2;
    return afterQuarterTurns(
        std::abs(rest) == 30   ? CosineAndSine{std::numbers::sqrt3 / 2, std::copysign(0.5, rest)}
        : std::abs(rest) == 45 ? CosineAndSine{halfRootTwo, std::copysign(halfRootTwo, rest)}
                               : nearZero(rest * (std::numbers::pi / 180)),
        quarters);
}

CosineAndSine cosineAndSine(double radians) {
    int quarters = 0;
    const double rest = std::abs(radians) < std::numbers::pi / 4
                            ? radians
                            : std::remquo(radians, std::numbers::pi / 2, &quarters);
    return afterQuarterTurns(nearZero(rest), quarters);
}

double radiansOf(CosineAndSine angle) {
    const double largest = std::max(angle.sine, std::abs(angle.cosine));
    const double rise = largest > 0 ? angle.sine / largest : 0;
    double run = largest > 0 ? std::abs(angle.cosine) / largest : 1;
    // Adding a vector's length to its x halves its angle. That is repeated until the angle is small enough
    // for a short series of the arctangent.
    double factor = 1;
    for (; rise > 0.2 * run; factor *= 2) {
        run += std::sqrt(run * run + rise * rise);
    }
    const double slope = rise / run;
    double sum = 0;
    for (int power = 23; power > 0; power -= 2) {
        sum = 1.0 / power - slope * slope * sum;
    }
    const double acute = factor * slope * sum;
    return angle.cosine < 0 ? std::numbers::pi - acute : acute;
}

} // namespace hitscope
