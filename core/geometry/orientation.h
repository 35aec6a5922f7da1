#pragma once

#include "core/geometry/vector.h"

#include <array>

namespace hitscope {

/// How a box is turned, or sheared, about its centre. It keeps the numbers that it was given, and a matrix of
/// doubles that is made from them once. Verdicts are exact for that matrix. Quarter turns give exact
/// matrices.
class Orientation {
public:
    enum class Spelling { Degrees, Quaternion, Matrix };

    /// No turn at all, spelled in degrees.
    Orientation() = default;
    /// Turns about the fixed x, then y, then z. A turn about z takes +x toward +y.
    static Orientation ofDegrees(const Vector& angles);
    static Orientation ofDegrees(double aboutZ) { return ofDegrees(Vector{{0, 0, aboutZ}}); }
    /// Takes x, y, z and w, of any length. A quaternion of length 0 is invalid, and turns nothing.
    static Orientation ofQuaternion(const std::array<double, 4>& xyzw);
    /// Takes the directions of the box's own x, y and z. Their lengths scale the box.
    static Orientation ofMatrix(const PerAxis<Vector>& columns);

    Spelling spelling() const { return m_spelling; }
    /// The angles about x, y and z. They are worked out from the matrix unless they were given.
    Vector degrees() const;
    /// The given x, y, z and w. The spelling must be Spelling::Quaternion.
    const std::array<double, 4>& quaternion() const { return m_given; }
    /// Where each of the box's own axes points.
    const PerAxis<Vector>& columns() const { return m_columns; }

    Vector turn(const Vector& vector) const;
    bool isIdentity() const { return m_columns == Orientation().m_columns; }
    /// Whether each of the box's own axes lies along x, y or z, so that the box is still a plain one.
    bool keepsAxes() const;
    /// Whether the matrix only approximates the turn that was given, as it does for 45°.
    bool isRounded() const { return m_spelling != Spelling::Matrix && !keepsAxes(); }

    bool operator==(const Orientation&) const = default;

private:
    Spelling m_spelling = Spelling::Degrees;
    std::array<double, 4> m_given{};
    PerAxis<Vector> m_columns{{Vector{{1, 0, 0}}, Vector{{0, 1, 0}}, Vector{{0, 0, 1}}}};
};

} // namespace hitscope
