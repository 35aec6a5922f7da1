#include "ui/picture/stage/builder.h"
#include "ui/text/picture_labels.h"
#include "ui/text/term_wording.h"

#include <algorithm>

namespace hitscope {

namespace {

/// How far outside the rail each box's bar runs, in pixels.
constexpr PerRole<double> laneOffset{{9, 16}};
constexpr double railBreadth = 20;

Label railPill(const Verdict& verdict, Axis axis) {
    const Term& term = *verdict.find(termOf(axis));
    const TermLabel rail = wordingOf(verdict, term, Digits::Rounded)->railLabel();
    Label pill{rail.text, {}, 13, QFont::Bold, toneOf(rail.holds), {}};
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
void addRail(StageBuilder& builder, Axis axis, QPointF direction) {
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
    const QPointF aside = laneDirection(builder, axis, outward);
    const auto at = [&](double place, double offset) {
        return projection.shifted(withCoordinate(base, axis, place), aside * offset);
    };
    // Bars have square ends, so that each stops exactly where its box does.
    const auto bar = [&](const Interval<double>& span, double offset, const QColor& color, double width,
                         double dash) {
        if ((projection.toScreen(at(span.hi, 0)) - projection.toScreen(at(span.lo, 0))).manhattanLength() <
            3) {
            builder.dot(at(span.center(), offset), color, width + 3);
        } else {
            builder.line(at(span.lo, offset), at(span.hi, offset), color, width,
                         dash > 0 ? dash : Stroke::unbroken);
        }
    };

    builder.line(at(room[axis].lo, 0), at(room[axis].hi, 0), builder.theme.muted, 1.2);
    builder.arrowHead(at(room[axis].hi, 0), direction, 7, builder.theme.muted);
    for (const Role role : bothRoles) {
        if (builder.stage.placement.boxes[role]) {
            bar(builder.box(role)[axis], laneOffset[role], builder.theme.box[role], 4, 0);
        }
    }
    const Label pill = railPill(builder.verdict, axis);
    Interval<double> span = room[axis];
    if (builder.verdict.isJudged()) {
        span = builder.spanOn(axis);
        bar(span, 0, builder.theme.tone[*pill.pill], 7, pill.pill == Tone::False ? 3 : 0);
    }
    builder.keepClear(projection.toScreen(at(room[axis].lo, 7)), projection.toScreen(at(room[axis].hi, 7)),
                      railBreadth + 2);
    if (std::abs(outward.y()) < 0.05) {
        // Beside an upright rail there is no room, so its pill stands on top.
        const Vector top = at(room[axis][direction.y() < 0 ? End::High : End::Low], railBreadth / 3);
        builder.labelRequests.push_back({pill, QPolygonF{{projection.toScreen(top)}}, {0, -1}, 6});
    } else {
        builder.labelRequests.push_back(
            {pill, QPolygonF{{projection.toScreen(at(span.center(), railBreadth))}}, outward, 3});
    }
}

} // namespace

void addRails(StageBuilder& builder) {
    for (const Axis axis : builder.verdict.tested.list()) {
        if (const auto direction = builder.projection().directionOf(axis)) {
            addRail(builder, axis, *direction);
        }
    }
}

void addDepthAxis(StageBuilder& builder) {
    for (const Axis axis : builder.verdict.tested.list()) {
        if (!builder.projection().directionOf(axis)) {
            // Boxes can look as if they hit when the axis that separates them points at the viewer.
            Label pill = railPill(builder.verdict, axis);
            pill.text = labels::inDepth(pill.text);
            builder.labelRequests.push_back(
                {pill, QPolygonF{{QPointF(builder.projection().size().width(), 0)}}, {-1, 0}, 10});
        }
    }
}

} // namespace hitscope
