#include "core/rules/shapes/geometry.h"

#include "core/rules/paper.h"
#include "core/rules/shapes/proxies.h"

#include <algorithm>
#include <cmath>

namespace hitscope {
namespace {

bool isFinitePoint(const Vector& point) {
    return std::ranges::all_of(point.values, [](double each) { return std::isfinite(each); });
}

} // namespace

Geometry::Geometry() = default;
Geometry::Geometry(const Geometry& other) = default;
Geometry::Geometry(Geometry&& other) noexcept = default;
Geometry& Geometry::operator=(const Geometry& other) = default;
Geometry& Geometry::operator=(Geometry&& other) noexcept = default;
Geometry::~Geometry() = default;
Geometry::Geometry(const Box& box) : variant(box) {}
Geometry::Geometry(const TurnedBox& turned) : variant(turned) {}
Geometry::Geometry(const SphereShape& sphere) : variant(sphere) {}
Geometry::Geometry(const CapsuleShape& capsule) : variant(capsule) {}
Geometry::Geometry(PolygonShape polygon) : variant(std::move(polygon)) {}

bool operator==(const Geometry& a, const Geometry& b) {
    return static_cast<const Geometry::variant&>(a) == static_cast<const Geometry::variant&>(b);
}

Primitive primitiveOf(const Geometry& geometry) {
    if (const auto* sphere = std::get_if<SphereShape>(&geometry)) {
        return sphere->radius == 0 ? Primitive::Point : sphere->flat ? Primitive::Circle : Primitive::Sphere;
    }
    if (const auto* capsule = std::get_if<CapsuleShape>(&geometry)) {
        return capsule->radius == 0 ? Primitive::Segment : Primitive::Capsule;
    }
    if (const auto* polygon = std::get_if<PolygonShape>(&geometry)) {
        return polygon->closure() == PolygonShape::Closure::Closed ? Primitive::Polygon : Primitive::Chain;
    }
    return Primitive::Box;
}

bool isFlat(const Geometry& geometry) {
    if (const auto* sphere = std::get_if<SphereShape>(&geometry)) {
        return sphere->flat;
    }
    if (const auto* capsule = std::get_if<CapsuleShape>(&geometry)) {
        return capsule->flat;
    }
    return !boxOf(geometry) || boxOf(geometry)->flat;
}

const Box* boxOf(const Geometry& geometry) {
    const auto* turned = std::get_if<TurnedBox>(&geometry);
    return turned ? &turned->box : std::get_if<Box>(&geometry);
}

bool isAxisAligned(const Geometry& geometry) {
    const auto* turned = std::get_if<TurnedBox>(&geometry);
    return turned ? turned->orientation.keepsAxes() : std::holds_alternative<Box>(geometry);
}

bool hasFiniteNumbers(const Geometry& geometry) {
    if (const auto* sphere = std::get_if<SphereShape>(&geometry)) {
        return isFinitePoint(sphere->center) && std::isfinite(sphere->radius);
    }
    if (const auto* capsule = std::get_if<CapsuleShape>(&geometry)) {
        return isFinitePoint(capsule->from) && isFinitePoint(capsule->to) && std::isfinite(capsule->radius);
    }
    if (const auto* polygon = std::get_if<PolygonShape>(&geometry)) {
        return std::ranges::all_of(polygon->vertices(), isFinitePoint);
    }
    if (const auto* turned = std::get_if<TurnedBox>(&geometry)) {
        const Orientation& orientation = turned->orientation;
        if (!std::ranges::all_of(orientation.columns().values, isFinitePoint) ||
            !std::ranges::all_of(orientation.quaternion(), [](double each) { return std::isfinite(each); })) {
            return false;
        }
    }
    return isFinite(*boxOf(geometry));
}

Box boundingBox(const Geometry& geometry) {
    if (const auto* plain = std::get_if<Box>(&geometry)) {
        return *plain;
    }
    const Bounds bounds = boundsOf(roundedProxy(geometry).proxy);
    Box box{.form = Form::MinMax, .flat = isFlat(geometry)};
    // A finite shape gets finite bounds, even where its numbers are so large that their sums overflow.
    const auto finite = [](double value) { return std::fmax(-1e308, std::fmin(value, 1e308)); };
    for (const Axis axis : allAxes) {
        if (axis != Axis::Z || !box.flat) {
            box.numbers[axis] = {{finite(bounds[axis].lo), finite(bounds[axis].hi)}};
        }
    }
    return box;
}

} // namespace hitscope
