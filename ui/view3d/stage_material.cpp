#include "ui/view3d/stage_material.h"

#include "ui/picture/stage/stage.h"

namespace hitscope {

namespace {

std::array<float, 4> premultiplied(const QColor& color) {
    return {color.redF() * color.alphaF(), color.greenF() * color.alphaF(), color.blueF() * color.alphaF(),
            color.alphaF()};
}

void addTriangles(std::vector<StageVertex>& vertices, const Face& face, const Projection& projection) {
    for (std::size_t last = 2; last < face.corners.size(); ++last) {
        for (const std::size_t corner : {std::size_t{0}, last - 1, last}) {
            const auto point = narrowed(projection.normalized(face.corners[corner]));
            vertices.push_back({point, point, premultiplied(face.color), {0, 0}, {0, 0, 0}});
        }
    }
}

void addTriangles(std::vector<StageVertex>& vertices, const Stroke& stroke, const Projection& projection) {
    constexpr std::array<std::array<float, 2>, 6> quad{{{0, -1}, {1, -1}, {1, 1}, {0, -1}, {1, 1}, {0, 1}}};
    double travelled = 0;
    for (std::size_t index = 1; index < stroke.points.size(); ++index) {
        const Vector& from = stroke.points[index - 1];
        const Vector& to = stroke.points[index];
        for (const auto& corner : quad) {
            vertices.push_back({narrowed(projection.normalized(from)), narrowed(projection.normalized(to)),
                                premultiplied(stroke.color), corner,
                                narrowed({{stroke.width, stroke.dash, travelled}})});
        }
        travelled += QLineF(projection.toScreen(from), projection.toScreen(to)).length();
    }
}

} // namespace

QByteArray stageVertices(const Stage& stage) {
    std::vector<StageVertex> vertices;
    for (const auto& shape : stage.shapes) {
        std::visit([&](const auto& each) { addTriangles(vertices, each, stage.projection); }, shape);
    }
    return bytesOf(vertices);
}

// OpenGL's own lines are one pixel wide, so each segment becomes a quad that the fragment shader trims and
// smooths. That also spares multisampling, which triples the cost of a frame on a software renderer.
QByteArray stageVertexShader() {
    return R"(#version 150 core
in vec3 from;
in vec3 to;
in vec4 color;
in vec2 corner;
in vec3 pen;
uniform mat4 clipMatrix;
uniform vec2 stageSize;
out vec2 local;
flat out vec4 paint;
flat out vec4 segment;

vec2 inPixels(vec3 point) {
    vec4 clip = clipMatrix * vec4(point, 1.0);
    return clip.xy / max(clip.w, 0.05) * stageSize * 0.5;
}

void main() {
    vec2 start = inPixels(from);
    vec2 run = inPixels(to) - start;
    float len = length(run);
    vec2 along = len > 0.001 ? run / len : vec2(1.0, 0.0);
    float reach = abs(corner.y) * (pen.x * 0.5 + 1.0);
    local = vec2(mix(-reach, len + reach, corner.x), corner.y * reach);
    paint = color;
    segment = vec4(pen, len);
    gl_Position = vec4((start + along * local.x + vec2(-along.y, along.x) * local.y) / stageSize * 2.0, 0.0, 1.0);
})";
}

QByteArray stageFragmentShader() {
    return R"(#version 150 core
in vec2 local;
flat in vec4 paint;
flat in vec4 segment;
uniform float pixelRatio;
out vec4 result;

void main() {
    float dash = segment.y;
    float beyond = max(-local.x, local.x - segment.w);
    float outside = length(vec2(max(beyond, 0.0), local.y)) - segment.x * 0.5;
    if (dash > 0.0) {
        float phase = local.x + segment.z;
        float inDash = dash > 1000.0 ? beyond : abs(mod(phase + dash * 0.5, 2.0 * dash) - dash) - dash * 0.5;
        outside = max(abs(local.y) - segment.x * 0.5, max(beyond, inDash));
    }
    result = segment.x > 0.0 ? paint * clamp(0.5 - outside * pixelRatio, 0.0, 1.0) : paint;
})";
}

} // namespace hitscope
