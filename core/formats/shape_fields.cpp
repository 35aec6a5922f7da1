#include "core/formats/shape_fields.h"

#include "core/formats/shape_fitting.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <QStringList>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace hitscope {

namespace {

Orientation orientationGiven(ShapeKey key, std::span<const double> numbers) {
    if (key == ShapeKey::Quaternion) {
        return Orientation::ofQuaternion({numbers[0], numbers[1], numbers[2], numbers[3]});
    }
    if (key == ShapeKey::Rotation) {
        return numbers.size() == 1 ? Orientation::ofDegrees(numbers[0])
                                   : Orientation::ofDegrees(Vector{{numbers[0], numbers[1], numbers[2]}});
    }
    PerAxis<Vector> columns = Orientation().columns();
    const std::size_t side = numbers.size() == 4 ? 2 : 3;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        columns.values[index / side].values[index % side] = numbers[index];
    }
    return Orientation::ofMatrix(columns);
}

/// Whether the orientation, as it was given, involves z.
bool leavesThePlane(const Orientation& orientation) {
    if (orientation.spelling() == Orientation::Spelling::Quaternion) {
        return orientation.quaternion()[0] != 0 || orientation.quaternion()[1] != 0;
    }
    if (orientation.spelling() == Orientation::Spelling::Degrees) {
        const Vector degrees = orientation.degrees();
        return degrees[Axis::X] != 0 || degrees[Axis::Y] != 0;
    }
    const PerAxis<Vector>& columns = orientation.columns();
    return columns[Axis::X][Axis::Z] != 0 || columns[Axis::Y][Axis::Z] != 0 ||
           columns[Axis::Z] != unitVector(Axis::Z);
}

std::vector<double> coordinatesOf(const Vector& point, bool flat) {
    return {point.values.begin(), point.values.end() - (flat ? 1 : 0)};
}

ShapeValue turningValue(const Orientation& orientation, bool flat) {
    flat = flat && !leavesThePlane(orientation);
    if (orientation.spelling() == Orientation::Spelling::Quaternion) {
        return {ShapeKey::Quaternion, {orientation.quaternion().begin(), orientation.quaternion().end()}};
    }
    if (orientation.spelling() == Orientation::Spelling::Degrees) {
        const Vector degrees = orientation.degrees();
        return {ShapeKey::Rotation, {degrees.values.begin() + (flat ? 2 : 0), degrees.values.end()}};
    }
    ShapeValue matrix{ShapeKey::Matrix, {}};
    for (const Axis axis : (flat ? AxisSet::xy() : AxisSet::xyz()).list()) {
        std::ranges::copy(coordinatesOf(orientation.columns()[axis], flat),
                          std::back_inserter(matrix.numbers));
    }
    return matrix;
}

[[noreturn]] void refuseKey(Primitive primitive, ShapeKey key) {
    throw Problem{Text::tr("a %1 takes no “%2”").arg(idOf(primitive), idOf(key))};
}

} // namespace

std::optional<Primitive> primitiveNamed(std::string_view name) {
    if (const auto exact = fromId<Primitive>(name); exact || name.empty()) {
        return exact;
    }
    const QByteArray lower = QByteArrayView(name).toByteArray().toLower();
    if (lower == "rect" || lower == "rectangle" || lower == "aabb" || lower == "obb") {
        return Primitive::Box;
    }
    return lower == "polyline" ? Primitive::Chain : fromId<Primitive>(lower.toStdString());
}

bool needsKey(Primitive primitive, ShapeKey key) {
    using enum Primitive;
    switch (key) {
    case ShapeKey::Center:
        return primitive == Point || primitive == Circle || primitive == Sphere;
    case ShapeKey::From:
    case ShapeKey::To:
        return primitive == Segment || primitive == Capsule;
    case ShapeKey::Radius:
        return primitive == Circle || primitive == Sphere || primitive == Capsule;
    case ShapeKey::Vertices:
        return primitive == Polygon || primitive == Chain;
    default:
        return false;
    }
}

