#include "core/scene/shape_edits.h"

#include <algorithm>
#include <cmath>

namespace hitscope {

namespace {

constexpr double notchDegrees = 15;
constexpr double notchReach = 2.5;

/// Adding 0 turns −0 into 0.
double toMillionths(double value) {
    return std::round(value * 1e6) / 1e6 + 0.0;
}

Orientation mirroredOrientation(const Orientation& orientation, AxisSet axes) {
    const auto signOf = [&](Axis axis) { return axes.contains(axis) ? -1.0 : 1.0; };
    // A turn about an axis reverses when just one of the two axes across it is mirrored.
    const auto senseAbout = [&](Axis axis) {
        return signOf(axesAcross(axis)[0]) * signOf(axesAcross(axis)[1]);
    };
    if (orientation.spelling() == Orientation::Spelling::Matrix) {
        PerAxis<Vector> columns = orientation.columns();
        for (const Axis column : allAxes) {
            for (const Axis row : allAxes) {
                columns[column][row] = columns[column][row] * signOf(column) * signOf(row) + 0.0;
            }
        }
        return Orientation::ofMatrix(columns);
    }
    const auto reversed = [&](auto numbers) {
        for (const Axis axis : allAxes) {
            double& number = numbers[static_cast<std::size_t>(axis)];
            number = number * senseAbout(axis) + 0.0;
        }
        return numbers;
    };
    return orientation.spelling() == Orientation::Spelling::Quaternion
               ? Orientation::ofQuaternion(reversed(orientation.quaternion()))
               : Orientation::ofDegrees(Vector{reversed(orientation.degrees().values)});
}

Interval<Decimal> spanOfPoints(const std::vector<Vector>& points, Axis axis) {
    const auto [low, high] =
        std::ranges::minmax(points, {}, [axis](const Vector& point) { return point[axis]; });
    return {Decimal::paper(low[axis]), Decimal::paper(high[axis])};
}

Box withSizeAboutCenter(const Box& box, Axis axis, const Decimal& size) {
    return withEnds(box, axis, endsOf(Form::CenterSize, paperEnds(box, axis).center(), size));
}

/// The shape's bounds, if they are numbers that a person could have typed. Those of a turned box are not.
std::optional<Box> boundsToSnapTo(const Geometry& shape) {
    if (const auto* box = std::get_if<Box>(&shape)) {
        return *box;
    }
    if (boxOf(shape) && !isAxisAligned(shape)) {
        return std::nullopt;
    }
    const PerAxis<Decimal> middle = middleOf(shape);
    const PerAxis<Decimal> reach = halfBoundsOf(shape);
    Box bounds{.form = Form::MinMax, .flat = isFlat(shape)};
    for (const Axis axis : bounds.axes().list()) {
        bounds = withEnds(bounds, axis, endsOf(Form::CenterHalf, middle[axis], reach[axis]));
    }
    return bounds;
}

/// A size or a radius after a drag. It stops one step short of 0, where there would be nothing left to hold.
Decimal draggedLength(const Decimal& length, const Drag& drag, const Rule& rule) {
    return isUnderway(drag) ? std::max(length + snapToGrid(length, drag, rule), gridStep(drag, rule))
                            : length;
}

} // namespace

std::vector<Vector> pointsOf(const Geometry& shape) {
    if (const auto* sphere = std::get_if<SphereShape>(&shape)) {
        return {sphere->center};
    }
    if (const auto* capsule = std::get_if<CapsuleShape>(&shape)) {
        return {capsule->from, capsule->to};
    }
    const auto* polygon = std::get_if<PolygonShape>(&shape);
    return polygon ? polygon->vertices() : std::vector<Vector>();
}

Geometry withPoints(Geometry shape, std::vector<Vector> points) {
    if (auto* sphere = std::get_if<SphereShape>(&shape)) {
        sphere->center = points[0];
    } else if (auto* capsule = std::get_if<CapsuleShape>(&shape)) {
        capsule->from = points[0];
        capsule->to = points[1];
    } else if (auto* polygon = std::get_if<PolygonShape>(&shape); polygon && points != polygon->vertices()) {
        *polygon = PolygonShape(std::move(points), polygon->closure());
    }
    return shape;
}

Geometry withPoint(const Geometry& shape, std::size_t index, const Vector& point) {
    std::vector<Vector> points = pointsOf(shape);
    points[index] = point;
    return withPoints(shape, std::move(points));
}

PerAxis<Decimal> middleOf(const Geometry& shape) {
    const std::vector<Vector> points = pointsOf(shape);
    PerAxis<Decimal> middle;
    for (const Axis axis : axesOf(shape).list()) {
        if (const Box* box = boxOf(shape)) {
            middle[axis] = paperEnds(*box, axis).center();
        } else if (!points.empty()) {
            middle[axis] = spanOfPoints(points, axis).center();
        }
    }
    return middle;
}

PerAxis<Decimal> halfBoundsOf(const Geometry& shape) {
    const std::vector<Vector> points = pointsOf(shape);
    const auto* turned = std::get_if<TurnedBox>(&shape);
    const Orientation orientation = turned ? turned->orientation : Orientation();
    PerAxis<Decimal> reach;
    for (const Axis axis : axesOf(shape).list()) {
        if (const Box* box = boxOf(shape)) {
            for (const Axis own : box->axes().list()) {
                const double share = std::abs(orientation.columns()[own][axis]);
                reach[axis] = reach[axis] + half(abs(paperEnds(*box, own).length())) * Decimal::paper(share);
            }
        } else if (!points.empty()) {
            reach[axis] =
                half(spanOfPoints(points, axis).length()) + abs(Decimal::paper(radiusOf(shape).value_or(0)));
        }
    }
    return reach;
}

std::optional<double> radiusOf(const Geometry& shape) {
    if (const auto* sphere = std::get_if<SphereShape>(&shape)) {
        return sphere->radius;
    }
    const auto* capsule = std::get_if<CapsuleShape>(&shape);
    return capsule ? std::optional(capsule->radius) : std::nullopt;
}

Geometry withRadius(Geometry shape, double radius) {
    if (auto* sphere = std::get_if<SphereShape>(&shape)) {
        sphere->radius = radius;
    } else if (auto* capsule = std::get_if<CapsuleShape>(&shape)) {
        capsule->radius = radius;
    }
    return shape;
}

Geometry withBox(Geometry shape, const Box& box) {
    if (auto* turned = std::get_if<TurnedBox>(&shape)) {
        turned->box = box;
        return shape;
    }
    return box;
}

Vector shownDegrees(const Orientation& orientation) {
    Vector angles = orientation.degrees();
    if (orientation.spelling() != Orientation::Spelling::Degrees) {
        for (double& angle : angles.values) {
            angle = std::isfinite(angle) ? toMillionths(angle) : 0;
        }
    }
    return angles;
}

TurnedBox inDegrees(const TurnedBox& turned) {
    Box box = turned.box;
    for (const Axis axis : box.axes().list()) {
        if (const double scale = toMillionths(length(turned.orientation.columns()[axis]));
            scale != 1 && isInRange(scale)) {
            box = withSizeAboutCenter(box, axis, paperEnds(box, axis).length() * Decimal::paper(scale));
        }
    }
    return {box, Orientation::ofDegrees(shownDegrees(turned.orientation))};
}

TurnedBox withAngle(const TurnedBox& turned, Axis axis, double degrees) {
    return {inDegrees(turned).box,
            Orientation::ofDegrees(withCoordinate(shownDegrees(turned.orientation), axis, degrees))};
}

Geometry movedShape(const Geometry& shape, Axis axis, const Decimal& distance) {
    if (distance.isZero() || !axesOf(shape).contains(axis)) {
        return shape;
    }
    if (const Box* box = boxOf(shape)) {
        return withBox(shape, moved(*box, axis, distance));
    }
    std::vector<Vector> points = pointsOf(shape);
    for (Vector& point : points) {
        point[axis] = storedNumber(Decimal::paper(point[axis]) + distance);
    }
    return withPoints(shape, std::move(points));
}

Geometry mirroredShape(const Geometry& shape, AxisSet axes, const PerAxis<Decimal>& point) {
    if (isFlat(shape)) {
        axes.erase(Axis::Z);
    }
    if (const auto* turned = std::get_if<TurnedBox>(&shape)) {
        return TurnedBox{mirrored(turned->box, axes, point), mirroredOrientation(turned->orientation, axes)};
    }
    if (const Box* box = boxOf(shape)) {
        return mirrored(*box, axes, point);
    }
    std::vector<Vector> points = pointsOf(shape);
    for (const Axis axis : axes.list()) {
        for (Vector& each : points) {
            each[axis] = storedNumber(point[axis] + point[axis] - Decimal::paper(each[axis]));
        }
    }
    return withPoints(shape, std::move(points));
}

std::optional<Geometry> withDepth(Geometry shape) {
    if (std::holds_alternative<PolygonShape>(shape)) {
        return std::nullopt;
    }
    if (auto* sphere = std::get_if<SphereShape>(&shape)) {
        sphere->flat = false;
    } else if (auto* capsule = std::get_if<CapsuleShape>(&shape)) {
        capsule->flat = false;
    } else if (Box box = *boxOf(shape); std::exchange(box.flat, false)) {
        return withBox(std::move(shape),
                       withEnd(box, Axis::Z, End::High, abs(paperEnds(box, Axis::X).length())));
    }
    return shape;
}

PolygonShape withVertexAfter(const PolygonShape& polygon, std::size_t index) {
    std::vector<Vector> vertices = polygon.vertices();
    if (vertices.size() < 2) {
        vertices.push_back(vertices.empty() ? Vector() : vertices.front() + unitVector(Axis::X));
        return PolygonShape(std::move(vertices), polygon.closure());
    }
    const bool extends = polygon.closure() == PolygonShape::Closure::Open && index + 1 == vertices.size();
    const Vector& neighbour = vertices[extends ? index - 1 : (index + 1) % vertices.size()];
    Vector added;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const Decimal here = Decimal::paper(vertices[index][axis]);
        const Decimal halfway = half(Decimal::paper(neighbour[axis]) - here);
        added[axis] = storedNumber(extends ? here - halfway : here + halfway);
    }
    vertices.insert(vertices.begin() + static_cast<std::ptrdiff_t>(index) + 1, added);
    return PolygonShape(std::move(vertices), polygon.closure());
}

