#include "ui/picture/stage/builder.h"

namespace hitscope {

void addBall(StageBuilder& builder, Role role) {
    if (!builder.stage.placement.boxes[role] || builder.report.shapes[role] ||
        builder.verdict.shape() != Shape::Box || builder.transform.drawn != AxisSet::xy()) {
        return;
    }
    const Bounds& box = builder.box(role);
    const std::array across{unitVector(Axis::X) * (box[Axis::X].length() / 2),
                            unitVector(Axis::Y) * (box[Axis::Y].length() / 2)};
    const std::vector<Vector> outline = circleIn(across, centerOf(box), 1);
    builder.face(outline, withAlpha(builder.theme.box[role], 0.3));
    builder.stage.shapes.emplace_back(Stroke{outline, withAlpha(builder.theme.box[role], 0.8), 1.4});
    const Vector shine =
        centerOf(box) + across[1] * (builder.transform.up == Up::Y ? 0.45 : -0.45) - across[0] * 0.4;
    builder.face(circleIn(across, shine, 0.18), withAlpha(builder.theme.panel, 0.75));
}

void addPhantom(StageBuilder& builder, const Sketch::Phantom& phantom) {
    const QColor ink = builder.theme.ink(phantom.role);
    QPolygonF outline;
    for (const Bounds& part :
         builder.stage.placement.boxes[phantom.role] ? phantom.parts : std::vector<Bounds>()) {
        Bounds placed = builder.onStage(part);
        for (const Axis axis : allAxes) {
            placed[axis] =
                builder.verdict.tested.contains(axis) ? placed[axis] : builder.box(phantom.role)[axis];
        }
        builder.fillBox(placed, withAlpha(builder.theme.box[phantom.role], 0.1));
        builder.outlineBox(placed, ink, 2.4, 6);
        if (outline.empty()) {
            outline = builder.projection().outlineOf(placed);
        }
    }
    if (!outline.empty()) {
        builder.textLabel(phantom.label, ink, outline, {0, 1});
    }
}

} // namespace hitscope
