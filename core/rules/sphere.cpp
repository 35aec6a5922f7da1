#include "core/rules/sphere.h"

#include "core/rules/paper.h"

namespace hitscope {

namespace {

constexpr int placesOfRadius = 6;
constexpr int placesOfLimit = 15;

Quotient divide(const Decimal& dividend, int divisor, int placesIfEndless) {
    // The divisor is at most 9, so a quotient that ends does so within three more places.
    const Decimal quotient = dividend.dividedBy(divisor, dividend.decimals() + 3);
    if (quotient * Decimal(divisor) == dividend) {
        return {quotient, true};
    }
    while (dividend.dividedBy(divisor, placesIfEndless - 3).isZero()) {
        placesIfEndless += 3;
    }
    return {dividend.dividedBy(divisor, placesIfEndless), false};
}

} // namespace

Decimal scaledRadius(const Box& box, AxisSet tested) {
    if (box.radius) {
        return Decimal::paper(*box.radius) * Decimal(tested.size());
    }
    Decimal sum;
    for (const Axis axis : tested.list()) {
        sum = sum + half(paperEnds(box, axis).length());
    }
    return sum;
}

SphereVerdict measureSpheres(const PerRole<Box>& boxes, AxisSet tested) {
    SphereVerdict sphere;
    for (const Axis axis : tested.list()) {
        const Decimal delta =
            paperEnds(boxes[Role::B], axis).center() - paperEnds(boxes[Role::A], axis).center();
        sphere.delta[axis] = delta;
        sphere.distanceSquared = sphere.distanceSquared + delta * delta;
    }

    const int count = tested.size();
    Decimal scaledReach;
    for (const Role role : bothRoles) {
        const Decimal radius = scaledRadius(boxes[role], tested);
        sphere.radius[role] = divide(radius, count, placesOfRadius);
        scaledReach = scaledReach + radius;
    }
    const Decimal scaledLimit = scaledReach * scaledReach;
    const auto order = sphere.distanceSquared * Decimal(count) * Decimal(count) <=> scaledLimit;
    sphere.contact = std::is_eq(order) ? Contact::Touch : std::is_lt(order) ? Contact::Overlap : Contact::Gap;

    for (int places = placesOfLimit;; places += 3) {
        sphere.limitSquared = divide(scaledLimit, count * count, places);
        if ((sphere.distanceSquared <=> sphere.limitSquared.value) == order) {
            return sphere;
        }
    }
}

} // namespace hitscope
