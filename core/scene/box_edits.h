#pragma once

#include "core/rules/paper.h"
#include "core/rules/rule.h"

#include <vector>

// Edits of finite boxes. They are worked out on paper values, so they do not drift.

namespace hitscope {

/// The box in another form, each number as near as a double gets.
Box inForm(const Box& box, Form form);

/// The box with one number replaced as it reads in `form`. The box takes on that form, unless that would
/// round one of its other numbers while its own form rounds none.
Box withNumber(const Box& box, Form form, Field field, const Decimal& value);

/// The smallest change of `field` that keeps the box's ends whole numbers.
Decimal wholeStep(Form form, Field field);

Box moved(const Box& box, Axis axis, const Decimal& distance);
/// A copy of the box, moved along +x so that one unit separates it from the original.
Box besideOnX(const Box& box);
Box withEnds(Box box, Axis axis, const Interval<Decimal>& ends);
Box withEnd(const Box& box, Axis axis, End end, const Decimal& value);
/// The box reflected about `point` on each of `axes`.
Box mirrored(const Box& box, AxisSet axes, const PerAxis<Decimal>& point);
/// The box with any reversed ends swapped, so that it covers the same region with no negative size.
Box withSortedEnds(const Box& box);

/// A drag along one axis, measured from where it began.
struct Drag {
    Axis axis = Axis::X;
    /// The face being dragged. If unset, the whole box is dragged.
    std::optional<End> face{};
    double distance = 0;
    /// The length of one pixel in scene units. It sets the drag's rounding step and snapping distance.
    double perPixel = 1;
};

/// Where a drag leaves `box`: on a face of `neighbour` if one is near, else on a round number, which is
/// whole under a whole-number rule. A face stops at the opposite face.
Box dragged(const Box& box, const Drag& drag, const Box& neighbour, const Rule& rule);
/// Like dragged, with no faces to snap to.
Box draggedAlone(const Box& box, const Drag& drag, const Rule& rule);

/// Whether the drag has gone a pixel or more. The functions below need that.
bool isUnderway(const Drag& drag);
/// A power of ten about a pixel long, and at least 1 under a whole-number rule.
Decimal gridStep(const Drag& drag, const Rule& rule);
/// The distance that brings `end` onto the multiple of gridStep nearest to where the drag takes it.
Decimal snapToGrid(const Decimal& end, const Drag& drag, const Rule& rule);
/// The distance that brings one of the held ends onto a face of the neighbour, if the drag takes it near one.
std::optional<Decimal> snapToFace(const std::vector<Decimal>& held, const Drag& drag, const Box& neighbour,
                                  const Rule& rule);

} // namespace hitscope
