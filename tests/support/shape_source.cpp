#include "tests/support/shape_source.h"

#include "core/rules/decimal.h"

#include <algorithm>

namespace hitscope::testing {
namespace {

std::vector<Vector> verticesOf(const std::vector<double>& numbers) {
    std::vector<Vector> vertices(numbers.size() / 2);
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        vertices[index] = at(numbers[2 * index], numbers[2 * index + 1]);
    }
    return vertices;
}

const std::vector<std::vector<double>>& outlinesOf(ShapeKind kind) {
    static const std::vector<std::vector<double>> convex{{-2, -1, 2, -1, -2, 2},
                                                         {0, -2, 2, 0, 0, 2, -2, 0},
                                                         {-1, -1, 0, -1, 1, -1, 2, 1, 0, 2, -2, 1},
                                                         {-1, -2, 1, -2, 2, 0, 1, 2, -1, 2, -2, 0}};
    static const std::vector<std::vector<double>> concave{
        {-2, -2, 2, -2, 2, 0, 0, 0, 0, 2, -2, 2},
        {-3, -2, 3, -2, 3, 2, 1, 2, 1, 0, -1, 0, -1, 2, -3, 2},
        {0, -1, 4, 2, 0, -3, -4, 2},
        {0, -3, 1, -1, 3, 0, 1, 1, 0, 3, -1, 1, -3, 0, -1, -1}};
    static const std::vector<std::vector<double>> chains{{-2, 2, 0, 0, 2, 2},
                                                         {-2, 0, 0, 0, 2, 0},
                                                         {-2, 2, -2, -1, 1, -1, 1, 2},
                                                         {-3, -1, -1, 1, 0, -2, 3, 2, 3, 0}};
    return kind == ShapeKind::Convex ? convex : kind == ShapeKind::Concave ? concave : chains;
}

/// The quarter turn takes the next axis after `about` to the one after that.
Vector turnedAQuarter(const Vector& point, Axis about) {
    const auto from = static_cast<Axis>((static_cast<int>(about) + 1) % 3);
    const auto to = static_cast<Axis>((static_cast<int>(about) + 2) % 3);
    return withCoordinate(withCoordinate(point, to, point[from]), from, 0 - point[to]);
}

/// Changes the points that place a shape: a box's corner, centre or min and max, and any other's points.
template <class Change>
Geometry withPoints(Geometry geometry, Change change) {
    if (const auto* polygon = std::get_if<PolygonShape>(&geometry)) {
        std::vector<Vector> vertices = polygon->vertices();
        std::ranges::transform(vertices, vertices.begin(), change);
        return PolygonShape(std::move(vertices), polygon->closure());
    }
    if (auto* sphere = std::get_if<SphereShape>(&geometry)) {
        sphere->center = change(sphere->center);
    } else if (auto* capsule = std::get_if<CapsuleShape>(&geometry)) {
        capsule->from = change(capsule->from);
        capsule->to = change(capsule->to);
    } else {
        auto* turned = std::get_if<TurnedBox>(&geometry);
        Box& box = turned ? turned->box : std::get<Box>(geometry);
        for (const Slot slot : bothSlots) {
            if (slot == Slot::Place || box.form == Form::MinMax) {
                const Vector point =
                    change(at(box[{Axis::X, slot}], box[{Axis::Y, slot}], box[{Axis::Z, slot}]));
                for (const Axis axis : allAxes) {
                    box[{axis, slot}] = point[axis];
                }
            }
        }
    }
    return geometry;
}

} // namespace

bool KindPair::canOverlap() const {
    const auto dimensionsOf = [](ShapeKind kind) {
        return kind == ShapeKind::Point ? 0 : kind == ShapeKind::Segment || kind == ShapeKind::Chain ? 1 : 3;
    };
    return dimensionsOf(kinds[Role::A]) + dimensionsOf(kinds[Role::B]) >= axes().size();
}

std::string KindPair::name() const {
    const std::array names{"box",    "turned box", "point", flat ? "circle" : "sphere", "segment", "capsule",
                           "convex", "concave",    "chain"};
    return std::string(flat ? "flat " : "3D ") + names.at(static_cast<std::size_t>(kinds[Role::A])) + ", " +
           names.at(static_cast<std::size_t>(kinds[Role::B]));
}

