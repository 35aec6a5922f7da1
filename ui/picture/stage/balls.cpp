#include "ui/picture/stage/balls.h"

#include "core/rules/shapes/convex.h"

#include <algorithm>
#include <numbers>

namespace hitscope {

std::vector<Vector> circleIn(const std::array<Vector, 2>& plane, const Vector& center, double radius,
                             int steps) {
    std::vector<Vector> points;
    for (int step = 0; step <= steps; ++step) {
        const double angle = 2 * std::numbers::pi * step / steps;
        points.push_back(center + (plane[0] * std::cos(angle) + plane[1] * std::sin(angle)) * radius);
    }
    return points;
}

Vector flatNormal(AxisSet drawn) {
    return unitVector(*std::ranges::find_if(allAxes, [&](Axis axis) { return !drawn.contains(axis); }));
}

std::array<Vector, 2> planeAcross(const Vector& normal) {
    Vector u = cross(normal, unitVector(std::abs(normal[Axis::Y]) < 0.9 ? Axis::Y : Axis::X));
    u = u * (1 / length(u));
    return {u, cross(normal, u)};
}

std::vector<Vector> silhouette(const Projection& projection, AxisSet drawn, const Ball& ball, int steps) {
    if (drawn.size() < 3) {
        return circleIn(planeAcross(flatNormal(drawn)), ball.center, ball.radius, steps);
    }
    const Vector toward = projection.towardViewer(ball.center);
    const double sine = std::min(ball.radius / projection.viewerDistance(ball.center), 0.99);
    return circleIn(planeAcross(toward), ball.center + toward * (ball.radius * sine),
                    ball.radius * std::sqrt(1 - sine * sine), steps);
}

void addRing(StageBuilder& builder, const Ball& ball, const Vector& normal, const QColor& color) {
    const std::vector<Vector> points = circleIn(planeAcross(normal), ball.center, ball.radius);
    const auto dashAt = [&](const Vector& point) {
        return dot(point - ball.center, builder.projection().towardViewer(point)) < 0 ? 4.0 : 0.0;
    };
    Stroke run{{}, color, 1, dashAt(points.front())};
    for (const Vector& point : points) {
        run.points.push_back(point);
        if (dashAt(point) != run.dash) {
            builder.stage.shapes.emplace_back(run);
            run = {{point}, color, 1, dashAt(point)};
        }
    }
    builder.stage.shapes.emplace_back(run);
}

} // namespace hitscope
