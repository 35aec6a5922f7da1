#pragma once

#include "core/geometry/vector.h"
#include "core/scene/pair_report.h"

namespace hitscope {

/// How a scene's numbers become stage coordinates: (number − origin) / unit. The subtraction is exact, so
/// unit boxes at 10^12 are drawn just as at 0.
struct StageTransform {
    PerAxis<Decimal> origin;
    double unit = 1;
    /// The axes that have extent on the stage. An untested axis is flattened, so that boxes which hit are
    /// never drawn apart. If only one axis is tested, a second is drawn to give the boxes some thickness.
    AxisSet drawn;
    Up up = Up::Y;
    /// The room is the part of the stage that the floor and the rails span.
    Bounds room;
    Fit fit = Fit::Pair;
    /// Whether long gaps keep their true length. They must when a crowd, art or a path shows where B really
    /// is.
    bool trueDistances = false;

    bool isFlat() const { return drawn.size() < 3; }
};

/// A shape in stage coordinates. Its untested coordinates are 0.
struct PlacedShape {
    Primitive primitive = Primitive::Box;
    ShapeProxy<double> proxy;
};

/// Where the boxes stand on the stage. A sphere is given by the cube around it.
struct Placement {
    /// Each box has its ends sorted. A box whose numbers are out of range is unset.
    PerRole<std::optional<Bounds>> boxes;
    /// The axes whose gap is drawn wider or narrower than it is, so that both it and the boxes can be seen.
    AxisSet notToScale;
    /// The verdict's shapes, where they are drawn as such. `boxes` are then their bounding boxes.
    PerRole<std::optional<PlacedShape>> shapes{};
    /// The StageTransform::drawn of the stage.
    AxisSet drawn{};
};

/// The StageTransform::drawn for a verdict.
AxisSet drawnAxes(const Verdict& verdict);
StageTransform transformFor(const PairReport& report, Fit fit = Fit::Pair);
Placement place(const Verdict& verdict, const StageTransform& transform);
/// Puts a shape on the stage, `shift` away from where it is.
PlacedShape place(const LocalShape& shape, const StageTransform& transform,
                  const PerAxis<Decimal>& shift = {});

inline Bounds pointBounds(const Vector& point) {
    const auto [x, y, z] = point.values;
    return {{{{x, x}, {y, y}, {z, z}}}};
}

/// Converts a crowd member's bounds from scene to stage coordinates, in double precision.
class CrowdPlacer {
public:
    CrowdPlacer(const StageTransform& transform, AxisSet tested);
    Bounds operator()(const Bounds& bounds) const;
    PlacedShape operator()(const Geometry& geometry) const;

private:
    Vector m_origin;
    /// The scale is 0 for an axis that is not tested.
    Vector m_scale;
    AxisSet m_tested;
};

/// Returns `transform` with its room grown to hold this report's boxes too.
StageTransform grownTransform(StageTransform transform, const PairReport& report);

/// Returns `transform` with its room grown to hold these places, in scene coordinates. Those so far away that
/// the present room would become too small to read are left out.
StageTransform widenedTo(StageTransform transform, const PairReport& report,
                         const std::vector<Bounds>& places);

/// Whether A and B are in the room, as far as they are in the frame at all.
bool holdsPair(const StageTransform& transform, const Verdict& verdict);

/// Returns `transform` at the same scale, with its room centred on a box. It stays as it is if that box is
/// absent.
StageTransform centeredOn(StageTransform transform, const Verdict& verdict, Role role);

/// Like grownTransform, but a side that grows gets a margin, so that small edits keep the picture still.
StageTransform roomyTransform(const StageTransform& transform, const PairReport& report);

/// Returns the transform to use after an edit. It grows `previous`, which keeps the picture steady, unless a
/// fresh transform fits much better. `patience` is the spare room allowed, as a multiple of the fresh room's
/// longest side.
StageTransform nextTransform(const StageTransform& previous, const PairReport& report,
                             double patience = 0.35);

} // namespace hitscope