std::vector<ShapeKind> shapeKinds(bool flat) {
    using Kind = ShapeKind;
    std::vector kinds{Kind::Box, Kind::TurnedBox, Kind::Point, Kind::Sphere, Kind::Segment, Kind::Capsule};
    if (flat) {
        kinds.insert(kinds.end(), {Kind::Convex, Kind::Concave, Kind::Chain});
    }
    return kinds;
}

std::vector<KindPair> kindPairs() {
    std::vector<KindPair> pairs;
    for (const bool flat : {true, false}) {
        for (const ShapeKind a : shapeKinds(flat)) {
            for (const ShapeKind b : shapeKinds(flat)) {
                if (a <= b) {
                    pairs.push_back({{{a, b}}, flat});
                }
            }
        }
    }
    return pairs;
}

int ShapeSource::whole(int least, int most) {
    return least + static_cast<int>(m_random() % static_cast<unsigned>(most - least + 1));
}

double ShapeSource::real(double least, double most) {
    return least + (most - least) * static_cast<double>(m_random()) / std::mt19937::max();
}

double ShapeSource::units(int least, int most) {
    return grid ? whole(least, most) : real(least, most);
}

Vector ShapeSource::unitsOnEachAxis(int reach, bool flat) {
    return {{units(-reach, reach), units(-reach, reach), flat ? 0 : units(-reach, reach)}};
}

double ShapeSource::sized(double inUnits) const {
    return grid ? inUnits / grid->divisor : inUnits;
}

Vector ShapeSource::offset(int reach, bool flat) {
    const auto [x, y, z] = unitsOnEachAxis(reach, flat).values;
    return at(sized(x), sized(y), sized(z));
}

Vector ShapeSource::placed(const Vector& inUnits, bool flat) const {
    const double shift = grid ? grid->origin * grid->divisor : 0;
    const auto [x, y, z] = inUnits.values;
    return at(sized(x + shift), sized(y + shift), flat ? 0 : sized(z + shift));
}

Box ShapeSource::box(bool flat) {
    Box box{.form = static_cast<Form>(whole(0, 3)), .flat = flat};
    const Vector center = unitsOnEachAxis(2, flat);
    Vector reach;
    for (const Axis axis : box.axes().list()) {
        reach[axis] = !grid ? real(0.3, 2) : whole(0, 9) == 0 ? 0 : whole(1, 2);
    }
    const bool centered = box.form == Form::CenterSize || box.form == Form::CenterHalf;
    for (const Axis axis : allAxes) {
        box.numbers[axis] = {{placed(centered ? center : center - reach, flat)[axis],
                              box.form == Form::MinMax
                                  ? placed(center + reach, flat)[axis]
                                  : sized(reach[axis] * (box.form == Form::CenterHalf ? 1 : 2))}};
    }
    return box;
}

Orientation ShapeSource::orientation(bool flat) {
    if (!grid) {
        return flat ? Orientation::ofDegrees(real(-180, 180))
                    : Orientation::ofQuaternion({real(-1, 1), real(-1, 1), real(-1, 1), real(-1, 1)});
    }
    // The first four keep z. They are two turns, a turn that also scales, and a shear.
    const std::array<std::array<Vector, 3>, 6> matrices{{{at(0.6, 0.8), at(-0.8, 0.6), at(0, 0, 1)},
                                                         {at(0.8, 0.6), at(-0.6, 0.8), at(0, 0, 1)},
                                                         {at(1, 1), at(-1, 1), at(0, 0, 1)},
                                                         {at(1, 0), at(1, 1), at(0, 0, 1)},
                                                         {at(0.5, 1, 1), at(1, 0.5, -1), at(-1, 1, -0.5)},
                                                         {at(1, 0, 1), at(1, 1, 0), at(0, 1, 1)}}};
    PerAxis<Vector> columns{matrices.at(static_cast<std::size_t>(whole(0, flat ? 3 : 5)))};
    const Axis about = flat ? Axis::Z : static_cast<Axis>(whole(0, 2));
    for (Vector& column : columns.values) {
        column = turnedAQuarter(column, about);
    }
    return Orientation::ofMatrix(columns);
}

