#include "core/formats/importers/transform.h"

#include "core/rules/paper.h"

#include <cmath>
#include <numbers>

namespace hitscope::importers {
namespace {

// Results are rounded, since products of sines would otherwise gain digits with every parent.
constexpr int workingPlaces = 48;
constexpr int finalPlaces = 24;

Decimal rounded(const Decimal& value, int places) {
    if (value.decimals() <= places) {
        return value;
    }
    return (value + Decimal(std::int64_t{5} * value.sign(), -places - 1)).dividedBy(1, places);
}

Triple mapped(const PerAxis<Triple>& columns, const Triple& point, Triple sum) {
    for (const Axis to : allAxes) {
        for (const Axis from : allAxes) {
            if (!point[from].isZero() && !columns[from][to].isZero()) {
                sum[to] = sum[to] + columns[from][to] * point[from];
            }
        }
        sum[to] = rounded(sum[to], workingPlaces);
    }
    return sum;
}

} // namespace

Decimal quotient(const Decimal& value, int divisor) {
    return value.dividedBy(divisor, workingPlaces);
}

Turn Turn::ofDegrees(double degrees) {
    const double within = std::fmod(degrees, 360);
    const double radians = within * std::numbers::pi / 180;
    const bool isQuarter = std::fmod(within, 90) == 0;
    const auto exact = [&](double value) { return Decimal::paper(isQuarter ? std::round(value) : value); };
    return {exact(std::cos(radians)), exact(std::sin(radians))};
}

Transform Transform::scaling(const Triple& factors) {
    Transform transform;
    for (const Axis axis : allAxes) {
        transform.columns[axis][axis] = factors[axis];
    }
    return transform;
}

Transform Transform::flat(const Triple& x, const Triple& y) {
    Transform transform;
    transform.columns[Axis::X] = x;
    transform.columns[Axis::Y] = y;
    return transform;
}

Transform Transform::rotation(const Turn& turn, Axis about) {
    const Axis from = allAxes[(static_cast<std::size_t>(about) + 1) % 3];
    const Axis to = allAxes[(static_cast<std::size_t>(about) + 2) % 3];
    Transform transform;
    transform.columns[from][from] = turn.cosine;
    transform.columns[from][to] = turn.sine;
    transform.columns[to][from] = -turn.sine;
    transform.columns[to][to] = turn.cosine;
    return transform;
}

Triple Transform::operator()(const Triple& point) const {
    return mapped(columns, point, origin);
}

Transform operator*(const Transform& outer, const Transform& inner) {
    Transform product = Transform::shift(outer(inner.origin));
    for (const Axis axis : allAxes) {
        product.columns[axis] = mapped(outer.columns, inner.columns[axis], {});
    }
    return product;
}

Extent Extent::around(const Transform& transform, const Triple& size) {
    Extent extent;
    for (const Axis edge : allAxes) {
        int directions = 0;
        for (const Axis axis : allAxes) {
            const Decimal length = rounded(abs(transform.columns[edge][axis] * size[edge]), finalPlaces);
            if (!length.isZero()) {
                extent.size[axis] = extent.size[axis] + length;
                ++directions;
            }
        }
        extent.approximate = extent.approximate || directions > 1;
        extent.center[edge] = rounded(transform.origin[edge], finalPlaces);
    }
    return extent;
}

PerSlot<Decimal> Extent::numbers(Form form, Axis axis) const {
    const PerSlot<Decimal> exact = numbersOf(form, endsOf(Form::CenterSize, center[axis], size[axis]));
    // Two more places are dropped, since the rounding errors of the centre and the size may not cancel.
    return {{rounded(exact[Slot::Place], finalPlaces - 2), rounded(exact[Slot::Extent], finalPlaces - 2)}};
}

Row Extent::row(Form form, AxisSet axes) const {
    Row made{.form = form, .flat = !axes.contains(Axis::Z), .marks = {.approximate = approximate}};
    for (const Axis axis : axes.list()) {
        const PerSlot<Decimal> exact = numbers(form, axis);
        made.numbers[axis] = {{storedNumber(exact[Slot::Place]), storedNumber(exact[Slot::Extent])}};
    }
    return made;
}

} // namespace hitscope::importers