std::array<qsizetype, 2> countsOf(ShapeKey key) {
    constexpr EnumArray<ShapeKey, std::array<qsizetype, 2>, 7> counts{
        {{{2, 3}, {2, 3}, {2, 3}, {1, 1}, {1, 3}, {4, 4}, {4, 9}}}};
    return counts[key];
}

void holdVertexLimit(std::size_t count) {
    if (count > maxVertices) {
        throw Problem{Text::tr("there are more vertices than the limit of %1").arg(maxVertices)};
    }
}

void ShapeParts::set(ShapeKey key, std::span<const double> numbers) {
    m_given[key] = true;
    if (key == ShapeKey::Vertices) {
        holdVertexLimit(numbers.size() / 2);
        if (numbers.empty() || numbers.size() % 2 != 0) {
            throw Problem{Text::tr("expected vertices, each with an x and a y")};
        }
        m_vertices.resize(numbers.size() / 2);
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            m_vertices[index / 2].values[index % 2] = numbers[index];
        }
        return;
    }
    if (const auto [one, another] = countsOf(key);
        std::ssize(numbers) != one && std::ssize(numbers) != another) {
        throw Problem{
            Text::tr("expected %1 numbers, not %2")
                .arg(one == another ? QString::number(one) : Text::tr("%1 or %2").arg(one).arg(another))
                .arg(numbers.size())};
    }
    if (key == ShapeKey::Radius) {
        m_radius = numbers.front();
    } else if (key < ShapeKey::Radius) {
        m_places[key] = {{}, numbers.size() == 2};
        std::ranges::copy(numbers, m_places[key].at.values.begin());
    } else if (m_orientation) {
        throw Problem{Text::tr("give only one rotation, quaternion or matrix")};
    } else {
        m_orientation = orientationGiven(key, numbers);
    }
}

Geometry ShapeParts::geometry() const {
    if (!box) {
        return unfitted();
    }
    const bool turns = m_orientation && !isIdle(*m_orientation);
    if (turns && box->flat && leavesThePlane(*m_orientation)) {
        throw Problem{Text::tr("a flat shape turns only about z. Give one angle, or give the shape a z")};
    }
    if (primitive != Primitive::Box) {
        return fitted();
    }
    Box plain = *box;
    if (has(ShapeKey::Radius)) {
        plain.radius = m_radius;
    }
    return turns ? Geometry(TurnedBox{plain, *m_orientation}) : Geometry(plain);
}

Geometry ShapeParts::fitted() const {
    if (!needsKey(primitive, ShapeKey::Radius)) {
        throw Problem{Text::tr("a %1 cannot be fitted into a box; only a circle, a sphere or a capsule can")
                          .arg(idOf(primitive))};
    }
    if (has(ShapeKey::From) || has(ShapeKey::To)) {
        throw Problem{Text::tr("give a capsule either its two ends or a box, not both")};
    }
    const Orientation turn = m_orientation.value_or(Orientation());
    if (has(ShapeKey::Matrix) && !isIdle(turn)) {
        refuseKey(primitive, ShapeKey::Matrix);
    }
    // A log may write 0 in the radius column of the rows that do not use it.
    const std::optional<double> radius = m_radius != 0 ? std::optional(m_radius) : std::nullopt;
    if (primitive != Primitive::Capsule) {
        return sphereIn(*box, radius);
    }
    if (has(ShapeKey::Quaternion) && turn.quaternion() == std::array<double, 4>{}) {
        throw Problem{Text::tr("a quaternion of length 0 cannot turn a capsule")};
    }
    return capsuleIn(*box, radius, turn);
}

