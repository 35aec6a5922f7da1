#pragma once

#include "core/geometry/ray.h"
#include "core/scene/camera.h"

#include <QMarginsF>
#include <QPolygonF>

#include <span>

class QMatrix4x4;
class QVector4D;

namespace hitscope {

/// Converts stage coordinates to the pixels of a picture, and back.
class Projection {
public:
    /// The room that the rails and their pills take around the stage.
    static constexpr QMarginsF railMargins{40, 42, 34, 52};

    Projection() = default;
    /// At zoom 1, `fitted` just fills the picture, less the margins. The camera must have angles.
    Projection(const Camera& camera, Up up, const Bounds& fitted, QSizeF size,
               const QMarginsF& margins = railMargins);

    QSizeF size() const { return m_size; }
    QPointF toScreen(const Vector& point) const;
    QPolygonF polygonOf(std::span<const Vector> points) const;
    /// The line of sight through a pixel. It starts in front of the scene.
    Ray rayThrough(QPointF pixel) const;
    /// The point at the same depth that is drawn `pixels` away.
    Vector shifted(const Vector& point, QPointF pixels) const;
    /// The unit vector from a point toward the viewer.
    Vector towardViewer(const Vector& point) const;
    /// The unit vectors that run right and down in the picture.
    std::array<Vector, 2> picturePlane() const { return {m_right, m_down}; }
    /// The viewer's distance from a point, which is infinite without perspective.
    double viewerDistance(const Vector& point) const;
    double pixelsPerUnit() const { return m_scale / m_radius; }
    /// How a camera's pan changes when the picture slides by `pixels`.
    Vector panFor(QPointF pixels) const;
    /// The axis's direction in the picture as a unit vector, or nothing if it points at the viewer.
    std::optional<QPointF> directionOf(Axis axis) const;
    /// A quick, loose bounding rectangle of the box in the picture, or nothing if the box reaches the viewer.
    std::optional<QRectF> roughOutlineOf(const Bounds& bounds) const;

    /// The outline of a box in the picture.
    QPolygonF outlineOf(const Bounds& bounds) const;

    /// Converts a point to the coordinates that `clipMatrix` takes, which are small enough for GPU floats.
    Vector normalized(const Vector& point) const { return (point - m_center) * (1 / m_radius); }
    QMatrix4x4 clipMatrix() const;
    /// In normalized coordinates, the direction from a point p toward the viewer is xyz − w × p.
    QVector4D viewer() const;

    bool operator==(const Projection&) const = default;

private:
    double depthDivisor(const Vector& point) const;

    QSizeF m_size;
    Vector m_center;
    double m_radius = 1;
    Vector m_right;
    Vector m_down;
    Vector m_toward;
    /// One over the viewer's distance in radii; 0 without perspective.
    double m_convergence = 0;
    /// Pixels per radius.
    double m_scale = 1;
    QPointF m_offset;
};

} // namespace hitscope
