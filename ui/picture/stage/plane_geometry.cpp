#include "ui/picture/stage/plane_geometry.h"

#include "core/geometry/convex_hull.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace hitscope {

namespace {

inline double squaredDistance(QPointF from, QPointF to, QPointF point) {
    const QPointF run = to - from;
    const double squared = QPointF::dotProduct(run, run);
    const double along =
        squared > 0 ? std::clamp(QPointF::dotProduct(point - from, run) / squared, 0.0, 1.0) : 0;
    const QPointF offset = point - (from + run * along);
    return QPointF::dotProduct(offset, offset);
}

} // namespace

QPointF unitOr(QPointF vector, QPointF fallback) {
    const double size = std::hypot(vector.x(), vector.y());
    return size > 1e-6 ? vector / size : fallback;
}

double distanceTo(const QLineF& line, QPointF point) {
    return std::sqrt(squaredDistance(line.p1(), line.p2(), point));
}

double distanceOutside(const QPolygonF& outline, QPointF point) {
    if (outline.containsPoint(point, Qt::OddEvenFill)) {
        return 0;
    }
    double nearest = std::numeric_limits<double>::infinity();
    QPointF from = outline.empty() ? QPointF() : outline.back();
    for (const QPointF& to : outline) {
        nearest = std::min(nearest, squaredDistance(from, to, point));
        from = to;
    }
    return std::sqrt(nearest);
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
    QPointF from = outline.back();
    for (const QPointF& to : outline) {
        const QPointF outward(to.y() - from.y(), from.x() - to.x());
        const double reach =
            (std::abs(outward.x()) * rect.width() + std::abs(outward.y()) * rect.height()) / 2;
        if (QPointF::dotProduct(rect.center() - from, outward) > reach) {
            return false;
        }
        from = to;
    }
    return true;
}

QLineF lineFrom(const QRectF& rect, QPointF point) {
    return {
        {std::clamp(point.x(), rect.left(), rect.right()), std::clamp(point.y(), rect.top(), rect.bottom())},
        point};
}

} // namespace hitscope
