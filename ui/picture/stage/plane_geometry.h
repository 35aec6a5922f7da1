#pragma once

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

#include <vector>

// Geometry in the plane of a picture, in pixels.

namespace hitscope {

/// The vector at length 1, or `fallback` if it is too short to have a direction.
QPointF unitOr(QPointF vector, QPointF fallback);
inline QPointF perpendicular(QPointF vector) {
    return {-vector.y(), vector.x()};
}

double distanceTo(const QLineF& line, QPointF point);
/// Returns 0 for a point inside the outline.
double distanceOutside(const QPolygonF& outline, QPointF point);
/// The shortest line from a rectangle to a point.
QLineF lineFrom(const QRectF& rect, QPointF point);

/// The mean of the corners, which lies inside a convex outline.
QPointF middleOf(const QPolygonF& outline);
/// How thick an outline is at its thinnest, roughly.
double breadthOf(const QPolygonF& outline);

QPolygonF convexHull(QPolygonF points);
/// The convex hull of the points. Unlike convexHull, it keeps a single point.
QPolygonF hullOrPoint(const QPolygonF& points);
/// The hullOrPoint of all their corners.
QPolygonF hullOfPieces(const std::vector<QPolygonF>& pieces);

bool crosses(const QLineF& line, const QLineF& another);
/// Whether a line runs through a rectangle, and does not merely clip a corner.
bool crosses(const QLineF& line, const QRectF& rect);

/// An outline from convexHull, with its bounds kept for repeated tests.
struct ConvexOutline {
    QPolygonF outline;
    QRectF bounds = outline.boundingRect() + QMarginsF(1, 1, 1, 1);
};

/// Whether the rectangle overlaps the outline, by the separating-axis test.
bool covers(const QRectF& rect, const ConvexOutline& convex);

} // namespace hitscope
