#include "ui/picture/stage/sketch.h"

namespace hitscope {

namespace {

/// Stage coordinates of the round numbers along an axis of the room.
std::vector<double> gridLines(const Sketch& sketch, Axis axis) {
    const Frame& frame = sketch.frame;
    const double wanted = std::max(longestSide(frame.room) * frame.unit / 14, 1e-300);
    const int exponent = static_cast<int>(std::floor(std::log10(wanted)));
    const double leading = wanted / std::pow(10.0, exponent);
    const double step = (leading <= 1   ? 1
                         : leading <= 2 ? 2
                         : leading <= 5 ? 5
                                        : 10) *
                        std::pow(10.0, exponent) / frame.unit;
    const Decimal& origin = frame.origin[axis];
    const double phase = (origin.dividedBy(1, -exponent - 1) - origin).toDouble() / frame.unit;
    std::vector<double> lines;
    const double first = std::ceil((frame.room[axis].lo - phase) / step);
    for (int index = 0; index < 20 && phase + (first + index) * step <= frame.room[axis].hi; ++index) {
        lines.push_back(phase + (first + index) * step);
    }
    return lines;
}

} // namespace

void addFloor(Sketch& sketch) {
    const Frame& frame = sketch.frame;
    Axis normal = Axis::Y;
    bool faceOn = frame.isFlat();
    End side = frame.up == Up::Y ? End::Low : End::High;
    for (const Axis axis : allAxes) {
        // A view straight along an axis gets its grid on the far wall.
        if (frame.isFlat() ? !frame.drawn.contains(axis) : !sketch.projection().directionOf(axis)) {
            normal = axis;
            faceOn = true;
            side = sketch.projection().towardViewer(centerOf(frame.room))[axis] > 0 ? End::Low : End::High;
        }
    }
    const double level = frame.room[normal][side];

    Bounds floor = frame.room;
    floor[normal] = {level, level};
    sketch.outlineBox(floor, sketch.theme.grid, 1);

    const auto [u, v] = axesAcross(normal);
    for (const auto& [along, across] : {std::pair(u, v), std::pair(v, u)}) {
        if (!sketch.verdict.tested.contains(across)) {
            continue;
        }
        for (const double place : gridLines(sketch, across)) {
            const Vector base = withCoordinate(withCoordinate({}, normal, level), across, place);
            sketch.line(withCoordinate(base, along, frame.room[along].lo),
                        withCoordinate(base, along, frame.room[along].hi), sketch.theme.grid, 1);
        }
    }
    for (const Role role : bothRoles) {
        if (auto shadow = sketch.stage.placement.boxes[role]; shadow && !faceOn && !sketch.verdict.sphere) {
            (*shadow)[normal] = {level, level};
            sketch.fillBox(*shadow, withAlpha(sketch.theme.box[role], 0.08));
        }
    }
}

void addSlab(Sketch& sketch, Axis axis) {
    const auto& result = sketch.verdict.axes[axis];
    if (sketch.verdict.outcome == Outcome::Invalid || !sketch.verdict.tested.contains(axis)) {
        return;
    }
    const QColor color = sketch.theme.tone[result ? toneOf(result->hit) : Tone::Neutral];
    Bounds slab = sketch.frame.room;
    const Interval<double> span = sketch.spanOn(axis);
    if (!result || result->hit) {
        slab[axis] = span;
        sketch.fillBox(slab, withAlpha(color, 0.13));
        sketch.outlineBox(slab, withAlpha(color, 0.6), 1.2);
        return;
    }
    // A gap is empty, so only its two walls are drawn.
    for (const double wall : {span.lo, span.hi}) {
        slab[axis] = {wall, wall};
        sketch.fillBox(slab, withAlpha(color, 0.07));
        sketch.outlineBox(slab, color, 1.4, 5);
    }
}

} // namespace hitscope
