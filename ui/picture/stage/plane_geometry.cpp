#include "ui/picture/stage/plane_geometry.h"

#include "core/geometry/convex_hull.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace hitscope {

QPointF unitOr(QPointF vector, QPointF fallback) {
    const double size = std::hypot(vector.x(), vector.y());
    return size > 1e-6 ? vector / size : fallback;
}

double distanceTo(const QLineF& line, QPointF point) {
    const QPointF run = line.p2() - line.p1();
    const double squared = QPointF::dotProduct(run, run);
    const double along =
        squared > 0 ? std::clamp(QPointF::dotProduct(point - line.p1(), run) / squared, 0.0, 1.0) : 0;
    const QPointF offset = point - line.pointAt(along);
    return std::sqrt(QPointF::dotProduct(offset, offset));
}

double distanceOutside(const QPolygonF& outline, QPointF point) {
    double nearest =
        outline.containsPoint(point, Qt::OddEvenFill) ? 0 : std::numeric_limits<double>::infinity();
    for (qsizetype index = 0; nearest > 0 && index < outline.size(); ++index) {
        nearest = std::min(nearest,
                           distanceTo(QLineF(outline[index], outline[(index + 1) % outline.size()]), point));
    }
    return nearest;
}

QPointF middleOf(const QPolygonF& outline) {
    return std::accumulate(outline.begin(), outline.end(), QPointF()) /
           static_cast<double>(std::max<qsizetype>(outline.size(), 1));
}

QPolygonF convexHull(QPolygonF points) {
    return convexHullOf(std::move(points), [](QPointF point) { return std::pair(point.x(), point.y()); });
}

QPolygonF hullOrPoint(const QPolygonF& points) {
    const QPolygonF hull = convexHull(points);
    return hull.empty() ? QPolygonF(points.mid(0, 1)) : hull;
}

QPolygonF hullOfPieces(const std::vector<QPolygonF>& pieces) {
    QPolygonF all;
    for (const QPolygonF& piece : pieces) {
        all += piece;
    }
    return hullOrPoint(all);
}

double breadthOf(const QPolygonF& outline) {
    double area = 0;
    double border = 0;
    for (qsizetype index = 0; index < outline.size(); ++index) {
        const QPointF from = outline[index] - outline.front();
        const QPointF to = outline[(index + 1) % outline.size()] - outline.front();
        area += from.x() * to.y() - from.y() * to.x();
        border += QLineF(from, to).length();
    }
    return border > 0 ? 2 * std::abs(area) / border : 0;
}

bool crosses(const QLineF& line, const QLineF& another) {
    return line.intersects(another, nullptr) == QLineF::BoundedIntersection;
}

bool crosses(const QLineF& line, const QRectF& rect) {
    if (std::max(line.x1(), line.x2()) < rect.left() || std::min(line.x1(), line.x2()) > rect.right() ||
        std::max(line.y1(), line.y2()) < rect.top() || std::min(line.y1(), line.y2()) > rect.bottom()) {
        return false;
    }
    return rect.contains(line.p1()) || crosses(line, QLineF(rect.topLeft(), rect.bottomRight())) ||
           crosses(line, QLineF(rect.bottomLeft(), rect.topRight()));
}

bool covers(const QRectF& rect, const ConvexOutline& convex) {
    const auto& [outline, bounds] = convex;
    if (!rect.intersects(bounds)) {
        return false;
    }
    for (qsizetype index = 0; index < outline.size(); ++index) {
        const QPointF edge = outline[(index + 1) % outline.size()] - outline[index];
        const QPointF outward(edge.y(), -edge.x());
        const double reach =
            (std::abs(outward.x()) * rect.width() + std::abs(outward.y()) * rect.height()) / 2;
        if (QPointF::dotProduct(rect.center() - outline[index], outward) > reach) {
            return false;
        }
    }
    return true;
}

QLineF lineFrom(const QRectF& rect, QPointF point) {
    return {
        {std::clamp(point.x(), rect.left(), rect.right()), std::clamp(point.y(), rect.top(), rect.bottom())},
        point};
}

} // namespace hitscope
