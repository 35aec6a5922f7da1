#include "core/scene/shape_conversion.h"

#include "core/scene/shape_edits.h"

#include <algorithm>
#include <cmath>

namespace hitscope {

namespace {

/// Rounds `value` to the decimal place of the third significant digit of `size`.
Decimal roundedBeside(double value, double size) {
    if (!std::isfinite(value) || !std::isfinite(size) || size <= 0) {
        return {};
    }
    return Decimal::paper(value).roundedTo(2 - static_cast<int>(std::floor(std::log10(size))));
}

/// The box that a new shape fills: a turned box itself, or else the bounds.
struct Mould {
    AxisSet axes;
    PerAxis<Decimal> center;
    PerAxis<Decimal> reach;
    Orientation orientation;

    Axis longest() const {
        return std::ranges::max(axes.list(), {}, [this](Axis axis) { return reach[axis]; });
    }
    const Decimal& leastReach() const {
        return reach[std::ranges::min(axes.list(), {}, [this](Axis axis) { return reach[axis]; })];
    }

    /// The point that lies `offset` from the centre, along the mould's own axes.
    Vector at(PerAxis<Decimal> offset) const {
        if (!orientation.isIdentity()) {
            const Vector turned = orientation.turn(
                {{offset[Axis::X].toDouble(), offset[Axis::Y].toDouble(), offset[Axis::Z].toDouble()}});
            for (const Axis axis : allAxes) {
                offset[axis] = roundedBeside(turned[axis], reach[longest()].toDouble());
            }
        }
        Vector point;
        for (const Axis axis : axes.list()) {
            point[axis] = storedNumber(center[axis] + offset[axis]);
        }
        return point;
    }
};

Mould mouldOf(const Geometry& shape) {
    if (const auto* turned = std::get_if<TurnedBox>(&shape)) {
        const TurnedBox unscaled = inDegrees(*turned);
        return {axesOf(shape), middleOf(shape), halfBoundsOf(unscaled.box), unscaled.orientation};
    }
    return {axesOf(shape), middleOf(shape), halfBoundsOf(shape), {}};
}

/// Gives the mould some thickness on each axis that has none.
Mould thickened(Mould mould, const Geometry& neighbour) {
    Decimal spare = half(mould.reach[mould.longest()]);
    if (spare.isZero()) {
        const Mould beside = mouldOf(neighbour);
        spare = half(beside.reach[beside.longest()]);
    }
    for (const Axis axis : mould.axes.list()) {
        if (mould.reach[axis].isZero()) {
            mould.reach[axis] = spare.isZero() ? Decimal(1) : spare;
        }
    }
    return mould;
}

Box boxFilling(const Mould& mould) {
    Box box{.flat = !mould.axes.contains(Axis::Z)};
    for (const Axis axis : mould.axes.list()) {
        box = withEnds(box, axis, endsOf(Form::CenterHalf, mould.center[axis], mould.reach[axis]));
    }
    return box;
}

CapsuleShape capsuleFilling(const Mould& mould) {
    const Axis along = mould.longest();
    // In a square or a cube the capsule is made slimmer, or it would be a sphere.
    const Decimal radius = std::min(mould.leastReach(), half(mould.reach[along]));
    PerRole<PerAxis<Decimal>> ends;
    ends[Role::A][along] = radius - mould.reach[along];
    ends[Role::B][along] = mould.reach[along] - radius;
    return {mould.at(ends[Role::A]), mould.at(ends[Role::B]), storedNumber(radius),
            !mould.axes.contains(Axis::Z)};
}

std::vector<Vector> cornersAround(Mould mould) {
    const Decimal& x = mould.reach[Axis::X];
    const Decimal& y = mould.reach[Axis::Y];
    mould.axes = AxisSet::xy();
    // A turn about x or y could leave the four corners in one line.
    mould.orientation = Orientation::ofDegrees(mould.orientation.degrees()[Axis::Z]);
    return {mould.at({{-x, y, {}}}), mould.at({{-x, -y, {}}}), mould.at({{x, -y, {}}}),
            mould.at({{x, y, {}}})};
}

PolygonShape polygonLike(const Geometry& shape, const Mould& mould, PolygonShape::Closure closure) {
    std::vector<Vector> points = pointsOf(shape);
    for (Vector& point : points) {
        point[Axis::Z] = 0;
    }
    const std::size_t least = closure == PolygonShape::Closure::Closed ? 3 : 2;
    const bool keepsPoints = points.size() >= least && radiusOf(shape).value_or(0) == 0;
    return PolygonShape(keepsPoints ? std::move(points) : cornersAround(mould), closure);
}

} // namespace

Geometry convertedShape(const Geometry& shape, Primitive kind, const Geometry& neighbour) {
    const Mould mould = thickened(mouldOf(shape), neighbour);
    const std::vector<Vector> points = pointsOf(shape);
    const bool flat = isFlat(shape);
    switch (kind) {
    case Primitive::Box:
        return boxOf(shape) ? shape : boxFilling(mould);
    case Primitive::Point:
        return SphereShape{mould.at({}), 0, flat};
    case Primitive::Circle:
    case Primitive::Sphere:
        return SphereShape{mould.at({}), storedNumber(mould.leastReach()), flat};
    case Primitive::Segment: {
        const PerAxis<Decimal>& reach = mould.reach;
        return points.size() == 2
                   ? CapsuleShape{points[0], points[1], 0, flat}
                   : CapsuleShape{mould.at({{-reach[Axis::X], -reach[Axis::Y], -reach[Axis::Z]}}),
                                  mould.at(reach), 0, flat};
    }
    case Primitive::Capsule:
        return points.size() == 2 ? CapsuleShape{points[0], points[1],
                                                 storedNumber(half(mould.reach[mould.longest()])), flat}
                                  : capsuleFilling(mould);
    case Primitive::Polygon:
        return polygonLike(shape, mould, PolygonShape::Closure::Closed);
    case Primitive::Chain:
        return polygonLike(shape, mould, PolygonShape::Closure::Open);
    }
    return shape;
}

Box boxBeside(const Geometry& shape) {
    if (const auto* box = std::get_if<Box>(&shape)) {
        return besideOnX(*box);
    }
    Mould mould = thickened(mouldOf(shape), shape);
    if (!mould.orientation.isIdentity()) {
        mould.reach = halfBoundsOf(shape);
        const double longest = mould.reach[mould.longest()].toDouble();
        for (Decimal& reach : mould.reach.values) {
            reach = roundedBeside(reach.toDouble(), longest);
        }
    }
    return besideOnX(boxFilling(mould));
}

} // namespace hitscope
