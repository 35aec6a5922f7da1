#include "ui/view3d/qt3d/crowd_material.h"

#include "ui/picture/stage/stage.h"
#include "ui/view3d/qt3d/stage_material.h"

namespace hitscope {

QByteArray crowdVertices() {
    std::vector<CrowdVertex> vertices;
    for (const float axis : {0.0F, 1.0F, 2.0F}) {
        for (const auto& corner :
             std::array<std::array<float, 2>, 6>{{{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}}) {
            vertices.push_back({axis, corner});
        }
    }
    return bytesOf(vertices);
}

QByteArray crowdInstances(const Stage& stage) {
    std::vector<CrowdInstance> instances;
    instances.reserve(stage.crowd.size());
    const auto share = [](int level) { return static_cast<float>(level) / 255; };
    for (const FaintBox& box : stage.crowd) {
        const auto cornerAt = [&](End end) {
            return narrowed(stage.projection.normalized(
                {{box.bounds[Axis::X][end], box.bounds[Axis::Y][end], box.bounds[Axis::Z][end]}}));
        };
        instances.push_back({cornerAt(End::Low),
                             cornerAt(End::High),
                             {share(qRed(box.color)), share(qGreen(box.color)), share(qBlue(box.color)),
                              static_cast<float>(box.strength)}});
    }
    return bytesOf(instances);
}

QByteArray crowdVertexShader() {
    return R"(#version 150 core
in float axis; in vec2 corner; in vec3 low; in vec3 high; in vec4 tint;
uniform mat4 clipMatrix; uniform vec4 viewer; uniform bool discs; uniform vec3 discU; uniform vec3 discV;
out vec2 onFace; flat out vec4 paint;
void main() {
    vec3 facing = step(0.0, viewer.xyz - (low + high) * 0.5 * viewer.w);
    vec3 share = axis < 0.5 ? vec3(facing.x, corner)
               : axis < 1.5 ? vec3(corner.x, facing.y, corner.y) : vec3(corner, facing.z);
    onFace = corner;
    paint = tint;
    vec3 size = high - low;
    vec3 aside = (discU * (corner.x - 0.5) + discV * (corner.y - 0.5)) * max(size.x, max(size.y, size.z));
    gl_Position = clipMatrix * vec4(discs ? (low + high) * 0.5 + aside : mix(low, high, share), 1.0);
})";
}

// Edges are shaded just inside each face. Quads of their own would cost several times as much.
QByteArray crowdFragmentShader() {
    return QStringLiteral(R"(#version 150 core
in vec2 onFace; flat in vec4 paint;
uniform float pixelRatio; uniform bool discs;
out vec4 result;
void main() {
    vec2 dx = dFdx(onFace);
    vec2 dy = dFdy(onFace);
    vec2 share = discs ? vec2(0.5 - length(onFace - 0.5)) : min(onFace, 1.0 - onFace);
    vec2 pixels = share * inversesqrt(dx * dx + dy * dy + 1e-20);
    float inside = min(pixels.x, pixels.y);
    float edge = clamp(0.3 + 0.9 * pixelRatio - inside, 0.0, 1.0) * min(0.6 + inside, 1.0);
    result = vec4(paint.rgb, 1.0) * (inside < -0.6 ? 0.0 : paint.a * mix(%1, %2, edge));
})")
        .arg(FaintBox::faceAlpha)
        .arg(FaintBox::edgeAlpha)
        .toUtf8();
}

} // namespace hitscope
