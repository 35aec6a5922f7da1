#include "ui/picture/remarks.h"
#include "ui/picture/stage/sketch.h"

namespace hitscope {
namespace {

/// The points of the stage that are drawn at an outline's corners, with the first again at the end.
std::vector<Vector> cornersAt(const Sketch& sketch, const QPolygonF& outline) {
    const Vector anchor = centerOf(sketch.frame.room);
    std::vector<Vector> corners;
    for (const QPointF point : outline) {
        corners.push_back(sketch.projection().shifted(anchor, point - sketch.projection().toScreen(anchor)));
    }
    corners.push_back(corners.empty() ? anchor : corners.front());
    return corners;
}

Bounds between(const Bounds& from, const Bounds& to, double time) {
    Bounds bounds;
    for (const Axis axis : allAxes) {
        bounds[axis] = {std::lerp(from[axis].lo, to[axis].lo, time),
                        std::lerp(from[axis].hi, to[axis].hi, time)};
    }
    return bounds;
}

void addPath(Sketch& sketch, Role role, const Bounds& from) {
    const QColor color = sketch.theme.box[role];
    const QPolygonF start = sketch.outlineOf(from);
    sketch.face(cornersAt(sketch, convexHull(start + sketch.outlineOf(sketch.box(role)))),
                withAlpha(color, 0.13));
    if (sketch.verdict.sphere) {
        sketch.stage.shapes.emplace_back(Stroke{cornersAt(sketch, start), color, 1.4, 4});
    } else {
        sketch.outlineBox(from, color, 1.4, 4);
    }

    const QPointF tail = sketch.projection().toScreen(centerOf(from));
    const QPointF tip = sketch.projection().toScreen(centerOf(sketch.box(role)));
    if (QLineF(tail, tip).length() > 16) {
        sketch.line(centerOf(from), centerOf(sketch.box(role)), color, 1.4);
        sketch.arrowHead(centerOf(sketch.box(role)), unitOr(tip - tail, {1, 0}), 9, color);
        sketch.wishes.push_back(
            {{Sketch::tr("frame before"), {}, 12, QFont::Normal, std::nullopt, sketch.theme.ink(role)},
             start,
             unitOr(unitOr(tail - tip, {}) * 0.45 + QPointF(0, -1), {0, -1}),
             5,
             true});
        sketch.obstacles.push_back(start);
    }
}

} // namespace

void addPaths(Sketch& sketch) {
    const Passage& passage = *sketch.findings.passage;
    const Placement before = place(passage.before, sketch.frame);
    const bool marksMeeting = passage.tunnel && passage.sweep.meeting;
    QPolygonF meeting;
    for (const Role role : bothRoles) {
        if (passage.before.ends[role] == sketch.verdict.ends[role]) {
            continue;
        }
        addPath(sketch, role, *before.boxes[role]);
        if (marksMeeting) {
            const Bounds then =
                between(*before.boxes[role], sketch.box(role), passage.sweep.meeting->lo.toDouble());
            sketch.fillBox(then, withAlpha(sketch.theme.tone[Tone::True], 0.3));
            sketch.outlineBox(then, sketch.theme.tone[Tone::True], 1.6);
            meeting += sketch.outlineOf(then);
        }
    }
    if (!meeting.empty()) {
        sketch.textLabel(Sketch::tr("meet at %1").arg(instantText(passage.sweep.meeting->lo)),
                         sketch.theme.tone[Tone::True], convexHull(meeting), {0, 1});
    }
}

} // namespace hitscope