Geometry ShapeParts::unfitted() const {
    const bool isRound = needsKey(primitive, ShapeKey::Center);
    for (const ShapeKey key : allOf<ShapeKey>()) {
        const bool turning = std::ranges::count(turningKeys, key) > 0;
        // A turn about its centre leaves a circle as it is.
        const bool harmless =
            has(key) && (turning ? isIdle(*m_orientation) || (isRound && key != ShapeKey::Matrix)
                                 : key == ShapeKey::Radius && m_radius == 0);
        if (needsKey(primitive, key) && !has(key)) {
            throw Problem{Text::tr("a %1 needs “%2”").arg(idOf(primitive), idOf(key))};
        }
        if (!needsKey(primitive, key) && has(key) && !harmless) {
            refuseKey(primitive, key);
        }
    }
    if (isRound) {
        return SphereShape{m_places[ShapeKey::Center].at, m_radius, m_places[ShapeKey::Center].flat};
    }
    if (has(ShapeKey::Vertices)) {
        using enum PolygonShape::Closure;
        return PolygonShape(m_vertices, primitive == Primitive::Chain ? Open : Closed);
    }
    const Place& from = m_places[ShapeKey::From];
    if (from.flat != m_places[ShapeKey::To].flat) {
        throw Problem{Text::tr("“from” and “to” must both have two numbers, or both three")};
    }
    return CapsuleShape{from.at, m_places[ShapeKey::To].at, m_radius, from.flat};
}

std::vector<ShapeValue> valuesOf(const Geometry& geometry) {
    std::vector<ShapeValue> values;
    if (const auto* turned = std::get_if<TurnedBox>(&geometry); turned && !isIdle(turned->orientation)) {
        values = {turningValue(turned->orientation, turned->box.flat)};
    } else if (const auto* sphere = std::get_if<SphereShape>(&geometry)) {
        values = {{ShapeKey::Center, coordinatesOf(sphere->center, sphere->flat)},
                  {ShapeKey::Radius, {sphere->radius}}};
    } else if (const auto* capsule = std::get_if<CapsuleShape>(&geometry)) {
        values = {{ShapeKey::From, coordinatesOf(capsule->from, capsule->flat)},
                  {ShapeKey::To, coordinatesOf(capsule->to, capsule->flat)},
                  {ShapeKey::Radius, {capsule->radius}}};
    } else if (const auto* polygon = std::get_if<PolygonShape>(&geometry)) {
        values = {{ShapeKey::Vertices, {}}};
        for (const Vector& vertex : polygon->vertices()) {
            values.front().numbers.insert(values.front().numbers.end(), {vertex[Axis::X], vertex[Axis::Y]});
        }
    }
    if (!values.empty() && values.back().key == ShapeKey::Radius && values.back().numbers.front() == 0) {
        values.pop_back();
    }
    return values;
}

bool isIdle(const Orientation& orientation) {
    if (!orientation.isIdentity()) {
        return false;
    }
    if (orientation.spelling() == Orientation::Spelling::Quaternion) {
        return orientation.quaternion()[3] != 0 && std::ranges::all_of(orientation.quaternion(), isInRange);
    }
    return std::ranges::all_of(orientation.degrees().values, isInRange);
}

bool isUnturnedBox(const Geometry& geometry) {
    const auto* turned = std::get_if<TurnedBox>(&geometry);
    return turned ? isIdle(turned->orientation) : std::holds_alternative<Box>(geometry);
}

std::optional<std::uint32_t> readBits(std::string_view text) {
    if (text.size() > 2 && text[0] == '0' &&
        std::string_view("xXbB").find(text[1]) != std::string_view::npos) {
        std::uint32_t bits = 0;
        const char* end = text.data() + text.size();
        const auto [stop, error] =
            std::from_chars(text.data() + 2, end, bits, text[1] == 'x' || text[1] == 'X' ? 16 : 2);
        return stop == end && error == std::errc() ? std::optional(bits) : std::nullopt;
    }
    const std::optional<double> number = readNumber(text);
    if (!number || *number != std::trunc(*number) || *number < -0x1p31 || *number >= 0x1p32) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(*number));
}

QString notBitsText(const QString& text) {
    return Text::tr("“%1” is not a set of 32 bits, such as 6, 0x6 or 0b110").arg(excerpt(text));
}

} // namespace hitscope