PolygonShape withoutVertex(const PolygonShape& polygon, std::size_t index) {
    std::vector<Vector> vertices = polygon.vertices();
    vertices.erase(vertices.begin() + static_cast<std::ptrdiff_t>(index));
    return PolygonShape(std::move(vertices), polygon.closure());
}

Geometry draggedShape(const Geometry& shape, const Drag& drag, const Geometry& neighbour, const Rule& rule) {
    const std::optional<Box> faces = boundsToSnapTo(neighbour);
    if (const auto* box = std::get_if<Box>(&shape)) {
        return faces ? dragged(*box, drag, *faces, rule) : draggedAlone(*box, drag, rule);
    }
    if (!isUnderway(drag)) {
        return shape;
    }
    if (const std::optional<Box> bounds = boundsToSnapTo(shape); bounds && faces) {
        const Interval<Decimal> ends = paperEnds(*bounds, drag.axis);
        if (const auto distance = snapToFace({ends.lo, ends.hi}, drag, *faces, rule)) {
            return movedShape(shape, drag.axis, *distance);
        }
    }
    const std::vector<Vector> points = pointsOf(shape);
    const Box* box = boxOf(shape);
    const double anchor = box ? (*box)[{drag.axis, Slot::Place}] : points.empty() ? 0 : points[0][drag.axis];
    return movedShape(shape, drag.axis, snapToGrid(Decimal::paper(anchor), drag, rule));
}

