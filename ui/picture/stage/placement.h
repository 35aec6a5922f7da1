#pragma once

#include "core/geometry/vector.h"
#include "core/scene/pair_report.h"

namespace hitscope {

/// How a scene's numbers become stage coordinates: (number − origin) / unit. The subtraction is exact, so
/// unit boxes at 10^12 are drawn just as at 0.
struct StageTransform {
    PerAxis<Decimal> origin;
    double unit = 1;
    /// The axes that have extent on the stage. An untested axis is flattened away, so that boxes which
    /// hit are never drawn apart; a single tested axis gets a companion, to give the boxes some body.
    AxisSet drawn;
    Up up = Up::Y;
    /// The space that the floor and the rails span.
    Bounds room;
    Fit fit = Fit::Pair;
    /// Other boxes, or a path, show where B really is, so a long gap is not shortened.
    bool trueDistances = false;

    bool isFlat() const { return drawn.size() < 3; }
};

/// Where the boxes stand on the stage. A sphere is given by the cube around it.
struct Placement {
    /// Sorted. None for a box that is out of range.
    PerRole<std::optional<Bounds>> boxes;
    /// Gaps that are drawn wider or narrower than they are, so that both they and the boxes can be seen.
    AxisSet notToScale;
};

StageTransform transformFor(const PairReport& report, Fit fit = Fit::Pair);
Placement place(const Verdict& verdict, const StageTransform& transform);

/// Takes bounds in the scene's numbers to the stage, as nearly as doubles can.
class CrowdPlacer {
public:
    CrowdPlacer(const StageTransform& transform, AxisSet tested);
    Bounds operator()(const Bounds& bounds) const;

private:
    Vector m_origin;
    /// 0 for an axis that is not tested.
    Vector m_scale;
};

/// `frame` with its room grown to hold these findings too.
StageTransform grownTransform(StageTransform transform, const PairReport& report);

/// The same, but a side that must grow gets room to spare, so that the next few edits leave the picture
/// still.
StageTransform roomyTransform(const StageTransform& transform, const PairReport& report);

/// After an edit: `previous` grown, which keeps the picture steady, unless a fresh frame is much better.
/// `patience` is how much spare room it bears, in lengths of the fresh frame.
StageTransform nextTransform(const StageTransform& previous, const PairReport& report,
                             double patience = 0.35);

} // namespace hitscope
