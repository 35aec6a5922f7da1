#include "ui/picture/stage/sketch.h"

namespace hitscope {

void addHandles(Sketch& sketch, Role role) {
    constexpr Interval<double> arrowPixels{13, 50};
    if (!sketch.stage.placement.boxes[role]) {
        return;
    }
    const Projection& projection = sketch.projection();
    const Bounds& box = sketch.box(role);
    const QColor color = sketch.theme.ink(role);
    for (const Axis axis : sketch.verdict.tested.list()) {
        const auto direction = projection.directionOf(axis);
        if (!direction) {
            continue;
        }
        const auto faceCenter = [&](End end) { return withCoordinate(centerOf(box), axis, box[axis][end]); };
        const Vector tail = projection.shifted(faceCenter(End::High), *direction * arrowPixels.lo);
        const Vector tip = projection.shifted(faceCenter(End::High), *direction * arrowPixels.hi);
        sketch.line(tail, projection.shifted(tip, *direction * -8), color, 3.5);
        sketch.arrowHead(tip, *direction, 14, color);
        sketch.stage.handles.push_back({axis,
                                        std::nullopt,
                                        faceCenter(End::High),
                                        {projection.toScreen(tail), projection.toScreen(tip)}});
        sketch.keepClear(projection.toScreen(tail), projection.toScreen(tip), 12);
        for (const End end :
             sketch.findings.hasFacesToDrag(role) ? std::vector{End::High, End::Low} : std::vector<End>()) {
            const QPointF knob = projection.toScreen(faceCenter(end));
            sketch.dot(faceCenter(end), color, 11);
            sketch.dot(faceCenter(end), sketch.theme.panel, 6);
            sketch.stage.handles.push_back({axis, end, faceCenter(end), {knob, knob}});
        }
    }
}

} // namespace hitscope
