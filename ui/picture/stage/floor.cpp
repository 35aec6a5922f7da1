#include "ui/picture/stage/builder.h"

namespace hitscope {

GridLines gridLines(const StageTransform& transform, Axis axis) {
    const double wanted = std::max(longestSide(transform.room) * transform.unit / 14, 1e-300);
    GridLines grid;
    grid.exponent = static_cast<int>(std::floor(std::log10(wanted)));
    const double leading = wanted / std::pow(10.0, grid.exponent);
    grid.step = leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10;
    const double step = grid.step * std::pow(10.0, grid.exponent) / transform.unit;
    const Decimal& origin = transform.origin[axis];
    grid.base = origin.dividedBy(1, -grid.exponent - 2);
    const double phase = (grid.base - origin).toDouble() / transform.unit;
    const double first = std::ceil((transform.room[axis].lo - phase) / step);
    if (std::abs(first) < 1e8) {
        grid.first = static_cast<int>(first) * grid.step;
        for (int index = 0; index < 20 && phase + (first + index) * step <= transform.room[axis].hi;
             ++index) {
            grid.places.push_back(phase + (first + index) * step);
        }
    }
    return grid;
}

void addFloor(StageBuilder& builder) {
    // A grid would clutter the art, so a stage with art has no floor.
    if (builder.stage.backdrop && builder.stage.backdrop->art) {
        return;
    }
    const StageTransform& transform = builder.transform;
    Axis normal = Axis::Y;
    bool faceOn = transform.isFlat();
    End side = transform.up == Up::Y ? End::Low : End::High;
    for (const Axis axis : allAxes) {
        // A view straight along an axis gets its grid on the far wall.
        if (transform.isFlat() ? !transform.drawn.contains(axis) : !builder.projection().directionOf(axis)) {
            normal = axis;
            faceOn = true;
            side =
                builder.projection().towardViewer(centerOf(transform.room))[axis] > 0 ? End::Low : End::High;
        }
    }
    const double level = transform.room[normal][side];

    Bounds floor = transform.room;
    floor[normal] = {level, level};
    builder.outlineBox(floor, builder.theme.grid, 1);

    const auto [u, v] = axesAcross(normal);
    for (const auto& [along, across] : {std::pair(u, v), std::pair(v, u)}) {
        if (!builder.verdict.tested.contains(across)) {
            continue;
        }
        for (const double place : gridLines(transform, across).places) {
            const Vector base = withCoordinate(withCoordinate({}, normal, level), across, place);
            builder.line(withCoordinate(base, along, transform.room[along].lo),
                         withCoordinate(base, along, transform.room[along].hi), builder.theme.grid, 1);
        }
    }
    for (const Role role : bothRoles) {
        if (builder.stage.placement.boxes[role] && !faceOn) {
            builder.drawing().drawShadow(builder, role, normal, level,
                                         withAlpha(builder.theme.box[role], 0.08));
        }
    }
}

void addHighlight(StageBuilder& builder, TermId id) {
    const Term* term = builder.verdict.find(id);
    if (!builder.verdict.isJudged() || !term || !axisOf(id)) {
        return;
    }
    const Axis axis = *axisOf(id);
    const QColor color = builder.theme.tone[toneOf(term->holds)];
    Bounds slab = builder.transform.room;
    const Interval<double> span = builder.spanOn(axis);
    if (!term->separates()) {
        slab[axis] = span;
        builder.fillBox(slab, withAlpha(color, 0.13));
        builder.outlineBox(slab, withAlpha(color, 0.6), 1.2);
        return;
    }
    // A gap is empty, so only its two walls are drawn.
    for (const double wall : {span.lo, span.hi}) {
        slab[axis] = {wall, wall};
        builder.fillBox(slab, withAlpha(color, 0.07));
        builder.outlineBox(slab, color, 1.4, 5);
    }
}

} // namespace hitscope
