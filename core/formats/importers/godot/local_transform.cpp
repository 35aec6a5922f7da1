#include "core/formats/importers/godot/local_transform.h"

#include "core/formats/importers/godot/properties.h"
#include "core/formats/translation.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace hitscope::importers::godot {
namespace {

/// Godot prints float32 to six digits, so an angle within this many radians of a quarter turn counts as one.
constexpr double angleNoise = 1e-5;

bool isOneOf(QByteArrayView key, std::initializer_list<QByteArrayView> keys) {
    return std::ranges::find(keys, key) != keys.end();
}

double degreesOf(double radians) {
    const double quarters = std::round(radians / (std::numbers::pi / 2));
    // From 10 radians on, six significant digits leave one decimal fewer.
    const double noise = std::abs(radians) < 10 ? angleNoise : 10 * angleNoise;
    return std::abs(radians - quarters * std::numbers::pi / 2) < noise ? 90 * quarters
                                                                       : radians * 180 / std::numbers::pi;
}

bool isSlanted(const Triple& column) {
    return std::ranges::count_if(column.values, &Decimal::isZero) < 2;
}

/// The axis along which a column runs. Returns nothing unless its other components are rounding noise.
std::optional<Axis> mainAxisOf(const Triple& column) {
    const auto length = [&](Axis axis) { return std::abs(column[axis].toDouble()); };
    const Axis longest = std::ranges::max(allAxes, {}, length);
    const bool isAlone = std::ranges::all_of(
        allAxes, [&](Axis axis) { return axis == longest || length(axis) < angleNoise * length(longest); });
    return isAlone ? std::optional(longest) : std::nullopt;
}

/// The angles of a turn in Godot's order: about z, then x, then y.
Vector eulerDegreesOf(const PerAxis<Vector>& columns) {
    using enum Axis;
    const auto& [x, y, z] = columns.values;
    const double level = std::hypot(z[X], z[Z]);
    // When the node's own z points along y, the turns about y and z are one and the same.
    const bool locked = level < 1e-6;
    const Vector radians{{std::atan2(-z[Y], level), locked ? std::atan2(-x[Z], x[X]) : std::atan2(z[X], z[Z]),
                          locked ? 0 : std::atan2(x[Y], y[Y])}};
    return {{degreesOf(radians[X]), degreesOf(radians[Y]), degreesOf(radians[Z])}};
}

} // namespace

// A Transform3D lists its basis row by row, and a Transform2D column by column. The origin comes last.
Transform matrixOf(const Entry& entry, Space space) {
    const std::vector<Decimal> n = entry.numbers(space == Space::Flat ? 6 : 12);
    Transform matrix =
        space == Space::Flat
            ? Transform::shift(triple(n[4], n[5])) * Transform::flat(triple(n[0], n[1]), triple(n[2], n[3]))
            : Transform{{{triple(n[0], n[3], n[6]), triple(n[1], n[4], n[7]), triple(n[2], n[5], n[8])}},
                        triple(n[9], n[10], n[11])};
    for (Triple& column : matrix.columns.values) {
        if (const std::optional<Axis> axis = isSlanted(column) ? mainAxisOf(column) : std::nullopt) {
            column = alongAxis(*axis, column[*axis]);
        }
    }
    return matrix;
}

namespace {

/// A node's transform as its properties set it, one after another.
class TransformParts {
public:
    explicit TransformParts(Space space) : m_space(space) {}

    void set(const Entry& entry) {
        const QByteArrayView key = baseKeyOf(entry);
        if (entry.key == "transform") {
            *this = TransformParts(m_space);
            m_matrix = matrixOf(entry, m_space);
            m_position = std::exchange(m_matrix->origin, {});
            if (m_matrix->columns == Transform().columns) {
                m_matrix.reset();
            }
        } else if (isOneOf(key, {"position", "translation", "rect_position"})) {
            assign(m_position, entry, axesOf(m_space));
        } else if (isOneOf(key, {"global_position", "global_transform", "global_rotation", "basis"})) {
            m_unknown = &entry;
        } else if (isOneOf(key, {"scale", "rect_scale"})) {
            decompose();
            assign(m_scale, entry, axesOf(m_space));
        } else if (isOneOf(key, {"rotation", "rotation_degrees", "rect_rotation", "skew", "quaternion"})) {
            decompose();
            setTurn(entry, key);
        } else if (m_space == Space::Flat) {
            setForControl(entry);
        }
    }

    /// The last property that moves the node in a way that is not worked out, or null.
    const Entry* unknown() const { return m_unknown; }

