#pragma once

#include "core/geometry/axis.h"
#include "core/geometry/interval.h"

#include <algorithm>
#include <cmath>

namespace hitscope {

/// A point or a direction.
using Vector = PerAxis<double>;
using Bounds = PerAxis<Interval<double>>;

inline Vector operator+(const Vector& a, const Vector& b) {
    return {{a[Axis::X] + b[Axis::X], a[Axis::Y] + b[Axis::Y], a[Axis::Z] + b[Axis::Z]}};
}
inline Vector operator*(const Vector& a, double factor) {
    return {{a[Axis::X] * factor, a[Axis::Y] * factor, a[Axis::Z] * factor}};
}
inline Vector operator-(const Vector& a, const Vector& b) {
    return a + b * -1.0;
}
inline double dot(const Vector& a, const Vector& b) {
    return a[Axis::X] * b[Axis::X] + a[Axis::Y] * b[Axis::Y] + a[Axis::Z] * b[Axis::Z];
}
/// It does not overflow, and unlike std::hypot it gives the same bits under every standard library.
inline double length(const Vector& a) {
    const double largest = std::max({std::abs(a[Axis::X]), std::abs(a[Axis::Y]), std::abs(a[Axis::Z])});
    if (largest == 0) {
        return 0;
    }
    const Vector scaled{{a[Axis::X] / largest, a[Axis::Y] / largest, a[Axis::Z] / largest}};
    return largest * std::sqrt(dot(scaled, scaled));
}

inline Vector withCoordinate(Vector point, Axis axis, double value) {
    point[axis] = value;
    return point;
}
inline Vector unitVector(Axis axis) {
    return withCoordinate({}, axis, 1);
}

inline Vector centerOf(const Bounds& bounds) {
    return {{bounds[Axis::X].center(), bounds[Axis::Y].center(), bounds[Axis::Z].center()}};
}
inline Vector sizeOf(const Bounds& bounds) {
    return {{bounds[Axis::X].length(), bounds[Axis::Y].length(), bounds[Axis::Z].length()}};
}
inline double longestSide(const Bounds& bounds) {
    return std::fmax(bounds[Axis::X].length(), std::fmax(bounds[Axis::Y].length(), bounds[Axis::Z].length()));
}
inline Bounds hull(const Bounds& a, const Bounds& b) {
    return {{hull(a[Axis::X], b[Axis::X]), hull(a[Axis::Y], b[Axis::Y]), hull(a[Axis::Z], b[Axis::Z])}};
}

inline std::array<Vector, 8> cornersOf(const Bounds& bounds) {
    std::array<Vector, 8> corners;
    for (unsigned corner = 0; corner < corners.size(); ++corner) {
        for (const Axis axis : allAxes) {
            const bool high = ((corner >> static_cast<unsigned>(axis)) & 1U) != 0;
            corners[corner][axis] = high ? bounds[axis].hi : bounds[axis].lo;
        }
    }
    return corners;
}

/// The two axes perpendicular to `axis`, in the order x, y, z.
constexpr std::array<Axis, 2> axesAcross(Axis axis) {
    return {axis == Axis::X ? Axis::Y : Axis::X, axis == Axis::Z ? Axis::Y : Axis::Z};
}

/// The corners of one face, in order around it.
inline std::vector<Vector> faceOf(const Bounds& bounds, Axis axis, End end) {
    const std::array<Axis, 2> across = axesAcross(axis);
    const auto corner = [&](End first, End second) {
        Vector point;
        point[axis] = bounds[axis][end];
        point[across[0]] = bounds[across[0]][first];
        point[across[1]] = bounds[across[1]][second];
        return point;
    };
    return {corner(End::Low, End::Low), corner(End::High, End::Low), corner(End::High, End::High),
            corner(End::Low, End::High)};
}

} // namespace hitscope
