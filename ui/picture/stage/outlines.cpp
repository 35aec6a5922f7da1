#include "ui/picture/stage/outlines.h"

#include "core/rules/shapes/convex.h"
#include "core/rules/shapes/proxies.h"
#include "ui/picture/stage/balls.h"

#include <algorithm>

namespace hitscope {
namespace {

/// The corners of one piece's core. An invalid polygon has no pieces, and gives all its vertices.
std::vector<Vector> coreCorners(const ShapeProxy<double>& proxy, std::size_t piece) {
    std::vector<Vector> corners;
    if (proxy.pieces) {
        std::ranges::transform((*proxy.pieces)[piece], std::back_inserter(corners),
                               [&](std::uint32_t index) { return (*proxy.vertices)[index]; });
    } else {
        corners = proxy.vertices ? *proxy.vertices : std::vector<Vector>(1);
    }
    for (Vector& corner : corners) {
        corner = corner + proxy.center;
    }
    for (std::size_t edge = 0; edge < proxy.halfEdgeCount; ++edge) {
        for (std::size_t index = 0, count = corners.size(); index < count; ++index) {
            corners.push_back(corners[index] + proxy.halfEdges[edge]);
            corners[index] = corners[index] - proxy.halfEdges[edge];
        }
    }
    return corners;
}

/// A box that has a volume, whose faces can be told apart.
class SolidBox {
public:
    static std::optional<SolidBox> of(const StageBuilder& builder, const ShapeProxy<double>& proxy) {
        const auto& edges = proxy.halfEdges;
        const double volume = dot(cross(edges[0], edges[1]), edges[2]);
        return std::abs(volume) > 1e-9 * norm(edges[0]) * norm(edges[1]) * norm(edges[2])
                   ? std::optional(SolidBox(builder.projection(), proxy))
                   : std::nullopt;
    }

    /// The half-edge that is `further` places after `own`.
    const Vector& edge(std::size_t own, std::size_t further = 0) const {
        return m_proxy.halfEdges[(own + further) % 3];
    }

    /// The outward unit normal of the face at the end of a half-edge, or with `side` −1 of the opposite face.
    Vector normal(std::size_t own, double side) const {
        const Vector across = cross(edge(own, 1), edge(own, 2));
        return across * std::copysign(1 / norm(across), side * dot(across, edge(own)));
    }

    bool isSeen(std::size_t own, double side) const {
        return dot(normal(own, side), m_projection.towardViewer(m_proxy.center + edge(own) * side)) > 1e-9;
    }

private:
    SolidBox(const Projection& projection, const ShapeProxy<double>& proxy)
        : m_projection(projection), m_proxy(proxy) {}

