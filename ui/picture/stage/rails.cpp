#include "ui/picture/card_content.h"
#include "ui/picture/stage/sketch.h"
#include "ui/picture/wording.h"

#include <algorithm>

namespace hitscope {

namespace {

/// How far outside the rail each box's bar runs, in pixels.
constexpr PerRole<double> laneOffset{{9, 16}};
constexpr double railBreadth = 20;

Label railPill(const Verdict& verdict, Axis axis) {
    Pill pill = axisPill(verdict, axis);
    if (verdict.sphere && !verdict.concealed) {
        pill.text = axisSummary(verdict, axis);
    } else if (pill.tone == Tone::False) {
        pill.text += u' ' + axisSummary(verdict, axis);
    }
    return {pill.text, {}, 13, QFont::Bold, pill.tone, {}};
}

/// One pixel outward. Where it can, it follows the floor's lines, so that each bar lies level with its box.
QPointF laneDirection(const Sketch& sketch, Axis axis, QPointF outward) {
    const auto across = sketch.projection().directionOf(axis == Axis::X ? Axis::Z : Axis::X);
    const double reach =
        across && axis != Axis::Y && !sketch.frame.isFlat() ? QPointF::dotProduct(*across, outward) : 0;
    return std::abs(reach) > 0.35 ? *across / reach : outward;
}

/// A rail runs along the outermost edge of the room: at the bottom, or for an upright axis at the left.
void addRail(Sketch& sketch, Axis axis, QPointF direction) {
    const Projection& projection = sketch.projection();
    const Bounds& room = sketch.frame.room;
    QPointF outward = perpendicular(direction);
    if (std::abs(outward.y()) < 0.05 ? outward.x() > 0 : outward.y() < 0) {
        outward = -outward;
    }
    const Vector base = std::ranges::max(cornersOf(room), {}, [&](const Vector& corner) {
        const Vector middle = withCoordinate(corner, axis, room[axis].center());
        return QPointF::dotProduct(projection.toScreen(middle), outward) +
               1e-3 * dot(middle, projection.towardViewer(middle));
    });
    const QPointF aside = laneDirection(sketch, axis, outward);
    const auto at = [&](double place, double offset) {
        return projection.shifted(withCoordinate(base, axis, place), aside * offset);
    };
    // Square ends, so that a bar stops exactly where its box does.
    const auto bar = [&](const Interval<double>& span, double offset, const QColor& color, double width,
                         double dash) {
        if ((projection.toScreen(at(span.hi, 0)) - projection.toScreen(at(span.lo, 0))).manhattanLength() <
            3) {
            sketch.dot(at(span.center(), offset), color, width + 3);
        } else {
            sketch.line(at(span.lo, offset), at(span.hi, offset), color, width,
                        dash > 0 ? dash : Stroke::unbroken);
        }
    };

    sketch.line(at(room[axis].lo, 0), at(room[axis].hi, 0), sketch.theme.muted, 1.2);
    sketch.arrowHead(at(room[axis].hi, 0), direction, 7, sketch.theme.muted);
    for (const Role role : bothRoles) {
        if (sketch.stage.placement.boxes[role]) {
            bar(sketch.box(role)[axis], laneOffset[role], sketch.theme.box[role], 4, 0);
        }
    }
    const Label pill = railPill(sketch.verdict, axis);
    Interval<double> span = room[axis];
    if (sketch.verdict.outcome != Outcome::Invalid) {
        span = sketch.spanOn(axis);
        bar(span, 0, sketch.theme.tone[*pill.pill], 7, pill.pill == Tone::False ? 3 : 0);
    }
    sketch.keepClear(projection.toScreen(at(room[axis].lo, 7)), projection.toScreen(at(room[axis].hi, 7)),
                     railBreadth + 2);
    if (std::abs(outward.y()) < 0.05) {
        // Beside an upright rail there is no room, so its pill stands on top.
        const Vector top = at(room[axis][direction.y() < 0 ? End::High : End::Low], railBreadth / 3);
        sketch.wishes.push_back({pill, QPolygonF{{projection.toScreen(top)}}, {0, -1}, 6});
    } else {
        sketch.wishes.push_back(
            {pill, QPolygonF{{projection.toScreen(at(span.center(), railBreadth))}}, outward, 3});
    }
}

} // namespace

void addRails(Sketch& sketch) {
    for (const Axis axis : sketch.verdict.tested.list()) {
        if (const auto direction = sketch.projection().directionOf(axis)) {
            addRail(sketch, axis, *direction);
        }
    }
}

void addDepthAxis(Sketch& sketch) {
    for (const Axis axis : sketch.verdict.tested.list()) {
        if (!sketch.projection().directionOf(axis)) {
            // Boxes can look as if they hit when the axis that separates them points at the viewer.
            Label pill = railPill(sketch.verdict, axis);
            pill.text = Sketch::tr("%1, in depth").arg(pill.text);
            sketch.wishes.push_back(
                {pill, QPolygonF{{QPointF(sketch.projection().size().width(), 0)}}, {-1, 0}, 10});
        }
    }
}

} // namespace hitscope
