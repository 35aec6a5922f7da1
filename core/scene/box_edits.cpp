#include "core/scene/box_edits.h"

#include "core/rules/verdict.h"

#include <algorithm>

namespace hitscope {

namespace {

constexpr double snapPixels = 6;

void storeEnds(Box& box, Axis axis, const Interval<Decimal>& ends) {
    const PerSlot<Decimal> numbers = numbersOf(box.form, ends);
    for (const Slot slot : bothSlots) {
        box[{axis, slot}] = storedNumber(numbers[slot]);
    }
}

Extents extentsOf(const Box& box) {
    Extents extents;
    for (const Axis axis : box.axes().list()) {
        extents[axis] = paperEnds(box, axis);
    }
    return extents;
}

Box withExtents(Box box, Form form, const Extents& extents) {
    box.form = form;
    for (const Axis axis : box.axes().list()) {
        storeEnds(box, axis, extents[axis]);
    }
    return box;
}

bool holdsExactly(const Box& box, const Extents& extents) {
    const auto inRange = [&](Axis axis) { return std::ranges::all_of(box.numbers[axis].values, isInRange); };
    return std::ranges::all_of(allAxes, inRange) && extentsOf(box) == extents;
}

/// `neighbour` may be null.
Box draggedNear(const Box& box, const Drag& drag, const Box* neighbour, const Rule& rule) {
    if (!isUnderway(drag)) {
        return box;
    }
    const Interval<Decimal> ends = paperEnds(box, drag.axis);
    const std::vector<Decimal> held =
        drag.face ? std::vector{ends[*drag.face]} : std::vector{ends.lo, ends.hi};
    const Decimal distance = (neighbour ? snapToFace(held, drag, *neighbour, rule) : std::nullopt)
                                 .value_or(snapToGrid(held.front(), drag, rule));
    if (!drag.face) {
        return moved(box, drag.axis, distance);
    }
    Decimal value = held.front() + distance;
    if (!ends.reversed()) {
        value = *drag.face == End::Low ? std::min(value, ends.hi) : std::max(value, ends.lo);
    }
    return withEnd(box, drag.axis, *drag.face, value);
}

int gridExponent(const Drag& drag, const Rule& rule) {
    const int exponent = static_cast<int>(std::ceil(std::log10(std::max(drag.perPixel, 1e-300))));
    return rule.isWholeNumber() ? std::max(exponent, 0) : exponent;
}

} // namespace

Box inForm(const Box& box, Form form) {
    return withExtents(box, form, extentsOf(box));
}

Box withNumber(const Box& box, Form form, Field field, const Decimal& value) {
    PerSlot<Decimal> numbers = paperNumbers(box, field.axis, form);
    if (numbers[field.slot] == value) {
        return box;
    }
    numbers[field.slot] = value;
    Extents extents = extentsOf(box);
    extents[field.axis] = endsOf(form, numbers[Slot::Place], numbers[Slot::Extent]);

    Box edited = box;
    edited.uncertainty[field.axis] = {};
    const Box asShown = withExtents(edited, form, extents);
    const Box asGiven = withExtents(edited, box.form, extents);
    return !holdsExactly(asShown, extents) && holdsExactly(asGiven, extents) ? asGiven : asShown;
}

Decimal wholeStep(Form form, Field field) {
    // A size grows on both sides of the centre.
    return Decimal(form == Form::CenterSize && field.slot == Slot::Extent ? 2 : 1);
}

Box moved(const Box& box, Axis axis, const Decimal& distance) {
    const Interval<Decimal> ends = paperEnds(box, axis);
    return withEnds(box, axis, {ends.lo + distance, ends.hi + distance});
}

Box withEnds(Box box, Axis axis, const Interval<Decimal>& ends) {
    storeEnds(box, axis, ends);
    return box;
}

Box withEnd(const Box& box, Axis axis, End end, const Decimal& value) {
    Interval<Decimal> ends = paperEnds(box, axis);
    ends[end] = value;
    return withEnds(box, axis, ends);
}

Box mirrored(const Box& box, AxisSet axes, const PerAxis<Decimal>& point) {
    Box result = box;
    for (const Axis axis : box.axes().list()) {
        if (axes.contains(axis)) {
            const Interval<Decimal> ends = paperEnds(box, axis);
            const Decimal twice = point[axis] + point[axis];
            storeEnds(result, axis, {twice - ends.hi, twice - ends.lo});
            std::swap(result.uncertainty[axis].lo, result.uncertainty[axis].hi);
        }
    }
    return result;
}

Box withSortedEnds(const Box& box) {
    Box result = box;
    for (const Axis axis : box.axes().list()) {
        const Interval<Decimal> ends = paperEnds(box, axis);
        if (ends.reversed()) {
            storeEnds(result, axis, ends.sorted());
            std::swap(result.uncertainty[axis].lo, result.uncertainty[axis].hi);
        }
    }
    return result;
}

bool isUnderway(const Drag& drag) {
    return std::isfinite(drag.distance) && std::abs(drag.distance) >= drag.perPixel;
}

Decimal gridStep(const Drag& drag, const Rule& rule) {
    return Decimal(1, gridExponent(drag, rule));
}

Decimal snapToGrid(const Decimal& end, const Drag& drag, const Rule& rule) {
    return (end + Decimal::paper(drag.distance)).roundedTo(-gridExponent(drag, rule)) - end;
}

std::optional<Decimal> snapToFace(const std::vector<Decimal>& held, const Drag& drag, const Box& neighbour,
                                  const Rule& rule) {
    if (!neighbour.axes().contains(drag.axis)) {
        return std::nullopt;
    }
    const Interval<Decimal> faces = paperEnds(neighbour, drag.axis);
    std::optional<Decimal> best;
    double nearest = snapPixels * drag.perPixel;
    for (const Decimal& face : {faces.lo, faces.hi}) {
        for (const Decimal& end : held) {
            const double off = std::abs((face - end).toDouble() - drag.distance);
            if (off < nearest && (face.isWhole() || !rule.isWholeNumber())) {
                nearest = off;
                best = face - end;
            }
        }
    }
    return best;
}

Box dragged(const Box& box, const Drag& drag, const Box& neighbour, const Rule& rule) {
    return draggedNear(box, drag, &neighbour, rule);
}

Box draggedAlone(const Box& box, const Drag& drag, const Rule& rule) {
    return draggedNear(box, drag, nullptr, rule);
}

Box besideOnX(const Box& box) {
    return moved(box, Axis::X, abs(paperEnds(box, Axis::X).length()) + Decimal(1));
}

} // namespace hitscope
