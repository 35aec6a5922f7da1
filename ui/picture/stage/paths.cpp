#include "ui/picture/stage/builder.h"
#include "ui/text/picture_labels.h"

namespace hitscope {
namespace {

Bounds between(const Bounds& from, const Bounds& to, double time) {
    Bounds bounds;
    for (const Axis axis : allAxes) {
        bounds[axis] = {std::lerp(from[axis].lo, to[axis].lo, time),
                        std::lerp(from[axis].hi, to[axis].hi, time)};
    }
    return bounds;
}

void addPath(StageBuilder& builder, Role role, const Bounds& from) {
    const QColor color = builder.theme.box[role];
    const QPolygonF start = builder.outlineOf(from);
    builder.face(builder.cornersAt(convexHull(start + builder.outlineOf(builder.box(role)))),
                 withAlpha(color, 0.13));
    builder.drawing().drawEarlierPlace(builder, from, color);

    const QPointF tail = builder.projection().toScreen(centerOf(from));
    const QPointF tip = builder.projection().toScreen(centerOf(builder.box(role)));
    if (QLineF(tail, tip).length() > 16) {
        builder.line(centerOf(from), centerOf(builder.box(role)), color, 1.4);
        builder.arrowHead(centerOf(builder.box(role)), unitOr(tip - tail, {1, 0}), 9, color);
        builder.labelRequests.push_back(
            {{labels::frameBefore(), {}, 12, QFont::Normal, std::nullopt, builder.theme.ink(role)},
             start,
             unitOr(unitOr(tail - tip, {}) * 0.45 + QPointF(0, -1), {0, -1}),
             5,
             true});
        builder.obstacles.push_back(start);
    }
}

} // namespace

void addPaths(StageBuilder& builder) {
    const PairSweep& passage = *builder.report.passage;
    const Placement before = place(passage.before, builder.transform);
    const bool marksMeeting = passage.tunnel && passage.sweep.meeting;
    QPolygonF meeting;
    for (const Role role : bothRoles) {
        if (passage.before.ends[role] == builder.verdict.ends[role]) {
            continue;
        }
        addPath(builder, role, *before.boxes[role]);
        if (marksMeeting) {
            const Bounds then =
                between(*before.boxes[role], builder.box(role), passage.sweep.meeting->lo.toDouble());
            builder.fillBox(then, withAlpha(builder.theme.tone[Tone::True], 0.3));
            builder.outlineBox(then, builder.theme.tone[Tone::True], 1.6);
            meeting += builder.outlineOf(then);
        }
    }
    if (!meeting.empty()) {
        builder.textLabel(labels::meetAt(passage.sweep.meeting->lo), builder.theme.tone[Tone::True],
                          convexHull(meeting), {0, 1});
    }
}

} // namespace hitscope