Geometry draggedPoint(const Geometry& shape, std::size_t index, const std::vector<Drag>& drags,
                      const Rule& rule) {
    Vector point = pointsOf(shape)[index];
    for (const Drag& drag : drags) {
        if (isUnderway(drag) && axesOf(shape).contains(drag.axis)) {
            const Decimal before = Decimal::paper(point[drag.axis]);
            point[drag.axis] = storedNumber(before + snapToGrid(before, drag, rule));
        }
    }
    return withPoint(shape, index, point);
}

Geometry draggedRadius(const Geometry& shape, const Drag& drag, const Rule& rule) {
    return withRadius(shape,
                      storedNumber(draggedLength(Decimal::paper(radiusOf(shape).value_or(0)), drag, rule)));
}

TurnedBox draggedSize(const TurnedBox& turned, const Drag& drag, const Rule& rule) {
    const Decimal size = paperEnds(turned.box, drag.axis).length();
    // Under a whole-number rule each face takes whole steps, so that the corners stay whole.
    const Decimal dragged =
        rule.isWholeNumber()
            ? Decimal(2) * draggedLength(half(size), drag, rule)
            : draggedLength(
                  size, {.axis = drag.axis, .distance = 2 * drag.distance, .perPixel = drag.perPixel}, rule);
    return {withSizeAboutCenter(turned.box, drag.axis, dragged), turned.orientation};
}

TurnedBox draggedAngle(const TurnedBox& turned, Axis axis, double degrees) {
    if (!std::isfinite(degrees)) {
        return turned;
    }
    const double before = shownDegrees(turned.orientation)[axis];
    const double free = std::remainder(std::remainder(before, 360) + degrees, 360);
    const double offNotch = std::remainder(free, notchDegrees);
    const double angle = std::round(std::abs(offNotch) <= notchReach ? free - offNotch : free) + 0.0;
    if (std::remainder(angle - before, 360) == 0) {
        return turned;
    }
    return withAngle(turned, axis, angle == -180 ? 180 : angle);
}

} // namespace hitscope
