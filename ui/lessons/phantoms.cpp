#include "ui/lessons/phantoms.h"

#include "core/formats/translation.h"
#include "core/scene/pair_report.h"
#include "ui/lessons/quantities.h"
#include "ui/text/names.h"
#include "ui/text/numbers.h"

namespace hitscope {

namespace {

Bounds sceneBounds(const Verdict& verdict, Role role) {
    Bounds bounds;
    for (const Axis axis : verdict.tested.list()) {
        bounds[axis] = {verdict.endsOn(axis, role).lo.toDouble(), verdict.endsOn(axis, role).hi.toDouble()};
    }
    return bounds;
}

std::vector<Bounds> cornerDots(const Bounds& bounds, AxisSet axes) {
    std::vector<Bounds> corners{bounds};
    for (const Axis axis : axes.list()) {
        for (Bounds corner : std::exchange(corners, {})) {
            for (const End end : {End::Low, End::High}) {
                corner[axis] = {bounds[axis][end], bounds[axis][end]};
                corners.push_back(corner);
            }
        }
    }
    return corners;
}

/// Rounding is too small to draw, so the label gives the rounded ends.
QString endsInFloat32(Scene scene, Role role, Axis axis) {
    scene.setup.rule = findRule("float32");
    const Verdict verdict = examine(scene).verdict;
    return !verdict.isJudged() ? QString()
                               : Text::tr("float32: %1 to %2")
                                     .arg(fullNumber(verdict.endsOn(axis, role).lo),
                                          fullNumber(verdict.endsOn(axis, role).hi));
}

} // namespace

std::vector<Sketch::Phantom> phantomsOf(Guide guide, const Scene& scene) {
    const Verdict verdict = examine(scene).verdict;
    if (!verdict.isJudged() || (guide == Guide::Push && !(verdict.move && verdict.overlaps()))) {
        return {};
    }
    const Bounds a = sceneBounds(verdict, Role::A);
    Bounds b = sceneBounds(verdict, Role::B);
    for (const Axis axis : verdict.tested.list()) {
        const double nearest = nearestToCenter(a[axis], b[axis]);
        const double move = verdict.move ? (*verdict.move)[axis].toDouble() : 0;
        b[axis] = guide == Guide::Push ? Interval<double>{b[axis].lo + move, b[axis].hi + move}
                                       : Interval<double>{nearest, nearest};
    }
    return {guide == Guide::Push ? Sketch::Phantom{Role::B, {b}, Text::tr("pushed out")}
                                 : Sketch::Phantom{Role::A, {b}, Text::tr("nearest point")}};
}

std::vector<Sketch::Phantom> phantomsOf(Bug bug, const Scene& scene) {
    const Verdict verdict = examine(scene).verdict;
    const std::vector<Axis> axes = verdict.tested.list();
    PerRole<Bounds> boxes{{sceneBounds(verdict, Role::A), sceneBounds(verdict, Role::B)}};
    // A box that has no end is drawn to a little beyond both boxes.
    Bounds everywhere = hull(boxes[Role::A], boxes[Role::B]);
    for (const Axis axis : axes) {
        everywhere[axis] =
            endsOf(Form::CenterSize, everywhere[axis].center(), 1.3 * everywhere[axis].length());
    }
    const auto seen = [](Role role, std::vector<Bounds> parts) {
        return Sketch::Phantom{role, std::move(parts), Text::tr("the bug's %1").arg(nameOf(role))};
    };
    switch (bug) {
    case Bug::OrForAnd: {
        std::vector<Bounds> strips(axes.size(), everywhere);
        for (std::size_t index = 0; index < axes.size(); ++index) {
            strips[index][axes[index]] = boxes[Role::A][axes[index]];
        }
        return {seen(Role::A, strips)};
    }
    case Bug::CornersOnly:
        return {{Role::A, cornerDots(boxes[Role::A], verdict.tested), {}},
                {Role::B, cornerDots(boxes[Role::B], verdict.tested), Text::tr("the bug sees only corners")}};
    case Bug::ForgottenAxis:
        boxes[Role::A][axes.back()] = everywhere[axes.back()];
        return {seen(Role::A, {boxes[Role::A]})};
    case Bug::NoAbsoluteValue:
        std::ranges::for_each(axes, [&](Axis axis) { boxes[Role::A][axis].lo = everywhere[axis].lo; });
        return {seen(Role::A, {boxes[Role::A]})};
    case Bug::HalfForSize:
    case Bug::CenterForCorner:
        for (Bounds& box : boxes.values) {
            std::ranges::for_each(axes, [&](Axis axis) { box[axis] = misreadEnds(bug, box[axis]); });
        }
        return {seen(Role::A, {boxes[Role::A]}), seen(Role::B, {boxes[Role::B]})};
    case Bug::FloatRounding:
        return {{Role::A, {boxes[Role::A]}, endsInFloat32(scene, Role::A, axes.front())},
                {Role::B, {boxes[Role::B]}, endsInFloat32(scene, Role::B, axes.front())}};
    case Bug::OtherTouch:
        break;
    }
    return {};
}

} // namespace hitscope
