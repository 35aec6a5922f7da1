#pragma once

#include "core/geometry/vector.h"

#include <QByteArray>
#include <QRectF>

#include <array>
#include <vector>

namespace hitscope {

struct Stage;

inline std::array<float, 3> narrowed(const Vector& vector) {
    return {static_cast<float>(vector[Axis::X]), static_cast<float>(vector[Axis::Y]),
            static_cast<float>(vector[Axis::Z])};
}

template <class Item>
QByteArray bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))};
}

/// Faces and strokes share one kind of vertex, so the stage is one draw call in the stage's own order.
struct StageVertex {
    /// A face's corner twice, or the two ends of a stroke's segment.
    std::array<float, 3> from;
    std::array<float, 3> to;
    /// RGBA, with premultiplied alpha.
    std::array<float, 4> color;
    /// Which end of the segment (0 or 1), and which side of it (−1 or 1; 0 for a face).
    std::array<float, 2> corner;
    /// The width, the dash, and how far into the stroke the segment starts, in pixels of the stage.
    std::array<float, 3> pen;
};

/// The triangles that `part` of the stage needs, as an array of StageVertex.
QByteArray stageVertices(const Stage& stage, double pixelRatio, const QRectF& part);

/// The two shaders take the uniforms `clipMatrix`, `stageSize` and `pixelRatio`.
QByteArray stageVertexShader();
QByteArray stageFragmentShader();

} // namespace hitscope
