#include "ui/window/view/handle_drag.h"

#include "core/rules/shapes/convex.h"
#include "core/scene/shape_edits.h"
#include "ui/window/view/picking.h"

#include <QtMath>

namespace hitscope {

namespace {

/// Where the line of sight through a pixel meets a plane, measured from the point `anchor` of that plane.
Vector offsetInPlane(const Projection& projection, const Vector& anchor, const Vector& normal,
                     QPointF pixel) {
    const Ray ray = projection.rayThrough(pixel);
    const Vector start = ray.origin - anchor;
    // A line that runs along the plane, or away beyond its horizon, is taken to meet it far off.
    const double front = dot(projection.towardViewer(anchor), normal) < 0 ? -1 : 1;
    const double approach = std::max(-front * dot(ray.direction, normal), 0.05);
    return start + ray.direction * (front * dot(start, normal) / approach);
}

/// The drag along the handle's own direction, as that runs in the picture.
Drag outwardDrag(const Handle& handle, const PointerDrag& pointer) {
    const Projection& projection = pointer.projection;
    const double step = 1 / (projection.pixelsPerUnit() * length(handle.direction));
    const QPointF run =
        (projection.toScreen(handle.anchor + handle.direction * step) - projection.toScreen(handle.anchor)) /
        step;
    const double squared = QPointF::dotProduct(run, run);
    return {handle.axis, handle.face,
            QPointF::dotProduct(pointer.to - pointer.from, run) / squared * pointer.unit,
            step * pointer.unit};
}

} // namespace

Geometry draggedByHandle(const Geometry& shape, const Handle& handle, const PointerDrag& pointer,
                         const Geometry& neighbour, const Rule& rule) {
    const Projection& projection = pointer.projection;
    const double perPixel = pointer.unit / projection.pixelsPerUnit();
    const auto inPlane = [&](const Vector& normal, QPointF pixel) {
        return offsetInPlane(projection, handle.anchor, normal, pixel);
    };
    switch (handle.kind) {
    case Handle::Kind::Slide: {
        const double distance = coordinateUnder(projection, handle.anchor, handle.axis, pointer.to) -
                                coordinateUnder(projection, handle.anchor, handle.axis, pointer.from);
        return draggedShape(shape, {handle.axis, handle.face, distance * pointer.unit, perPixel}, neighbour,
                            rule);
    }
    case Handle::Kind::Size:
        return draggedSize(std::get<TurnedBox>(shape), outwardDrag(handle, pointer), rule);
    case Handle::Kind::Radius:
        return draggedRadius(shape, outwardDrag(handle, pointer), rule);
    case Handle::Kind::Turn: {
        const Vector start = inPlane(handle.direction, pointer.from);
        const Vector end = inPlane(handle.direction, pointer.to);
        return draggedAngle(
            std::get<TurnedBox>(shape), handle.axis,
            qRadiansToDegrees(std::atan2(dot(cross(start, end), handle.direction), dot(start, end))));
    }
    case Handle::Kind::Point: {
        const Vector normal = unitVector(handle.axis);
        const Vector moved = (inPlane(normal, pointer.to) - inPlane(normal, pointer.from)) * pointer.unit;
        const auto [u, v] = axesAcross(handle.axis);
        return draggedPoint(shape, handle.point, {{u, {}, moved[u], perPixel}, {v, {}, moved[v], perPixel}},
                            rule);
    }
    }
    return shape;
}

} // namespace hitscope
