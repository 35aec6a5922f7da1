#pragma once

#include "core/rules/setup.h"
#include "core/rules/shapes/geometry.h"

#include <optional>

namespace hitscope {

/// Whether a shape can be followed from one frame to the next: it keeps its kind and its count of vertices.
bool canSweep(const Geometry& before, const Geometry& after);

/// The shape at a time from 0 to 1 between two frames. Its centre and sizes change evenly, and it turns the
/// shorter way round at an even rate. The two must be finite, and canSweep must hold for them.
Geometry geometryBetween(const Geometry& before, const Geometry& after, double time);

/// How far a shape can stray, because it turns, outside bounds that move evenly from one frame to the next.
double turningMargin(const Geometry& before, const Geometry& after);

/// When two shapes first meet between two frames.
struct ShapeMeeting {
    /// The period in which they meet. If a shape turns or changes size, it is just `time`.
    Interval<double> period;
    /// A time at which the shapes that geometryBetween gives hit. If they meet for one instant only, as when
    /// a point crosses a segment, it is that instant, rounded.
    double time = 0;
};

/// Sweeps two valid shapes. Shapes that keep their orientation and size are swept exactly, and others by
/// conservative advancement. Returns nothing if they never meet or cannot be swept.
std::optional<ShapeMeeting> sweepShapes(const PerRole<Geometry>& before, const PerRole<Geometry>& after,
                                        AxisSet tested, Touch touch);
/// Whether sweepShapes finds a meeting. This is much quicker where shapes that turn graze.
bool shapesMeetBetween(const PerRole<Geometry>& before, const PerRole<Geometry>& after, AxisSet tested,
                       Touch touch);

} // namespace hitscope
