#include "ui/picture/stage/outlines.h"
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

void addPath(StageBuilder& builder, Role role, const Placement& earlier) {
    const PairSweep& passage = *builder.report.passage;
    const Bounds& from = *earlier.boxes[role];
    const QColor color = builder.theme.box[role];
    const QPolygonF start = drawingOf(passage.before).outline(builder.projection(), earlier, role);
    // Only a convex shape that does not turn covers the hull of its two places on its way.
    if (!passage.turns && (!earlier.shapes[role] || earlier.shapes[role]->proxy.pieceCount() == 1)) {
        builder.face(builder.cornersAt(convexHull(start + builder.outlineOf(role))), withAlpha(color, 0.13));
    }
    drawingOf(passage.before).drawEarlierPlace(builder, earlier, role);

    const QPointF tail = builder.projection().toScreen(centerOf(from));
    const QPointF tip = builder.projection().toScreen(centerOf(builder.box(role)));
    if (QLineF(tail, tip).length() > 16) {
        builder.line(centerOf(from), centerOf(builder.box(role)), color, 1.4);
        builder.arrowHead(centerOf(builder.box(role)), unitOr(tip - tail, {1, 0}), 9, color);
        builder.labelRequests.push_back(
            {.label = Label::ofText(labels::frameBefore(), builder.theme.ink(role), 12),
             .target = start,
             .side = unitOr(unitOr(tail - tip, {}) * 0.45 + QPointF(0, -1), {0, -1}),
             .distance = 5,
             .namesBox = true});
        builder.obstacles.push_back(start);
    }
}

/// Draws A or B where the two meet, and returns its outline there.
QPolygonF addMeetingPlace(StageBuilder& builder, Role role, const Placement& earlier) {
    const PairSweep& passage = *builder.report.passage;
    const QColor color = builder.theme.tone[Tone::True];
    if (passage.shapesThen[role] && builder.verdict.tested.size() > 1) {
        Placement then = earlier;
        then.shapes[role] = place(*passage.shapesThen[role], builder.transform);
        const OutlinedShape outlined(builder, *then.shapes[role]);
        fillShape(builder, outlined, withAlpha(color, 0.3));
        outlineShape(builder, outlined, {color, 1.6, 0, ShapeLines::Bare});
        return pairOfShapesDrawing().outline(builder.projection(), then, role);
    }
    const Bounds then =
        between(*earlier.boxes[role], builder.box(role), passage.sweep.meeting->lo.toDouble());
    builder.fillBox(then, withAlpha(color, 0.3));
    builder.outlineBox(then, color, 1.6);
    return builder.projection().outlineOf(then);
}

} // namespace

void addPaths(StageBuilder& builder) {
    const PairSweep& passage = *builder.report.passage;
    const Placement before = place(passage.before, builder.transform);
    const bool marksMeeting = passage.tunnel && passage.sweep.meeting;
    QPolygonF meeting;
    for (const Role role : bothRoles) {
        const Shared<LocalShape>& was = passage.before.shapes[role];
        const Shared<LocalShape>& is = builder.verdict.shapes[role];
        if (passage.before.ends[role] == builder.verdict.ends[role] && (was == is || !was || !is)) {
            continue;
        }
        addPath(builder, role, before);
        if (marksMeeting) {
            meeting += addMeetingPlace(builder, role, before);
        }
    }
    if (!meeting.empty()) {
        builder.textLabel(
            labels::meetAt(passage.time ? Instant{Decimal::paper(*passage.time)} : passage.sweep.meeting->lo),
            builder.theme.tone[Tone::True], hullOrPoint(meeting), {0, 1});
    }
}

} // namespace hitscope
