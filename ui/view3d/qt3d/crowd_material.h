#pragma once

#include <QByteArray>

#include <array>

namespace hitscope {

struct Stage;

// The crowd is one mesh of three faces, drawn once for each box. A disc takes only the first face.

struct CrowdVertex {
    /// The axis that the face is perpendicular to: 0, 1 or 2.
    float axis = 0;
    /// The vertex's position on the face, from 0 to 1 along the two other axes.
    std::array<float, 2> corner{};
};
inline constexpr int faceVertexCount = 6;

struct CrowdInstance {
    std::array<float, 3> low;
    std::array<float, 3> high;
    /// Red, green and blue, and then FaintBox::strength.
    std::array<float, 4> tint;
};

/// Triangles, as an array of CrowdVertex.
QByteArray crowdVertices();
/// An array of CrowdInstance.
QByteArray crowdInstances(const Stage& stage);

/// The two shaders take the uniforms `clipMatrix`, `viewer`, `pixelRatio`, `discs`, `discU` and
/// `discV`.
QByteArray crowdVertexShader();
QByteArray crowdFragmentShader();

} // namespace hitscope