    const Projection& m_projection;
    const ShapeProxy<double>& m_proxy;
};

void outlineSolidBox(StageBuilder& builder, const SolidBox& box, const Vector& center, const ShapePen& pen) {
    for (std::size_t own = 0; own < 3; ++own) {
        for (const double first : {-1.0, 1.0}) {
            for (const double second : {-1.0, 1.0}) {
                const Vector middle = center + box.edge(own, 1) * first + box.edge(own, 2) * second;
                const bool hidden = !box.isSeen(own + 1, first) && !box.isSeen(own + 2, second);
                if (!hidden || pen.lines == ShapeLines::WithForm) {
                    builder.line(middle - box.edge(own), middle + box.edge(own), pen.color,
                                 hidden ? 1 : pen.width, hidden ? 4 : pen.dash);
                }
            }
        }
    }
}

/// Draws the centre or the segment that a round shape is grown from, and in 3D a ring at each end.
void addCore(StageBuilder& builder, const ShapeProxy<double>& proxy, const QColor& color) {
    const Vector& edge = proxy.halfEdges[0];
    const bool isLong = norm(edge) > 0;
    for (const double side : isLong ? std::vector{-1.0, 1.0} : std::vector{0.0}) {
        if (!builder.transform.isFlat()) {
            addRing(builder, {proxy.center + edge * side, proxy.radius},
                    isLong ? edge * (1 / norm(edge)) : unitVector(Axis::Y), color);
        }
        builder.dot(proxy.center + edge * side, color, 4);
    }
    if (isLong) {
        builder.line(proxy.center - edge, proxy.center + edge, withAlpha(color, 0.7), 1);
    }
}

} // namespace

std::vector<QPolygonF> pieceOutlines(const Projection& projection, AxisSet drawn, const PlacedShape& shape) {
    const ShapeProxy<double>& proxy = shape.proxy;
    // With this many steps a circle's chords stray less than a tenth of a pixel, up to a radius of 1,000.
    const int steps =
        4 *
        static_cast<int>(std::clamp(2.5 * std::sqrt(proxy.radius * projection.pixelsPerUnit()), 3.0, 64.0));
    std::vector<QPolygonF> outlines(proxy.pieceCount());
    for (std::size_t piece = 0; piece < outlines.size(); ++piece) {
        for (const Vector& corner : coreCorners(proxy, piece)) {
            outlines[piece] +=
                proxy.radius > 0
                    ? projection.polygonOf(silhouette(projection, drawn, {corner, proxy.radius}, steps))
                    : QPolygonF{{projection.toScreen(corner)}};
        }
        outlines[piece] = hullOrPoint(outlines[piece]);
    }
    return outlines;
}

void fillOutlines(StageBuilder& builder, const std::vector<QPolygonF>& outlines, const QColor& color) {
    Face area{{}, color};
    for (const QPolygonF& outline : outlines) {
        if (outline.size() > 2) {
            (area.corners.empty() ? area.corners : area.moreParts.emplace_back()) =
                builder.cornersAt(outline);
        }
    }
    if (!area.corners.empty()) {
        builder.stage.shapes.emplace_back(std::move(area));
    }
}

void fillShape(StageBuilder& builder, const OutlinedShape& outlined, const QColor& color) {
    const PlacedShape& shape = outlined.shape;
    const std::optional<SolidBox> box = SolidBox::of(builder, shape.proxy);
    if (!box) {
        return fillOutlines(builder, outlined.outlines, color);
    }
    for (std::size_t own = 0; own < 3; ++own) {
        for (const double side : {-1.0, 1.0}) {
            if (!box->isSeen(own, side)) {
                continue;
            }
            const Vector middle = shape.proxy.center + box->edge(own) * side;
            const Vector& u = box->edge(own, 1);
            const Vector& v = box->edge(own, 2);
            builder.face({middle - u - v, middle + u - v, middle + u + v, middle - u + v},
                         withAlpha(color, color.alphaF() * shadeOf(box->normal(own, side))));
        }
    }
}

void outlineShape(StageBuilder& builder, const OutlinedShape& outlined, const ShapePen& pen) {
    const PlacedShape& shape = outlined.shape;
    const ShapeProxy<double>& proxy = shape.proxy;
    const double pixels = builder.projection().pixelsPerUnit();
    if (const Bounds bounds = boundsOf(proxy); longestSide(bounds) * pixels < 4) {
        return builder.dot(centerOf(bounds), pen.color, 3 * pen.width + 2);
    }
    if (const std::optional<SolidBox> box = SolidBox::of(builder, proxy)) {
        return outlineSolidBox(builder, *box, proxy.center, pen);
    }
    if (pen.lines == ShapeLines::WithForm && proxy.radius * pixels > 8) {
        addCore(builder, proxy, pen.color);
    }
    Stroke border{{}, pen.color, pen.width, pen.dash};
    if (proxy.vertices) {
        border.points = coreCorners({.center = proxy.center, .vertices = proxy.vertices}, 0);
        if (shape.primitive == Primitive::Polygon) {
            border.points.push_back(border.points.front());
        }
    } else if (const QPolygonF& outline = outlined.outlines.front(); !outline.empty()) {
        border.points = builder.cornersAt(outline);
        // A segment's outline would run over itself, and fill the gaps between its own dashes.
        border.points.resize(outline.size() == 2 ? 2 : border.points.size());
    }
    builder.stage.shapes.emplace_back(std::move(border));
}

} // namespace hitscope
