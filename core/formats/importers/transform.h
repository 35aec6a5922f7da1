#pragma once

#include "core/rules/decimal.h"
#include "core/scene/recording.h"

namespace hitscope::importers {

/// Flat things leave z at 0.
using Triple = PerAxis<Decimal>;

inline Triple triple(const Decimal& x, const Decimal& y, const Decimal& z = {}) {
    return {{x, y, z}};
}

/// With so many decimals that Extent rounds the error away: a third times three is one.
Decimal quotient(const Decimal& value, int divisor);

struct Turn {
    Decimal cosine{1};
    Decimal sine{};

    /// Exact for whole quarter turns.
    static Turn ofDegrees(double degrees);
};

/// An affine map in decimal arithmetic, so that offsets, flips and quarter turns leave a file's numbers
/// exact.
struct Transform {
    /// Where each axis goes.
    PerAxis<Triple> columns{{triple(Decimal(1), {}), triple({}, Decimal(1)), triple({}, {}, Decimal(1))}};
    Triple origin{};

    static Transform shift(const Triple& offset) { return {.origin = offset}; }
    static Transform scaling(const Triple& factors);
    static Transform flat(const Triple& x, const Triple& y);
    /// About z it turns x toward y, which is clockwise when y is down.
    static Transform rotation(const Turn& turn, Axis about = Axis::Z);

    Triple operator()(const Triple& point) const;
    /// First `inner`, then `outer`.
    friend Transform operator*(const Transform& outer, const Transform& inner);
};

/// An axis-aligned box.
struct Extent {
    Triple center;
    Triple size;
    /// It only encloses the shape.
    bool approximate = false;

    /// Of a box that is centred on the transform's origin.
    static Extent around(const Transform& transform, const Triple& size);

    PerSlot<Decimal> numbers(Form form, Axis axis) const;
    Row row(Form form, AxisSet axes) const;
};

} // namespace hitscope::importers