    Transform transform() const {
        Transform basis = Transform::scaling(m_scale);
        if (m_matrix) {
            basis = *m_matrix;
        } else if (m_space == Space::Flat) {
            const Turn x = Turn::ofDegrees(m_degrees[Axis::Z]);
            const Turn y = Turn::ofDegrees(m_degrees[Axis::Z] + m_skew);
            basis = Transform::flat(triple(x.cosine, x.sine), triple(-y.sine, y.cosine)) * basis;
        } else {
            for (const Axis axis : {Axis::Z, Axis::X, Axis::Y}) {
                basis = Transform::rotation(Turn::ofDegrees(m_degrees[axis]), axis) * basis;
            }
        }
        const Triple pivot = basis(m_pivot);
        for (const Axis axis : allAxes) {
            basis.origin[axis] = m_position[axis] + m_pivot[axis] - pivot[axis];
        }
        return basis;
    }

private:
    /// Splits the matrix into angles and a scale, as Godot does before it sets one of them.
    void decompose() {
        if (!m_matrix) {
            return;
        }
        using enum Axis;
        PerAxis<Vector> units;
        std::ranges::transform(m_matrix->columns.values, units.values.begin(), vectorOf);
        m_matrix.reset();
        const auto& [x, y, z] = units.values;
        const double volume = x[X] * (y[Y] * z[Z] - y[Z] * z[Y]) - x[Y] * (y[X] * z[Z] - y[Z] * z[X]) +
                              x[Z] * (y[X] * z[Y] - y[Y] * z[X]);
        for (const Axis axis : allAxes) {
            // A mirrored basis has a negative scale: in 2D on y, and in 3D on every axis.
            const double scale =
                length(units[axis]) * (volume < 0 && (m_space == Space::Solid || axis == Y) ? -1 : 1);
            m_scale[axis] = simplest(scale);
            units[axis] = std::abs(scale) > 1e-100 ? units[axis] * (1 / scale) : unitVector(axis);
        }
        if (m_space == Space::Solid) {
            m_degrees = eulerDegreesOf(units);
        } else {
            m_degrees[Z] = degreesOf(std::atan2(x[Y], x[X]));
            m_skew = degreesOf(std::atan2(-y[X], y[Y]) - std::atan2(x[Y], x[X]));
        }
    }

    void setTurn(const Entry& entry, QByteArrayView key) {
        const auto inDegrees = [&](double angle) {
            return key == "rotation" || key == "skew" ? degreesOf(angle) : angle;
        };
        if (key == "quaternion") {
            const std::vector<Decimal> n = entry.numbers(4);
            m_degrees = eulerDegreesOf(Orientation::ofQuaternion({n[0].toDouble(), n[1].toDouble(),
                                                                  n[2].toDouble(), n[3].toDouble()})
                                           .columns());
        } else if (m_space == Space::Flat) {
            (key == "skew" ? m_skew : m_degrees[Axis::Z]) = inDegrees(entry.number());
        } else if (const std::optional<Axis> axis = componentOf(entry)) {
            m_degrees[*axis] = inDegrees(entry.number());
        } else if (key != "skew") {
            std::ranges::transform(entry.numbers(3), m_degrees.values.begin(), inDegrees, &Decimal::toDouble);
        }
    }

    void setForControl(const Entry& entry) {
        if (isOneOf(entry.key, {"offset_left", "margin_left"})) {
            m_position[Axis::X] = entry.numbers(1)[0];
        } else if (isOneOf(entry.key, {"offset_top", "margin_top"})) {
            m_position[Axis::Y] = entry.numbers(1)[0];
        } else if (isOneOf(entry.key, {"pivot_offset", "rect_pivot_offset"})) {
            assign(m_pivot, entry, axesOf(m_space));
        } else if (entry.key == "pivot_offset_ratio") {
            m_unknown = &entry;
        }
    }

    Space m_space;
    Triple m_position;
    Triple m_pivot;
    Triple m_scale = triple(Decimal(1), Decimal(1), Decimal(1));
    Vector m_degrees;
    double m_skew = 0;
    /// The basis from a `transform` property. It is kept whole unless a rotation or a scale follows.
    std::optional<Transform> m_matrix;
    const Entry* m_unknown = nullptr;
};

} // namespace

Place localPlace(const Node& node, Space space) {
    TransformParts parts(space);
    node.forEachProperty([&](const Property& property) { parts.set(*property.entry); });
    const auto doubted = [&](const Origin& origin, const QString& cause) {
        return Place{parts.transform(), origin.problem(cause)};
    };
    if (node.knowledge == Node::Knowledge::Undeclared) {
        return doubted(node.origin(), Text::tr("it is in no scene that was read"));
    }
    if (node.knowledge == Node::Knowledge::UnreadRoot && !node.property("transform")) {
        return doubted(node.origin(), Text::tr("its unread scene may move, turn or scale it"));
    }
    if (space == Space::Flat &&
        (numberOf(node, "anchor_left", 0) != 0 || numberOf(node, "anchor_top", 0) != 0 || isLaidOut(node))) {
        return doubted(node.origin(), Text::tr("anchors or a container place it when the game runs"));
    }
    if (node.parent && isOfFamily(*node.parent, {u"SpringArm"})) {
        return doubted(node.origin(), Text::tr("a spring arm places it when the game runs"));
    }
    const std::optional<Property> order =
        space == Space::Solid && (node.isAnimated || !node.property("transform"))
            ? node.property("rotation_order")
            : std::nullopt;
    if (const Entry* unknown = order ? order->entry : parts.unknown()) {
        return doubted(unknown->origin,
                       Text::tr("its position depends on %1, which Hitscope does not evaluate")
                           .arg(QString::fromUtf8(unknown->key)));
    }
    return {parts.transform()};
}

Transform composed(const Transform& parent, const Transform& local) {
    Transform world = parent * local;
    for (const Axis edge : allAxes) {
        Triple& column = world.columns[edge];
        if (const std::optional<Axis> axis =
                isSlanted(local.columns[edge]) ? mainAxisOf(column) : std::nullopt) {
            column = alongAxis(*axis, simplest(column[*axis].toDouble()));
        }
    }
    return world;
}

} // namespace hitscope::importers::godot
