#include "ui/picture/stage/projection.h"

#include "ui/picture/stage/plane_geometry.h"

#include <QMatrix4x4>
#include <QtMath>

#include <algorithm>
#include <limits>

namespace hitscope {

namespace {

constexpr double viewerRadii = 3.2;

/// What is all but at the viewer, or behind, is drawn no larger than this allows.
inline double divisorAt(double nearness) {
    return std::max(0.05, 1 - nearness);
}

} // namespace

Projection::Projection(const Camera& camera, Up up, const Bounds& fitted, QSizeF size,
                       const QMarginsF& margins)
    : m_size(size), m_center(centerOf(fitted)), m_radius(length(sizeOf(fitted)) / 2),
      m_convergence(camera.lens == Lens::Perspective ? 1 / viewerRadii : 0) {
    const double yaw = qDegreesToRadians(camera.angles->yaw);
    const double pitch = qDegreesToRadians(camera.angles->pitch);
    const double upSign = up == Up::Y ? 1 : -1;
    m_right = {{std::cos(yaw), 0, -std::sin(yaw)}};
    m_down = {{std::sin(yaw) * std::sin(pitch), -upSign * std::cos(pitch), std::cos(yaw) * std::sin(pitch)}};
    m_toward = {{std::sin(yaw) * std::cos(pitch), upSign * std::sin(pitch), std::cos(yaw) * std::cos(pitch)}};

    const QRectF content = outlineOf(fitted).boundingRect();
    const QRectF free =
        QRectF(QPointF(), size)
            .marginsRemoved(margins * std::min(1.0, std::min(size.width(), size.height()) / 200));
    m_scale = camera.zoom * std::max(1.0, std::min(free.width() / std::max(content.width(), 0.1),
                                                   free.height() / std::max(content.height(), 0.1)));
    const QPointF pan = QPointF(dot(camera.pan, m_right), dot(camera.pan, m_down)) * 2;
    m_offset = free.center() - (content.center() + pan) * m_scale;
}

double Projection::depthDivisor(const Vector& point) const {
    return divisorAt(m_convergence * dot(normalized(point), m_toward));
}

QPointF Projection::toScreen(const Vector& point) const {
    const Vector local = normalized(point);
    return m_offset + QPointF(dot(local, m_right), dot(local, m_down)) *
                          (m_scale / divisorAt(m_convergence * dot(local, m_toward)));
}

Vector Projection::shifted(const Vector& point, QPointF pixels) const {
    return point + (m_right * pixels.x() + m_down * pixels.y()) * (depthDivisor(point) / pixelsPerUnit());
}

Vector Projection::towardViewer(const Vector& point) const {
    const Vector direction = m_toward - normalized(point) * m_convergence;
    return direction * (1 / length(direction));
}

double Projection::viewerDistance(const Vector& point) const {
    return m_convergence > 0 ? length(m_toward * viewerRadii - normalized(point)) * m_radius
                             : std::numeric_limits<double>::infinity();
}

Ray Projection::rayThrough(QPointF pixel) const {
    const Vector inPlane = shifted(m_center, pixel - m_offset);
    const Vector back = towardViewer(inPlane);
    return {inPlane + back * (2 * m_radius), back * -1};
}

Vector Projection::panFor(QPointF pixels) const {
    return (m_right * pixels.x() + m_down * pixels.y()) * (-0.5 / m_scale);
}

std::optional<QPointF> Projection::directionOf(Axis axis) const {
    const double visible = std::hypot(m_right[axis], m_down[axis]);
    return visible < 0.12 ? std::nullopt : std::optional(QPointF(m_right[axis], m_down[axis]) / visible);
}

QPolygonF Projection::polygonOf(std::span<const Vector> points) const {
    QPolygonF polygon(std::ssize(points));
    std::ranges::transform(points, polygon.begin(), [this](const Vector& point) { return toScreen(point); });
    return polygon;
}

QPolygonF Projection::outlineOf(const Bounds& bounds) const {
    return convexHull(polygonOf(cornersOf(bounds)));
}

std::optional<QRectF> Projection::roughOutlineOf(const Bounds& bounds) const {
    const Vector center = normalized(centerOf(bounds));
    const Vector reach = sizeOf(bounds) * (0.5 / m_radius);
    const auto rangeAlong = [&](const Vector& direction) {
        double extent = 0;
        for (const Axis axis : allAxes) {
            extent += std::abs(direction[axis]) * reach[axis];
        }
        return endsOf(Form::CenterHalf, dot(center, direction), extent);
    };
    const Interval<double> depth = rangeAlong(m_toward * m_convergence);
    if (depth.hi > 0.9) {
        return std::nullopt;
    }
    const auto inPixels = [&](const Interval<double>& range) {
        const auto at = [&](double nearness) {
            const double scale = m_scale / (1 - nearness);
            return Interval<double>{range.lo * scale, range.hi * scale};
        };
        return hull(at(depth.lo), at(depth.hi));
    };
    const Interval<double> across = inPixels(rangeAlong(m_right));
    const Interval<double> down = inPixels(rangeAlong(m_down));
    return QRectF(m_offset.x() + across.lo, m_offset.y() + down.lo, across.length(), down.length());
}

QVector4D Projection::viewer() const {
    return {static_cast<float>(m_toward[Axis::X]), static_cast<float>(m_toward[Axis::Y]),
            static_cast<float>(m_toward[Axis::Z]), static_cast<float>(m_convergence)};
}

QMatrix4x4 Projection::clipMatrix() const {
    const auto row = [](const Vector& linear, double constant) {
        return QVector4D(static_cast<float>(linear[Axis::X]), static_cast<float>(linear[Axis::Y]),
                         static_cast<float>(linear[Axis::Z]), static_cast<float>(constant));
    };
    const Vector depth = m_toward * -m_convergence;
    const QPointF middle(2 * m_offset.x() / m_size.width() - 1, 1 - 2 * m_offset.y() / m_size.height());
    QMatrix4x4 matrix;
    matrix.setRow(0, row(m_right * (2 * m_scale / m_size.width()) + depth * middle.x(), middle.x()));
    matrix.setRow(1, row(m_down * (-2 * m_scale / m_size.height()) + depth * middle.y(), middle.y()));
    matrix.setRow(2, {});
    matrix.setRow(3, row(depth, 1));
    return matrix;
}

} // namespace hitscope
