#pragma once

#include "core/rules/collider.h"
#include "core/rules/names.h"

#include <cmath>
#include <random>

namespace hitscope::testing {

/// A collider of any kind, valid or not, whose numbers have every length that a format must keep.
inline Collider randomFormatCollider(std::mt19937_64& random) {
    const auto number = [&] {
        const auto bits = static_cast<double>(static_cast<std::int64_t>(random()));
        return random() % 3 == 0 ? static_cast<double>(1 + random() % 400)
                                 : std::ldexp(bits, static_cast<int>(random() % 60) - 80);
    };
    const bool flat = random() % 2 == 0;
    const auto point = [&](bool isFlat) { return Vector{{number(), number(), isFlat ? 0 : number()}}; };
    Box box{.form = allOf<Form>()[random() % 4], .flat = flat};
    for (const Axis axis : box.axes().list()) {
        box.numbers[axis] = {{number(), number()}};
    }
    const double radius = random() % 3 == 0 ? 0 : number();
    const Vector angles{
        {flat ? 0 : number(), flat ? 0 : number(), 0.5 + static_cast<double>(random() % 700)}};
    const std::array<Geometry, 7> shapes{
        box,
        TurnedBox{box, Orientation::ofDegrees(angles)},
        TurnedBox{box, Orientation::ofQuaternion({angles[Axis::X], angles[Axis::Y], number(), number()})},
        TurnedBox{box, Orientation::ofMatrix(
                           {{point(flat), point(flat), flat ? unitVector(Axis::Z) : point(flat)}})},
        SphereShape{point(flat), radius, flat},
        CapsuleShape{point(flat), point(flat), radius, flat},
        PolygonShape({point(true), point(true), point(true), point(true)},
                     flat ? PolygonShape::Closure::Open : PolygonShape::Closure::Closed)};
    Collider collider = Collider::of(shapes[random() % shapes.size()]);
    for (std::optional<std::uint32_t>* bits : {&collider.filtering.layer, &collider.filtering.mask}) {
        if (random() % 3 == 0) {
            *bits = static_cast<std::uint32_t>(random());
        }
    }
    if (random() % 3 == 0) {
        collider.filtering.enabled = random() % 2 == 0;
    }
    return collider;
}

} // namespace hitscope::testing