PolygonShape ShapeSource::polygon(ShapeKind kind) {
    std::vector<Vector> vertices = verticesOf(outlinesOf(kind).at(static_cast<std::size_t>(whole(0, 3))));
    const Vector center = unitsOnEachAxis(2, true);
    const double angle = grid ? 90 * whole(0, 3) : real(0, 360);
    const double scale = grid ? 1 : real(0.5, 1);
    for (Vector& vertex : vertices) {
        vertex = placed(center + Orientation::ofDegrees(angle).turn(vertex) * scale, true);
    }
    if (whole(0, 1) == 0) {
        std::ranges::reverse(vertices);
    }
    if (kind == ShapeKind::Chain) {
        return PolygonShape(std::move(vertices), PolygonShape::Closure::Open);
    }
    std::ranges::rotate(vertices, vertices.begin() + whole(0, 2));
    return PolygonShape(std::move(vertices));
}

Geometry ShapeSource::shape(ShapeKind kind, bool flat) {
    if (kind >= ShapeKind::Convex) {
        return polygon(kind);
    }
    if (kind <= ShapeKind::TurnedBox) {
        return kind == ShapeKind::Box ? Geometry(box(flat)) : TurnedBox{box(flat), orientation(flat)};
    }
    const bool thin = kind == ShapeKind::Point || kind == ShapeKind::Segment;
    const double radius = thin ? 0 : sized(grid ? whole(1, 3) : real(0.3, 2));
    const Vector from = unitsOnEachAxis(2, flat);
    if (kind <= ShapeKind::Sphere) {
        return SphereShape{placed(from, flat), radius, flat};
    }
    const Vector to = grid ? unitsOnEachAxis(2, flat) : from + unitsOnEachAxis(4, flat);
    return CapsuleShape{placed(from, flat), placed(to, flat), radius, flat};
}

Geometry ShapeSource::anyShape(bool flat) {
    return shape(static_cast<ShapeKind>(whole(0, static_cast<int>(shapeKinds(flat).size()) - 1)), flat);
}

PerRole<Geometry> ShapeSource::pair(const KindPair& kinds) {
    return {{shape(kinds.kinds[Role::A], kinds.flat), shape(kinds.kinds[Role::B], kinds.flat)}};
}

Vector at(double x, double y, double z) {
    return {{x, y, z}};
}

SphereShape circleAt(double x, double y, double radius) {
    return {at(x, y), radius, true};
}

CapsuleShape flatCapsule(const Vector& from, const Vector& to, double radius) {
    return {from, to, radius, true};
}

PolygonShape polygonOf(const std::vector<double>& numbers) {
    return PolygonShape(verticesOf(numbers));
}

PolygonShape chainOf(const std::vector<double>& numbers) {
    return PolygonShape(verticesOf(numbers), PolygonShape::Closure::Open);
}

Geometry movedBy(const Geometry& geometry, const Vector& offset) {
    return withPoints(geometry, [&](Vector point) {
        for (const Axis axis : allAxes) {
            point[axis] = (Decimal::paper(point[axis]) + Decimal::paper(offset[axis])).toDouble();
        }
        return point;
    });
}

Geometry nudged(const Geometry& geometry, Axis axis, double limit) {
    return withPoints(geometry, [&](const Vector& point) {
        return withCoordinate(point, axis, std::nextafter(point[axis], limit));
    });
}

Geometry quarterTurned(const Geometry& geometry, Axis about) {
    const Box* given = boxOf(geometry);
    if (!given) {
        return withPoints(geometry, [&](const Vector& point) { return turnedAQuarter(point, about); });
    }
    // The box keeps its own sizes, and only its centre and its orientation turn.
    Box box{.form = Form::CenterHalf, .flat = given->flat};
    Vector center;
    for (const Axis axis : allAxes) {
        const auto [place, extent] = given->numbers[axis].values;
        const Interval<Decimal> ends = endsOf(given->form, Decimal::paper(place), Decimal::paper(extent));
        center[axis] = ends.center().toDouble();
        box[{axis, Slot::Extent}] = half(ends.length()).toDouble();
    }
    const auto* turned = std::get_if<TurnedBox>(&geometry);
    PerAxis<Vector> columns = (turned ? turned->orientation : Orientation()).columns();
    for (const Axis axis : allAxes) {
        box[{axis, Slot::Place}] = turnedAQuarter(center, about)[axis];
        columns[axis] = turnedAQuarter(columns[axis], about);
    }
    return TurnedBox{box, Orientation::ofMatrix(columns)};
}

} // namespace hitscope::testing
