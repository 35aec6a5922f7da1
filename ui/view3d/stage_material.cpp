#include "ui/view3d/stage_material.h"

#include "ui/picture/stage/stage.h"

#include <algorithm>

namespace hitscope {

namespace {

std::array<float, 4> premultiplied(const QColor& color) {
    return {color.redF() * color.alphaF(), color.greenF() * color.alphaF(), color.blueF() * color.alphaF(),
            color.alphaF()};
}

void addTriangles(std::vector<StageVertex>& vertices, const Face& face, const Projection& projection) {
    const auto addFan = [&](const std::vector<Vector>& corners) {
        for (std::size_t last = 2; last < corners.size(); ++last) {
            for (const std::size_t corner : {std::size_t{0}, last - 1, last}) {
                const auto point = narrowed(projection.normalized(corners[corner]));
                vertices.push_back({point, point, premultiplied(face.color), {0, 0}, {0, 0, 0}});
            }
        }
    };
    addFan(face.corners);
    std::ranges::for_each(face.moreParts, addFan);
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
uniform float pixelRatio;
noperspective out vec3 local; // along and across from the middle, in device pixels; and in periods of the dashes
flat out vec4 paint;
flat out vec4 shape; // half the length, half the width, how far the ends reach, and the period

vec2 inPixels(vec3 point) {
    vec4 clip = clipMatrix * vec4(point, 1.0);
    return clip.xy / max(clip.w, 0.05) * stageSize * 0.5;
}

void main() {
    vec2 start = inPixels(from);
    vec2 run = inPixels(to) - start;
    float len = length(run);
    vec2 along = len > 0.001 ? run / len : vec2(1.0, 0.0);
    float radius = pen.x > 0.0 ? pen.x * 0.5 : 9.0;
    float reach = abs(corner.y) * (radius + 0.5 / pixelRatio);
    vec2 place = vec2(mix(-reach, len + reach, corner.x), corner.y * reach);
    bool dashed = pen.y > 0.0 && pen.y < 1000.0;
    local = vec3(vec2(place.x - len * 0.5, place.y) * pixelRatio, dashed ? (place.x + pen.z) / (2.0 * pen.y) + 0.25 : 0.5);
    shape = vec4(len * 0.5, radius, pen.y > 0.0 ? 0.0 : radius, dashed ? 2.0 * pen.y : 1000.0) * pixelRatio;
    paint = color;
    gl_Position = vec4((start + along * place.x + vec2(-along.y, along.x) * place.y) / stageSize * 2.0, 0.0, 1.0);
})";
}

// A software renderer pays for every line here at every pixel, so the vertex shader prepares all it can.
QByteArray stageFragmentShader() {
    return R"(#version 150 core
noperspective in vec3 local;
flat in vec4 paint;
flat in vec4 shape;
out vec4 result;

void main() {
    float beyond = abs(local.x) - shape.x;
    float outside = length(vec2(max(beyond, 0.0), local.y)) - shape.y;
    float offDash = (abs(fract(local.z) - 0.5) - 0.25) * shape.w;
    result = paint * clamp(0.5 - max(outside, max(beyond - shape.z, offDash)), 0.0, 1.0);
})";
}

} // namespace hitscope
