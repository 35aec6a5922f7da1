#include "core/geometry/orientation.h"

#include "core/geometry/trigonometry.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hitscope {

Orientation Orientation::ofDegrees(const Vector& angles) {
    Orientation result;
    std::ranges::copy(angles.values, result.m_given.begin());
    for (std::size_t about = 0; about < 3; ++about) {
        if (angles.values[about] == 0) {
            continue;
        }
        const auto [cosine, sine] = cosineAndSineOfDegrees(angles.values[about]);
        for (Vector& column : result.m_columns.values) {
            double& first = column.values[(about + 1) % 3];
            double& second = column.values[(about + 2) % 3];
            const double turned = cosine * first - sine * second;
            second = sine * first + cosine * second;
            first = turned;
        }
    }
    return result;
}

Orientation Orientation::ofQuaternion(const std::array<double, 4>& xyzw) {
    Orientation result;
    result.m_spelling = Spelling::Quaternion;
    result.m_given = xyzw;
    double largest = 0;
    for (const double each : xyzw) {
        largest = std::isfinite(each) ? std::max(largest, std::abs(each)) : HUGE_VAL;
    }
    if (largest == 0 || !std::isfinite(largest)) {
        return result;
    }
    // Equal components become exactly 1, which makes a quarter turn exact however many digits it was given.
    const double x = xyzw[0] / largest;
    const double y = xyzw[1] / largest;
    const double z = xyzw[2] / largest;
    const double w = xyzw[3] / largest;
    result.m_columns = {{Vector{{w * w + x * x - y * y - z * z, 2 * (x * y + z * w), 2 * (x * z - y * w)}},
                         Vector{{2 * (x * y - z * w), w * w - x * x + y * y - z * z, 2 * (y * z + x * w)}},
                         Vector{{2 * (x * z + y * w), 2 * (y * z - x * w), w * w - x * x - y * y + z * z}}}};
    const double norm = x * x + y * y + z * z + w * w;
    for (Vector& column : result.m_columns.values) {
        for (double& entry : column.values) {
            entry /= norm;
        }
    }
    return result;
}

Orientation Orientation::ofMatrix(const PerAxis<Vector>& columns) {
    Orientation result;
    result.m_spelling = Spelling::Matrix;
    result.m_columns = columns;
    return result;
}

Vector Orientation::degrees() const {
    using enum Axis;
    if (m_spelling == Spelling::Degrees) {
        return {{m_given[0], m_given[1], m_given[2]}};
    }
    const auto& [x, y, z] = m_columns.values;
    const double level = std::hypot(x[X], x[Y]);
    // When the box's own x points along z, the turns about x and z are one and the same.
    const bool locked = level <= 1e-12 * std::abs(x[Z]);
    const double aboutX = locked ? 0 : std::atan2(y[Z] * length(z), z[Z] * length(y));
    const double aboutZ = locked ? std::atan2(-y[X], y[Y]) : std::atan2(x[Y], x[X]);
    Vector angles{{aboutX, std::atan2(-x[Z], level), aboutZ}};
    for (double& angle : angles.values) {
        angle = std::round(angle / (std::numbers::pi / 180) * 1e9) / 1e9 + 0.0;
    }
    return angles;
}

Vector Orientation::turn(const Vector& vector) const {
    return m_columns[Axis::X] * vector[Axis::X] + m_columns[Axis::Y] * vector[Axis::Y] +
           m_columns[Axis::Z] * vector[Axis::Z];
}

bool Orientation::keepsAxes() const {
    return std::ranges::all_of(
        m_columns.values, [](const Vector& column) { return std::ranges::count(column.values, 0.0) >= 2; });
}

} // namespace hitscope
