#include "ui/picture/stage/rails.h"

#include "ui/text/names.h"
#include "ui/text/term_wording.h"

#include <algorithm>

namespace hitscope {

namespace {

Label railPill(const StageBuilder& builder, Axis axis) {
    const Verdict& verdict = builder.verdict;
    const Term& term = *verdict.find(termOf(axis));
    const TermLabel rail = wordingOf(verdict, term, Digits::Rounded, builder.notation)->railLabel();
    Label pill = Label::ofPill(rail.text, toneOf(rail.holds));
    if (const QString full = wordingOf(verdict, term, Digits::All)->railLabel().text; full != rail.text) {
        pill.tooltip = full;
    }
    return pill;
}

/// Returns the step that moves a bar one pixel outward from its rail. Where possible the step follows the
/// floor's grid lines, so that each bar lines up with its box.
QPointF laneDirection(const StageBuilder& builder, Axis axis, QPointF outward) {
    const auto across = builder.projection().directionOf(axis == Axis::X ? Axis::Z : Axis::X);
    const double reach =
        across && axis != Axis::Y && !builder.transform.isFlat() ? QPointF::dotProduct(*across, outward) : 0;
    return std::abs(reach) > 0.35 ? *across / reach : outward;
}

/// A rail runs along the outermost edge of the room: at the bottom, or for an upright axis at the left.
Rail railOf(const StageBuilder& builder, Axis axis, QPointF direction) {
    const Projection& projection = builder.projection();
    const Bounds& room = builder.transform.room;
    QPointF outward = perpendicular(direction);
    if (std::abs(outward.y()) < 0.05 ? outward.x() > 0 : outward.y() < 0) {
        outward = -outward;
    }
    const Vector base = std::ranges::max(cornersOf(room), {}, [&](const Vector& corner) {
        const Vector middle = withCoordinate(corner, axis, room[axis].center());
        return QPointF::dotProduct(projection.toScreen(middle), outward) +
               1e-3 * dot(middle, projection.towardViewer(middle));
    });
    return {&projection, axis, base, direction, outward, laneDirection(builder, axis, outward)};
}

/// Bars have square ends, so that each stops exactly where its box does.
void addBar(StageBuilder& builder, const Rail& rail, const Interval<double>& span, double offset,
            const Stroke& look) {
    if ((rail.pixelAt(span.hi, 0) - rail.pixelAt(span.lo, 0)).manhattanLength() < 3) {
        builder.dot(rail.at(span.center(), offset), look.color, look.width + 3);
    } else {
        builder.line(rail.at(span.lo, offset), rail.at(span.hi, offset), look.color, look.width, look.dash);
    }
}

void addLineAndBars(StageBuilder& builder, const Rail& rail, Tone tone) {
    const Interval<double>& room = builder.transform.room[rail.axis];
    builder.line(rail.at(room.lo, 0), rail.at(room.hi, 0), builder.theme.muted, 1.2);
    builder.arrowHead(rail.at(room.hi, 0), rail.direction, 7, builder.theme.muted);
    for (const Role role : bothRoles) {
        if (builder.stage.placement.boxes[role]) {
            addBar(builder, rail, builder.box(role)[rail.axis], Rail::laneOffset[role],
                   {{}, builder.theme.box[role], 4, Stroke::unbroken});
        }
    }
    if (builder.verdict.isJudged()) {
        addBar(builder, rail, builder.spanOn(rail.axis), 0,
               {{}, builder.theme.tone[tone], 7, tone == Tone::False ? 3 : Stroke::unbroken});
    }
    builder.keepClear(rail.pixelAt(room.lo, 7), rail.pixelAt(room.hi, 7), Rail::breadth + 2);
    if (!builder.style.shows(PicturePart::Pills)) {
        builder.labelRequests.push_back({Label::ofText(nameOf(rail.axis), builder.theme.text, 15),
                                         QPolygonF{{rail.pixelAt(room.hi, 0)}}, rail.direction, 6});
    }
}

} // namespace

std::vector<Rail> railsOf(const StageBuilder& builder) {
    std::vector<Rail> rails;
    for (const Axis axis : builder.verdict.tested.list()) {
        if (const auto direction = builder.projection().directionOf(axis)) {
            rails.push_back(railOf(builder, axis, *direction));
        }
    }
    return rails;
}

void addRail(StageBuilder& builder, const Rail& rail) {
    const Label pill = railPill(builder, rail.axis);
    builder.drawPart(PicturePart::Rails, [&] { addLineAndBars(builder, rail, *pill.pill); });
    builder.drawPart(PicturePart::Pills, [&] {
        const Interval<double>& room = builder.transform.room[rail.axis];
        if (rail.isUpright()) {
            // Beside an upright rail there is no room, so its pill stands on top.
            const QPointF top =
                rail.pixelAt(room[rail.direction.y() < 0 ? End::High : End::Low], Rail::breadth / 3);
            return builder.labelRequests.push_back({pill, QPolygonF{{top}}, {0, -1}, 6});
        }
        const double middle = (builder.verdict.isJudged() ? builder.spanOn(rail.axis) : room).center();
        const bool hasLabels =
            builder.style.shows(PicturePart::Ticks) && builder.style.labels != Labels::None;
        builder.labelRequests.push_back({pill, QPolygonF{{rail.pixelAt(middle, Rail::breadth)}}, rail.outward,
                                         3 + (hasLabels ? Rail::labelRow : 0)});
    });
}

void addDepthAxis(StageBuilder& builder) {
    for (const Axis axis : builder.verdict.tested.list()) {
        if (!builder.projection().directionOf(axis)) {
            // Boxes can look as if they hit when the axis that separates them points at the viewer.
            builder.depthPill(railPill(builder, axis));
        }
    }
}

} // namespace hitscope
