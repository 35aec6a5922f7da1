#include "ui/view3d/qt3d/stage_material.h"

#include "ui/picture/stage/stage.h"

#include <algorithm>
#include <span>

namespace hitscope {

namespace {

std::array<float, 4> premultiplied(const QColor& color) {
    return {color.redF() * color.alphaF(), color.greenF() * color.alphaF(), color.blueF() * color.alphaF(),
            color.alphaF()};
}

/// A software renderer pays for every triangle, so curves keep only the points that show at this pixel ratio.
class Tessellator {
public:
    Tessellator(const Projection& projection, double pixelRatio, const QRectF& part)
        : m_projection(projection), m_flatness(0.25 / pixelRatio), m_part(part) {}

    void operator()(const Face& face) {
        addConvex(face.corners, face.color);
        for (const std::vector<Vector>& part : face.moreParts) {
            addConvex(part, face.color);
        }
    }

    void operator()(const Stroke& stroke) {
        constexpr std::array<std::array<float, 2>, 6> quad{
            {{0, -1}, {1, -1}, {1, 1}, {0, -1}, {1, 1}, {0, 1}}};
        const std::vector<Point> points = flattened(stroke.points);
        const std::array<float, 4> color = premultiplied(stroke.color);
        double travelled = 0;
        for (std::size_t index = 1; index < points.size(); ++index) {
            const Point& from = points[index - 1];
            const Point& to = points[index];
            if (shows(QRectF(from.onScreen, to.onScreen).normalized(), stroke.width)) {
                for (const auto& corner : quad) {
                    vertices.push_back({from.place, to.place, color, corner,
                                        narrowed({{stroke.width, stroke.dash, travelled}})});
                }
            }
            travelled += QLineF(from.onScreen, to.onScreen).length();
        }
    }

    std::vector<StageVertex> vertices;

private:
    struct Point {
        std::array<float, 3> place;
        QPointF onScreen;
    };

    bool shows(const QRectF& extent, double penWidth) const {
        return m_part.intersects(extent + (QMarginsF() + penWidth + 2));
    }

    /// Whether the chord between the ends of `run` passes close to every point of it.
    bool isFlat(std::span<const QPointF> run) const {
        return std::ranges::all_of(run.subspan(1, run.size() - 2), [&](QPointF point) {
            return distanceTo({run.front(), run.back()}, point) <= m_flatness;
        });
    }

    std::vector<Point> flattened(const std::vector<Vector>& points) const {
        constexpr std::size_t longestRun = 8;
        const QPolygonF onScreen = m_projection.polygonOf(points);
        const std::span<const QPointF> all(onScreen.constData(), points.size());
        std::vector<Point> kept;
        for (std::size_t index = 0, start = 0; index < points.size(); ++index) {
            if (index == 0 || index + 1 == points.size() || index - start == longestRun ||
                !isFlat(all.subspan(start, index + 2 - start))) {
                kept.push_back({narrowed(m_projection.normalized(points[index])), all[index]});
                start = index;
            }
        }
        return kept;
    }

    /// Cuts off every second corner until none is left. A fan's long slivers would be slower to fill.
    void addConvex(const std::vector<Vector>& corners, const QColor& fill) {
        const std::vector<Point> points = flattened(corners);
        const std::array<float, 4> color = premultiplied(fill);
        for (std::size_t stride = 1; 2 * stride < points.size(); stride *= 2) {
            for (std::size_t first = 0; first + stride < points.size(); first += 2 * stride) {
                const std::size_t last = first + 2 * stride < points.size() ? first + 2 * stride : 0;
                for (const std::size_t corner : {first, first + stride, last}) {
                    vertices.push_back(
                        {points[corner].place, points[corner].place, color, {0, 0}, {0, 0, 0}});
                }
            }
        }
    }

    const Projection& m_projection;
    /// How far a chord may stray from its curve, in pixels of the stage.
    double m_flatness;
    QRectF m_part;
};

} // namespace

QByteArray stageVertices(const Stage& stage, double pixelRatio, const QRectF& part) {
    Tessellator tessellator(stage.projection, pixelRatio, part);
    for (const auto& shape : stage.shapes) {
        std::visit(tessellator, shape);
    }
    return bytesOf(tessellator.vertices);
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
