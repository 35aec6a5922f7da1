#include "ui/picture/stage/opening_view.h"

#include "ui/picture/stage/projection.h"

#include <algorithm>

namespace hitscope {

namespace {

constexpr Angles usualAngles{-35, 22};
constexpr QSizeF trialSize{600, 600};
/// Pixels of daylight beyond which a view gets no better.
constexpr double plenty = 12;

/// The widest strip of the picture that separates the boxes. Negative when they overlap in it.
double daylight(const Projection& projection, const Placement& placement, Shape shape) {
    const Bounds& a = *placement.boxes[Role::A];
    const Bounds& b = *placement.boxes[Role::B];
    if (shape == Shape::Sphere) {
        const QPointF apart = projection.toScreen(centerOf(b)) - projection.toScreen(centerOf(a));
        return std::hypot(apart.x(), apart.y()) -
               (longestSide(a) + longestSide(b)) / 2 * projection.pixelsPerUnit();
    }
    double widest = -trialSize.width();
    for (const Axis axis : allAxes) {
        const QPointF along = projection.directionOf(axis).value_or(QPointF(1, 0));
        const auto shadowOf = [&](const Bounds& bounds) {
            std::array<double, 8> across{};
            std::ranges::transform(cornersOf(bounds), across.begin(), [&](const Vector& corner) {
                return QPointF::dotProduct(projection.toScreen(corner), {-along.y(), along.x()});
            });
            return Interval<double>{std::ranges::min(across), std::ranges::max(across)};
        };
        widest = std::max(widest, -intersection(shadowOf(a), shadowOf(b)).length());
    }
    return widest;
}

} // namespace

Angles viewAlong(Axis axis) {
    return PerAxis<Angles>{{sideView, topView, frontView}}[axis];
}

Angles openingAngles(const Verdict& verdict, const Frame& frame) {
    for (const Axis axis : allAxes) {
        if (!frame.drawn.contains(axis)) {
            return viewAlong(axis);
        }
    }
    if (verdict.outcome != Outcome::Miss) {
        return usualAngles;
    }
    const Placement placement = place(verdict, frame);
    Angles best = usualAngles;
    double bestScore = -std::numeric_limits<double>::infinity();
    for (const double pitch : {22.0, 15.0, 32.0, 9.0}) {
        for (const double yaw :
             {-35.0, -55.0, -25.0, -65.0, -17.0, -73.0, -10.0, -80.0, 35.0, 55.0, 20.0, 70.0}) {
            const Projection projection({.angles = Angles{yaw, pitch}}, frame.up, frame.room, trialSize);
            const double light = daylight(projection, placement, verdict.setup.shape);
            // Negative yaws make x and z grow to the right, as on the number lines.
            const double oddness = std::abs(std::abs(yaw) - 44) * 0.2 +
                                   std::abs(pitch - usualAngles.pitch) * 0.3 + (yaw > 0 ? 6 : 0);
            const double score = (light > 0 ? 10 + std::min(light, plenty) : light * 0.4) - oddness;
            if (score > bestScore) {
                bestScore = score;
                best = {yaw, pitch};
            }
        }
    }
    return best;
}

} // namespace hitscope
