#include "core/scene/glide.h"

#include "core/rules/shapes/shape_sweep.h"
#include "core/scene/box_edits.h"

#include <algorithm>

namespace hitscope {

namespace {

Decimal between(const Decimal& from, const Decimal& to, int step, int steps, const Rule& rule) {
    // Rounding to two more decimals than the ends have keeps the steps even and the numbers short.
    const int places = rule.isWholeNumber() ? 0 : std::max(from.decimals(), to.decimals()) + 2;
    const Decimal travelled = (to - from) * Decimal(step);
    const Decimal halfPlace = Decimal(std::int64_t{5} * travelled.sign(), -places - 1) * Decimal(steps);
    return from + (travelled + halfPlace).dividedBy(steps, places);
}

} // namespace

std::vector<Scene> glide(const Scene& scene, const Box& target, int count) {
    const Box& start = scene[Role::B].box;
    const Rule& rule = *scene.setup.rule;
    std::vector<Scene> scenes(static_cast<std::size_t>(count), scene);
    for (int step = 1; step < count; ++step) {
        Box& box = scenes[static_cast<std::size_t>(step)][Role::B].box;
        for (const Axis axis : start.axes().list()) {
            const Interval<Decimal> from = paperEnds(start, axis);
            const Interval<Decimal> to = paperEnds(target, axis);
            const Decimal corner = between(from.lo, to.lo, step, count - 1, rule);
            box = withEnds(box, axis,
                           {corner, corner + between(from.length(), to.length(), step, count - 1, rule)});
        }
        if (start.radius && target.radius) {
            box.radius =
                between(Decimal::paper(*start.radius), Decimal::paper(*target.radius), step, count - 1, rule)
                    .toDouble();
        }
    }
    Box& last = scenes.back()[Role::B].box;
    last = target;
    last.radius = target.radius ? target.radius : start.radius;
    return scenes;
}

std::vector<Scene> glideShape(const Scene& scene, const Geometry& target, int count) {
    if (!scene[Role::B].shape && std::holds_alternative<Box>(target)) {
        return glide(scene, std::get<Box>(target), count);
    }
    std::vector<Scene> scenes(static_cast<std::size_t>(count), scene);
    for (int step = 1; step < count; ++step) {
        scenes[static_cast<std::size_t>(step)][Role::B].setGeometry(
            geometryBetween(scene[Role::B].geometry(), target, static_cast<double>(step) / (count - 1)));
    }
    return scenes;
}

} // namespace hitscope
