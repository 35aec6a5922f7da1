#pragma once

#include "core/geometry/vector.h"
#include "core/rules/decimal.h"

namespace hitscope::importers {

/// An exact point or vector. In 2D, z is 0.
using Triple = PerAxis<Decimal>;

inline Triple alongAxis(Axis axis, const Decimal& length) {
    Triple vector;
    vector[axis] = length;
    return vector;
}

inline Triple triple(const Decimal& x, const Decimal& y, const Decimal& z = {}) {
    return {{x, y, z}};
}

/// The paper values of a vector's numbers, and the nearest doubles to a triple's.
Triple tripleOf(const Vector& vector);
Vector vectorOf(const Triple& exact);

/// Rounds half away from zero.
Decimal rounded(const Decimal& value, int places);

/// The shortest number within the error of six-digit sines of `value`: 0.9999993 becomes 1.
Decimal simplest(double value);

/// Divides to so many decimals that placing a shape rounds the error away: a third times three comes out as
/// one.
Decimal quotient(const Decimal& value, int divisor);

struct Turn {
    Decimal cosine{1};
    Decimal sine{};

    /// The cosine and sine of an angle. They are exact for multiples of 90°.
    static Turn ofDegrees(double degrees);
};

/// An affine map in decimal arithmetic, so that offsets, flips and quarter turns leave a file's numbers
/// exact.
struct Transform {
    /// The basis: each column is the image of one axis's unit vector.
    PerAxis<Triple> columns{{triple(Decimal(1), {}), triple({}, Decimal(1)), triple({}, {}, Decimal(1))}};
    Triple origin{};

    static Transform shift(const Triple& offset) { return {.origin = offset}; }
    static Transform scaling(const Triple& factors);
    static Transform flat(const Triple& x, const Triple& y);
    /// A rotation about an axis. About z it turns x toward y, which is clockwise when y is down.
    static Transform rotation(const Turn& turn, Axis about = Axis::Z);

    Triple operator()(const Triple& point) const;
    /// Maps a direction, on which the origin has no effect.
    Triple turn(const Triple& direction) const;
    /// The product applies `inner` first, then `outer`.
    friend Transform operator*(const Transform& outer, const Transform& inner);
};

} // namespace hitscope::importers
