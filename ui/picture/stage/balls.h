#pragma once

#include "ui/picture/stage/builder.h"

namespace hitscope {

// These functions draw what is round, for spheres and capsules alike.

struct Ball {
    Vector center;
    double radius = 0;

    bool holds(const Vector& point) const { return length(point - center) <= radius * (1 + 1e-9); }
};

/// The axis that a flat stage lacks, as a unit vector.
Vector flatNormal(AxisSet drawn);

/// Two unit vectors that are perpendicular to each other and to the unit vector `normal`.
std::array<Vector, 2> planeAcross(const Vector& normal);

/// The outline that the viewer sees: a circle's rim, or the ring where lines of sight graze a sphere.
std::vector<Vector> silhouette(const Projection& projection, AxisSet drawn, const Ball& ball,
                               int steps = circleSteps);

/// Draws the ball's great circle about the unit vector `normal`, thin, and dashed where it runs behind.
void addRing(StageBuilder& builder, const Ball& ball, const Vector& normal, const QColor& color);

} // namespace hitscope
