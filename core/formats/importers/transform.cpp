#include "core/formats/importers/transform.h"

#include <QByteArray>

#include <cmath>
#include <numbers>

namespace hitscope::importers {
namespace {

// Results are rounded, since products of sines would otherwise gain digits with every parent.
constexpr int workingPlaces = 48;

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

Triple tripleOf(const Vector& vector) {
    return triple(Decimal::paper(vector[Axis::X]), Decimal::paper(vector[Axis::Y]),
                  Decimal::paper(vector[Axis::Z]));
}

Vector vectorOf(const Triple& exact) {
    return {{exact[Axis::X].toDouble(), exact[Axis::Y].toDouble(), exact[Axis::Z].toDouble()}};
}

Decimal rounded(const Decimal& value, int places) {
    return value.decimals() <= places ? value : value.roundedTo(places);
}

Decimal simplest(double value) {
    if (!std::isfinite(value)) {
        return Decimal(1, 300);
    }
    for (int digits = 1; digits <= 7; ++digits) {
        if (const double shorter = QByteArray::number(value, 'g', digits).toDouble();
            std::abs(shorter - value) <= 2e-6 * std::abs(value)) {
            return Decimal::paper(shorter);
        }
    }
    return Decimal::paper(value);
}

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

Triple Transform::turn(const Triple& direction) const {
    return mapped(columns, direction, {});
}

Transform operator*(const Transform& outer, const Transform& inner) {
    Transform product = Transform::shift(outer(inner.origin));
    for (const Axis axis : allAxes) {
        product.columns[axis] = outer.turn(inner.columns[axis]);
    }
    return product;
}

} // namespace hitscope::importers
