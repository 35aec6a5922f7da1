#include "core/rules/shapes/shape_errors.h"

#include "core/rules/paper.h"
#include "core/rules/rule_ends.h"
#include "core/rules/shapes/proxies.h"

#include <algorithm>
#include <cmath>

namespace hitscope {
namespace {

/// Gathers the errors in the numbers that a shape was given.
struct ShapeChecker {
    const Rule& rule;
    Role role;
    std::vector<BoxError>& errors;

    void add(Fault fault, double value, std::optional<ShapeField> field) {
        errors.push_back({role, std::nullopt, fault,
                          std::isfinite(value) ? std::optional(Decimal::paper(value)) : std::nullopt, field});
    }

    /// An unset field is the radius. Returns whether the number is valid.
    bool check(double value, std::optional<ShapeField> field) {
        const bool inRange = isInRange(value);
        const bool negative = !field && value < 0;
        const bool valid =
            inRange && !negative && (rule.arithmetic != Arithmetic::Whole || value == std::trunc(value));
        if (!valid) [[unlikely]] {
            add(!inRange ? Fault::Range : negative ? Fault::Negative : Fault::Fraction, value, field);
        }
        return valid;
    }

    void check(const Vector& point, bool flat, ShapeField field) {
        for (const Axis axis : allAxes) {
            if ((axis != Axis::Z || !flat) && !check(point[axis], field)) {
                errors.back().field = Field{axis};
            }
        }
    }

    void checkRange(std::span<const double> numbers, ShapeField field) {
        if (const auto found = std::ranges::find_if_not(numbers, isInRange); found != numbers.end()) {
            add(Fault::Range, *found, field);
        }
    }

    void operator()(const Box& box) { errors = findErrors(rule, box, role); }

    void operator()(const TurnedBox& turned) {
        const Box& box = turned.box;
        // An engine's rule judges only the bounding box, so the box itself need only make sense.
        const bool ordinary =
            !box.radius && std::ranges::all_of(box.numbers.values, [&](const PerSlot<double>& each) {
                const auto [place, extent] = each.values;
                return isInRange(place) && isInRange(extent) &&
                       extent >= (box.form == Form::MinMax ? place : 0);
            });
        if (!ordinary || rule.arithmetic == Arithmetic::Whole) {
            errors = findErrors(rule.isExact() ? rule : exactRule(), box, role);
        }
        const Orientation& orientation = turned.orientation;
        if (orientation.spelling() == Orientation::Spelling::Degrees) {
            checkRange(orientation.degrees().values, ShapeField::Rotation);
        } else if (orientation.spelling() == Orientation::Spelling::Matrix) {
            for (const Vector& column : orientation.columns().values) {
                checkRange(column.values, ShapeField::Matrix);
            }
        } else if (orientation.quaternion() == std::array<double, 4>()) {
            add(Fault::Zero, 0, ShapeField::Quaternion);
        } else {
            checkRange(orientation.quaternion(), ShapeField::Quaternion);
        }
    }

    void operator()(const SphereShape& sphere) {
        check(sphere.center, sphere.flat, ShapeField::Center);
        check(sphere.radius, std::nullopt);
    }

    void operator()(const CapsuleShape& capsule) {
        check(capsule.from, capsule.flat, ShapeField::From);
        check(capsule.to, capsule.flat, ShapeField::To);
        check(capsule.radius, std::nullopt);
    }

    void operator()(const PolygonShape& polygon) {
        // A polygon that has pieces was checked when it was made.
        if (polygon.pieces() && rule.arithmetic != Arithmetic::Whole) {
            return;
        }
        const std::vector<Vector>& vertices = polygon.vertices();
        if (vertices.size() < polygon.leastVertices() || vertices.size() > maxVertices) {
            return add(Fault::Count, static_cast<double>(vertices.size()), ShapeField::Vertices);
        }
        for (std::uint32_t index = 0; index < vertices.size() && errors.empty(); ++index) {
            check(vertices[index], true, ShapeField::Vertices);
            for (BoxError& error : errors) {
                error.vertices = {index};
            }
        }
        if (const auto& edges = polygon.crossing()) {
            errors.push_back({role,
                              std::nullopt,
                              Fault::Crossing,
                              std::nullopt,
                              ShapeField::Vertices,
                              {edges->begin(), edges->end()}});
        }
    }
};

std::vector<BoxError> givenErrors(const Rule& rule, const Geometry& geometry, Role role) {
    std::vector<BoxError> errors;
    std::visit(ShapeChecker{rule, role, errors}, geometry);
    return errors;
}

} // namespace

std::vector<BoxError> findShapeErrors(const Rule& rule, const Geometry& geometry, Role role,
                                      const std::optional<Box>& ruleBox) {
    std::vector<BoxError> errors = givenErrors(rule, geometry, role);
    if (errors.empty() && !rule.isExact() && !std::holds_alternative<Box>(geometry)) {
        errors = findErrors(rule, ruleBox ? *ruleBox : boxForRule(geometry), role);
        for (BoxError& error : errors) {
            error.shapeField = ShapeField::BoundingBox;
        }
    }
    return errors;
}

bool isPlaceable(const Geometry& geometry) {
    return std::ranges::none_of(givenErrors(exactRule(), geometry, Role::A), [](const BoxError& error) {
        return error.fault == Fault::Range || error.fault == Fault::Count;
    });
}

Box boxForRule(const Geometry& geometry) {
    if (const auto* plain = std::get_if<Box>(&geometry)) {
        return *plain;
    }
    const Extents bounds = exactBounds(geometry);
    Box box{.form = Form::MinMax, .flat = isFlat(geometry)};
    for (const Axis axis : box.axes().list()) {
        box.numbers[axis] = {{storedNumber(bounds[axis].lo), storedNumber(bounds[axis].hi)}};
    }
    return box;
}

} // namespace hitscope
