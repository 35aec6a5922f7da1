#include "core/formats/importers/godot/local_transform.h"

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

double degreesOf(const Decimal& angle, QByteArrayView key) {
    if (key == "rotation_degrees" || key == "rect_rotation") {
        return angle.toDouble();
    }
    const double radians = angle.toDouble();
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

/// The shortest number within the error of six-digit sines of `number`: 0.9999993 becomes 1.
Decimal simplest(const Decimal& number) {
    const double value = number.toDouble();
    for (int digits = 1; digits <= 7 && std::isfinite(value); ++digits) {
        if (const double shorter = QByteArray::number(value, 'g', digits).toDouble();
            std::abs(shorter - value) <= 2e-6 * std::abs(value)) {
            return Decimal::paper(shorter);
        }
    }
    return number;
}

Triple along(Axis axis, const Decimal& length) {
    Triple column;
    column[axis] = length;
    return column;
}

Triple vectorOf(const Entry& entry, Space space, const Decimal& flatZ = {}) {
    const std::vector<Decimal> numbers = entry.numbers(space == Space::Flat ? 2 : 3);
    return triple(numbers[0], numbers[1], space == Space::Flat ? flatZ : numbers[2]);
}

/// A Transform3D lists its basis row by row, and a Transform2D column by column. The origin comes last.
Transform matrixOf(const Entry& entry, Space space) {
    const std::vector<Decimal> n = entry.numbers(space == Space::Flat ? 6 : 12);
    Transform matrix =
        space == Space::Flat
            ? Transform::shift(triple(n[4], n[5])) * Transform::flat(triple(n[0], n[1]), triple(n[2], n[3]))
            : Transform{{{triple(n[0], n[3], n[6]), triple(n[1], n[4], n[7]), triple(n[2], n[5], n[8])}},
                        triple(n[9], n[10], n[11])};
    for (Triple& column : matrix.columns.values) {
        if (const std::optional<Axis> axis = isSlanted(column) ? mainAxisOf(column) : std::nullopt) {
            column = along(*axis, column[*axis]);
        }
    }
    return matrix;
}

/// A node's transform as its properties set it, one after another.
class TransformParts {
public:
    explicit TransformParts(Space space) : m_space(space) {}

    void set(const Entry& entry) {
        const QByteArrayView key = entry.key;
        if (key == "transform") {
            *this = TransformParts(m_space);
            m_matrix = matrixOf(entry, m_space);
            m_position = std::exchange(m_matrix->origin, {});
            if (m_matrix->columns == Transform().columns) {
                m_matrix.reset();
            }
        } else if (isOneOf(key, {"position", "translation", "rect_position"})) {
            m_position = vectorOf(entry, m_space);
        } else if (isOneOf(key, {"global_position", "global_transform", "global_rotation", "basis",
                                 "quaternion"})) {
            m_unknown = &entry;
        } else if (m_space == Space::Flat) {
            setForControl(entry);
        }
        if (setTurnOrScale(entry) && m_matrix) {
            m_unknown = &entry;
        }
    }

    Result<Transform> transform() const {
        if (m_unknown) {
            return m_unknown->origin.problem(
                Text::tr("its position depends on %1, which Hitscope does not evaluate")
                    .arg(QString::fromUtf8(m_unknown->key)));
        }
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
    bool setTurnOrScale(const Entry& entry) {
        const bool isRotation = isOneOf(entry.key, {"rotation", "rotation_degrees", "rect_rotation"});
        if (isOneOf(entry.key, {"scale", "rect_scale"})) {
            m_scale = vectorOf(entry, m_space, Decimal(1));
        } else if (entry.key == "skew" && m_space == Space::Flat) {
            m_skew = degreesOf(entry.numbers(1)[0], entry.key);
        } else if (isRotation && m_space == Space::Flat) {
            m_degrees[Axis::Z] = degreesOf(entry.numbers(1)[0], entry.key);
        } else if (isRotation) {
            const Triple angles = vectorOf(entry, m_space);
            for (const Axis axis : allAxes) {
                m_degrees[axis] = degreesOf(angles[axis], entry.key);
            }
        } else {
            return false;
        }
        return true;
    }

    void setForControl(const Entry& entry) {
        if (isOneOf(entry.key, {"offset_left", "margin_left"})) {
            m_position[Axis::X] = entry.numbers(1)[0];
        } else if (isOneOf(entry.key, {"offset_top", "margin_top"})) {
            m_position[Axis::Y] = entry.numbers(1)[0];
        } else if (isOneOf(entry.key, {"pivot_offset", "rect_pivot_offset"})) {
            m_pivot = vectorOf(entry, m_space);
        } else if (entry.key == "pivot_offset_ratio") {
            m_unknown = &entry;
        }
    }

    Space m_space;
    Triple m_position;
    Triple m_pivot;
    Triple m_scale = triple(Decimal(1), Decimal(1), Decimal(1));
    PerAxis<double> m_degrees;
    double m_skew = 0;
    /// The basis from a `transform` property. It is not decomposed into rotation and scale.
    std::optional<Transform> m_matrix;
    const Entry* m_unknown = nullptr;
};

} // namespace

Result<Transform> localTransform(const Node& node, Space space) {
    const auto isSet = [&](QByteArrayView key) {
        const std::optional<Property> property = node.property(key);
        return property && !property->entry->numbers(1)[0].isZero();
    };
    if (space == Space::Flat && (isSet("anchor_left") || isSet("anchor_top") || isLaidOut(node))) {
        return node.origin().problem(Text::tr("anchors or a container place it when the game runs"));
    }
    if (space == Space::Solid && node.property("rotation_order") && !node.property("transform")) {
        return node.origin().problem(
            Text::tr("its position depends on %1, which Hitscope does not evaluate").arg(u"rotation_order"));
    }
    TransformParts parts(space);
    for (const Node::Layer& layer : node.layers) {
        for (const Entry& entry : layer.section->properties) {
            parts.set(entry);
        }
    }
    return parts.transform();
}

Transform composed(const Transform& parent, const Transform& local) {
    Transform world = parent * local;
    for (const Axis edge : allAxes) {
        Triple& column = world.columns[edge];
        if (const std::optional<Axis> axis =
                isSlanted(local.columns[edge]) ? mainAxisOf(column) : std::nullopt) {
            column = along(*axis, simplest(column[*axis]));
        }
    }
    return world;
}

} // namespace hitscope::importers::godot
