#include "ui/picture/stage/builder.h"

namespace hitscope {

void addHandles(StageBuilder& builder, Role role) {
    constexpr Interval<double> arrowPixels{13, 50};
    if (!builder.stage.placement.boxes[role]) {
        return;
    }
    const Projection& projection = builder.projection();
    const Bounds& box = builder.box(role);
    const QColor color = builder.theme.ink(role);
    for (const Axis axis : builder.verdict.tested.list()) {
        const auto direction = projection.directionOf(axis);
        if (!direction) {
            continue;
        }
        const auto faceCenter = [&](End end) { return withCoordinate(centerOf(box), axis, box[axis][end]); };
        const Vector tail = projection.shifted(faceCenter(End::High), *direction * arrowPixels.lo);
        const Vector tip = projection.shifted(faceCenter(End::High), *direction * arrowPixels.hi);
        builder.line(tail, projection.shifted(tip, *direction * -8), color, 3.5);
        builder.arrowHead(tip, *direction, 14, color);
        builder.stage.handles.push_back({axis,
                                         std::nullopt,
                                         faceCenter(End::High),
                                         {projection.toScreen(tail), projection.toScreen(tip)}});
        builder.keepClear(projection.toScreen(tail), projection.toScreen(tip), 12);
        for (const End end :
             builder.report.hasFacesToDrag(role) ? std::vector{End::High, End::Low} : std::vector<End>()) {
            const QPointF knob = projection.toScreen(faceCenter(end));
            builder.dot(faceCenter(end), color, 11);
            builder.dot(faceCenter(end), builder.theme.panel, 6);
            builder.stage.handles.push_back({axis, end, faceCenter(end), {knob, knob}});
        }
    }
}

} // namespace hitscope
