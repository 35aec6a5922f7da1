#include "core/formats/importers/world_shape.h"

#include "core/geometry/convex_hull.h"
#include "core/rules/paper.h"
#include "core/scene/shape_edits.h"

#include <algorithm>
#include <cmath>

namespace hitscope::importers {
namespace {

/// Plain boxes keep this many decimals, which rounds away only the error of `quotient`.
constexpr int boxPlaces = 24;
/// A number with more decimals than this has passed through a sine or a division.
constexpr int mostTyped = 9;
constexpr int stepsAround = 32;

/// Lengths and right angles that agree this closely count as equal.
double evennessOf(Precision precision) {
    return precision == Precision::Exact ? 1e-12 : 1e-4;
}

bool isTyped(const Triple& point) {
    return std::ranges::all_of(point.values, [](const Decimal& each) {
        return rounded(each, boxPlaces - 2).decimals() <= mostTyped;
    });
}

double tidy(const Decimal& value, Precision precision) {
    const int places = precision == Precision::Exact ? boxPlaces - 2 : abs(value) < Decimal(1, -3) ? 12 : 6;
    return storedNumber(value.decimals() <= mostTyped ? value : rounded(value, places));
}

Vector tidy(const Triple& point, Precision precision) {
    return {
        {tidy(point[Axis::X], precision), tidy(point[Axis::Y], precision), tidy(point[Axis::Z], precision)}};
}

/// The exact length of a column that runs along an axis, or else a close one.
Decimal scaleAlong(Axis axis, const ShapePlacer& placer) {
    const Triple& column = placer.transform.columns[axis];
    if (std::ranges::count_if(column.values, &Decimal::isZero) >= 2) {
        return abs(column[Axis::X] + column[Axis::Y] + column[Axis::Z]);
    }
    const double scale = length(vectorOf(column));
    return placer.precision == Precision::Exact && std::isfinite(scale) ? rounded(Decimal::paper(scale), 14)
                                                                        : simplest(scale);
}

bool hasRightAngles(const ShapePlacer& placer) {
    return std::ranges::all_of(allAxes, [&](Axis skipped) {
        const auto [u, v] = axesAcross(skipped);
        const Vector first = vectorOf(placer.transform.columns[u]);
        const Vector second = vectorOf(placer.transform.columns[v]);
        return !placer.axes.contains(v) ||
               std::abs(dot(first, second)) <= evennessOf(placer.precision) * length(first) * length(second);
    });
}

/// The factor by which the transform scales, if it keeps circles round.
std::optional<Decimal> evenScaleOf(const ShapePlacer& placer) {
    const double first = length(vectorOf(placer.transform.columns[Axis::X]));
    const bool isEven = std::ranges::all_of(placer.axes.list(), [&](Axis axis) {
        return std::abs(length(vectorOf(placer.transform.columns[axis])) - first) <=
               evennessOf(placer.precision) * first;
    });
    return isEven && hasRightAngles(placer) ? std::optional(scaleAlong(Axis::X, placer)) : std::nullopt;
}

Box plainBox(const Triple& center, const Triple& size, Form form, AxisSet axes) {
    Box box{.form = form, .flat = !axes.contains(Axis::Z)};
    for (const Axis axis : axes.list()) {
        const PerSlot<Decimal> exact =
            numbersOf(form, endsOf(Form::CenterSize, rounded(center[axis], boxPlaces), size[axis]));
        // Two more places are dropped, since the rounding errors of the centre and the size may not cancel.
        for (const Slot slot : bothSlots) {
            box.numbers[axis][slot] = storedNumber(rounded(exact[slot], boxPlaces - 2));
        }
    }
    return box;
}

/// The angles of a turn whose columns have length 1, if degrees can spell it. A box is symmetric, so a
/// mirrored turn is the same as one with its last column reversed.
std::optional<Orientation> asDegrees(PerAxis<Vector> columns, const ShapePlacer& placer) {
    const Axis last = placer.axes.list().back();
    for (int attempt = 0; attempt < 2; ++attempt) {
        Vector angles = Orientation::ofMatrix(columns).degrees();
        for (const Axis axis : allAxes) {
            const double angle = placer.precision == Precision::Exact
                                     ? angles[axis]
                                     : std::round(angles[axis] * 1e6) / 1e6 + 0.0;
            angles[axis] = (axis == Axis::Z || last == Axis::Z) && std::isfinite(angle) ? angle : 0;
        }
        const Orientation turn = Orientation::ofDegrees(angles);
        if (std::ranges::all_of(
                allAxes, [&](Axis axis) { return length(turn.columns()[axis] - columns[axis]) < 1e-3; })) {
            return turn;
        }
        columns[last] = columns[last] * -1;
    }
    return std::nullopt;
}

/// A box is given in degrees and with its true size. It keeps its matrix if it is sheared, or if the matrix
/// is exact and degrees would round it.
TurnedBox turnedBox(const ShapePlacer& placer, const Triple& size) {
    PerAxis<Vector> columns = Orientation().columns();
    PerAxis<Vector> units = columns;
    Triple scales{{Decimal(1), Decimal(1), Decimal(1)}};
    bool isTypedTurn = true;
    for (const Axis axis : placer.axes.list()) {
        const Triple& column = placer.transform.columns[axis];
        scales[axis] = scaleAlong(axis, placer);
        columns[axis] = tidy(column, Precision::Exact);
        units[axis] = vectorOf(column) * (1 / scales[axis].toDouble());
        isTypedTurn = isTypedTurn && (scales[axis] == Decimal(1) || placer.precision == Precision::Exact) &&
                      isTyped(column);
    }
    const std::optional<Orientation> turn =
        !isTypedTurn && hasRightAngles(placer) ? asDegrees(units, placer) : std::nullopt;
    TurnedBox turned{{.form = Form::CenterSize, .flat = !placer.axes.contains(Axis::Z)},
                     turn.value_or(Orientation::ofMatrix(columns))};
    for (const Axis axis : placer.axes.list()) {
        turned.box.numbers[axis] = {
            {tidy(placer.transform.origin[axis], placer.precision),
             tidy(abs(turn ? size[axis] * scales[axis] : size[axis]), placer.precision)}};
    }
    return turned;
}

/// The hull's corners, by Andrew's monotone chain.
std::vector<Vector> hullOf(std::vector<Vector> points) {
    std::ranges::sort(points, {}, &Vector::values);
    points.erase(std::ranges::unique(points).begin(), points.end());
    const auto coordinatesOf = [](const Vector& point) { return std::pair(point[Axis::X], point[Axis::Y]); };
    return points.size() > 1 ? convexHullOf(std::move(points), coordinatesOf) : points;
}

std::vector<Vector> placedPoints(const ShapePlacer& placer, const std::vector<Triple>& points) {
    std::vector<Vector> placed;
    placed.reserve(points.size());
    for (const Triple& point : points) {
        placed.push_back(tidy(placer.transform(point), placer.precision));
    }
    return placed;
}

/// An isometric grid divides by its cell's size, so a box's corners may be exact where its turn is not.
std::optional<PolygonShape> asExactCorners(const ShapePlacer& placer, const Triple& size) {
    const Decimal x = half(size[Axis::X]);
    const Decimal y = half(size[Axis::Y]);
    const std::vector<Triple> corners{triple(-x, -y), triple(x, -y), triple(x, y), triple(-x, y)};
    if (placer.precision != Precision::Exact || x.isZero() || y.isZero() ||
        std::ranges::all_of(placer.transform.columns.values, isTyped) ||
        !std::ranges::all_of(corners,
                             [&](const Triple& corner) { return isTyped(placer.transform(corner)); })) {
        return std::nullopt;
    }
    return PolygonShape(placedPoints(placer, corners));
}

WorldShape boxAround(const ShapePlacer& placer, const std::vector<Triple>& points) {
    Triple center;
    Triple size;
    for (const Axis axis : placer.axes.list()) {
        const auto [low, high] =
            std::ranges::minmax(points, {}, [axis](const Triple& point) { return point[axis]; });
        center[axis] = half(low[axis] + high[axis]);
        size[axis] = high[axis] - low[axis];
    }
    return placer.at(center).box(size);
}

bool isUprightRectangle(const std::vector<Vector>& corners) {
    const auto hasEdgesAlong = [&](Axis first, Axis second) {
        return corners[0][first] == corners[1][first] && corners[1][second] == corners[2][second] &&
               corners[2][first] == corners[3][first] && corners[3][second] == corners[0][second];
    };
    return corners.size() == 4 && (hasEdgesAlong(Axis::X, Axis::Y) || hasEdgesAlong(Axis::Y, Axis::X));
}

/// The simplest shape with these corners, which are in the world already.
WorldShape flatShapeOf(std::vector<Vector> corners, Form form) {
    if (corners.size() > 1 && corners.front() == corners.back()) {
        corners.pop_back();
    }
    if (corners.size() < 3) {
        return {corners.size() == 1 ? Geometry(SphereShape{corners.front(), 0, true})
                                    : CapsuleShape{corners.front(), corners.back(), 0, true}};
    }
    if (isUprightRectangle(corners) || corners.size() > maxVertices) {
        std::vector<Triple> exact(corners.size());
        std::ranges::transform(corners, exact.begin(), tripleOf);
        return {boxAround({{}, AxisSet::xy(), form}, exact).geometry, corners.size() > maxVertices};
    }
    return {PolygonShape(std::move(corners))};
}

/// Points around a flat capsule whose caps are half ellipses. With no offset it is an ellipse.
std::vector<Triple> pointsAround(const Vector& offset, double radiusX, double radiusY) {
    std::vector<Triple> points;
    for (int step = 0; step < stepsAround; ++step) {
        const Turn turn = Turn::ofDegrees(360.0 * step / stepsAround);
        const Vector rim{{turn.cosine.toDouble() * radiusX, turn.sine.toDouble() * radiusY, 0}};
        points.push_back(tripleOf(rim + offset));
        if (offset != Vector()) {
            points.push_back(tripleOf(rim - offset));
        }
    }
    return points;
}

double sumOf(double place, const Decimal& offset) {
    constexpr double small = 1e9;
    const double shift = offset.toDouble();
    // Doubles add whole numbers and sixteenths exactly, and tiles are millions.
    const bool isExact = offset.decimals() <= 1 && std::abs(place) < small && std::abs(shift) < small &&
                         std::trunc(place * 16) == place * 16 && std::trunc(shift * 2) == shift * 2;
    return isExact                             ? place + shift
           : offset.decimals() > boxPlaces / 2 ? tidy(Decimal::paper(place) + offset, Precision::Float32)
                                               : storedNumber(Decimal::paper(place) + offset);
}

} // namespace

WorldShape WorldShape::movedBy(const Triple& offset) const {
    if (const Box* box = boxOf(geometry)) {
        Box moved = *box;
        for (const Axis axis : allAxes) {
            moved.numbers[axis][Slot::Place] = sumOf(moved.numbers[axis][Slot::Place], offset[axis]);
        }
        return {withBox(geometry, moved), approximate};
    }
    std::vector<Vector> points = pointsOf(geometry);
    for (Vector& point : points) {
        for (const Axis axis : allAxes) {
            point[axis] = sumOf(point[axis], offset[axis]);
        }
    }
    return {withPoints(geometry, std::move(points)), approximate};
}

void WorldShape::giveTo(Row& row) const {
    if (const auto* plain = std::get_if<Box>(&geometry); plain && !row.shape()) {
        row.setBox(*plain);
    } else {
        row.setGeometry(geometry, row.filter().filtering);
    }
    row.marks.approximate = row.marks.approximate || approximate;
}

WorldShape ShapePlacer::box(const Triple& size) const {
    Triple extent;
    for (const Axis edge : allAxes) {
        int directions = 0;
        for (const Axis axis : allAxes) {
            const Decimal length = rounded(abs(transform.columns[edge][axis] * size[edge]), boxPlaces);
            extent[axis] = extent[axis] + length;
            directions += length.isZero() ? 0 : 1;
        }
        if (directions > 1) {
            const std::optional<PolygonShape> corners = asExactCorners(*this, size);
            return {corners ? Geometry(*corners) : turnedBox(*this, size)};
        }
    }
    return {plainBox(transform.origin, extent, form, axes)};
}

WorldShape ShapePlacer::ball(const Decimal& radius) const {
    return capsule(Axis::Y, {}, radius);
}

WorldShape ShapePlacer::ellipse(const Decimal& width, const Decimal& height) const {
    return within(Transform::scaling(triple(half(width), half(height), Decimal(1)))).ball(Decimal(1));
}

WorldShape ShapePlacer::capsule(Axis along, const Decimal& length, const Decimal& radius) const {
    const bool flat = !axes.contains(Axis::Z);
    const Triple reach = alongAxis(along, half(length));
    const std::optional<Decimal> scale = radius.isZero() ? Decimal() : evenScaleOf(*this);
    if (!scale && flat) {
        const double rim = radius.toDouble();
        return ShapePlacer{transform, axes, form, Precision::Float32}
            .hull(pointsAround(vectorOf(reach), rim, rim))
            .asStandIn();
    }
    if (!scale) {
        Triple size{{radius + radius, radius + radius, radius + radius}};
        size[along] = size[along] + length;
        return box(size).asStandIn();
    }
    const double scaled = tidy(abs(radius * *scale), precision);
    const Vector to = tidy(transform(reach), precision);
    return {length.isZero() ? Geometry(SphereShape{to, scaled, flat})
                            : CapsuleShape{tidy(transform(alongAxis(along, -half(length))), precision), to,
                                           scaled, flat}};
}

WorldShape ShapePlacer::cylinder(Axis along, const Decimal& height, const Decimal& radius) const {
    // The capsule has the smaller volume once the height passes 4π / (12 − 3π) radii, which is about 5.
    if (height > Decimal(5) * radius) {
        return capsule(along, height, radius).asStandIn();
    }
    Triple size{{radius + radius, radius + radius, radius + radius}};
    size[along] = height;
    return box(size).asStandIn();
}

WorldShape ShapePlacer::segment(const Triple& from, const Triple& to) const {
    return {CapsuleShape{tidy(transform(from), precision), tidy(transform(to), precision), 0,
                         !axes.contains(Axis::Z)}};
}

WorldShape ShapePlacer::polygon(const std::vector<Triple>& points) const {
    WorldShape shape = flatShapeOf(placedPoints(*this, points), form);
    const auto* outline = std::get_if<PolygonShape>(&shape.geometry);
    return shape.approximate || (outline && outline->crossing()) ? hull(points).asStandIn() : shape;
}

WorldShape ShapePlacer::hull(const std::vector<Triple>& points) const {
    if (axes.contains(Axis::Z)) {
        return boxAround(*this, points).asStandIn();
    }
    const std::vector<Vector> corners = placedPoints(*this, points);
    WorldShape given = flatShapeOf(corners, form);
    const auto* outline = std::get_if<PolygonShape>(&given.geometry);
    const bool isConvex = outline ? outline->pieces() && outline->pieces()->size() == 1 : !given.approximate;
    return isConvex ? given : flatShapeOf(hullOf(corners), form).asStandIn();
}

std::vector<WorldShape> ShapePlacer::chain(const std::vector<Triple>& points) const {
    const std::vector<Vector> placed = placedPoints(*this, points);
    if (placed.size() < 3) {
        return {flatShapeOf(placed, form)};
    }
    std::vector<WorldShape> parts;
    for (std::size_t first = 0; first + 1 < placed.size(); first += maxVertices - 1) {
        const auto part = std::span(placed).subspan(first, std::min(maxVertices, placed.size() - first));
        parts.push_back({PolygonShape({part.begin(), part.end()}, PolygonShape::Closure::Open)});
    }
    return parts;
}

} // namespace hitscope::importers
