#include "ui/picture/stage/opening_view.h"

#include "ui/picture/stage/projection.h"
#include "ui/picture/stage/shape_drawing.h"

#include <algorithm>

namespace hitscope {

namespace {

constexpr Angles usualAngles{-35, 22};
constexpr QSizeF trialSize{600, 600};
/// A gap of more pixels than this does not raise a view's score any further.
constexpr double plenty = 12;

} // namespace

Angles viewAlong(Axis axis) {
    return PerAxis<Angles>{{sideView, topView, frontView}}[axis];
}

Angles openingAngles(const Verdict& verdict, const StageTransform& transform) {
    for (const Axis axis : allAxes) {
        if (!transform.drawn.contains(axis)) {
            return viewAlong(axis);
        }
    }
    if (verdict.answer() != Answer::Miss) {
        return usualAngles;
    }
    const Placement placement = place(verdict, transform);
    Angles best = usualAngles;
    double bestScore = -std::numeric_limits<double>::infinity();
    for (const double pitch : {22.0, 15.0, 32.0, 9.0}) {
        for (const double yaw :
             {-35.0, -55.0, -25.0, -65.0, -17.0, -73.0, -10.0, -80.0, 35.0, 55.0, 20.0, 70.0}) {
            const Projection projection({.angles = Angles{yaw, pitch}}, transform.up, transform.room,
                                        trialSize);
            const double light = drawingOf(verdict).clearance(projection, placement);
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
