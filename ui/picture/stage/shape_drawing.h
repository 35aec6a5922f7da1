#pragma once

#include "core/rules/verdict.h"
#include "ui/picture/stage/placement.h"
#include "ui/picture/stage/projection.h"

#include <QColor>

#include <functional>

namespace hitscope {

struct StageBuilder;

/// All that the stage needs to know about one kind of pair: where it stands, how it is drawn and how it is
/// picked. Each subclass has a file of its own. There is one for two plain boxes, one for boxes tested
/// as spheres, and one for every other pair.
class ShapeDrawing {
public:
    virtual ~ShapeDrawing() = default;

    /// The shape's sorted extent on an axis, in scene coordinates. The verdict must have its ends.
    virtual Interval<Decimal> extentOn(const Verdict& verdict, Role role, Axis axis) const = 0;
    /// The shape's drawn thickness on an untested axis, in stage units. One stage unit is `unit` scene units.
    virtual double thickness(const Verdict& verdict, Role role, double unit) const = 0;
    /// How far B is drawn from its true place, so that a gap gets the length that `drawnGap` gives it.
    virtual PerAxis<Decimal> shiftOfB(const Verdict& verdict,
                                      const std::function<double(double)>& drawnGap) const = 0;
    /// The interval that an axis's term measures, such as the overlap or gap, given the extents of A and B.
    virtual Interval<double> spanOf(const Interval<double>& a, const Interval<double>& b) const = 0;

    /// The convex outline of A or B in the picture.
    virtual QPolygonF outline(const Projection& projection, const Placement& placement, Role role) const = 0;
    /// The widest empty strip between A and B in the picture, in pixels. It is negative if they overlap.
    virtual double clearance(const Projection& projection, const Placement& placement) const = 0;
    /// The interval of the ray that lies inside the box or sphere in `bounds`, after that is grown by
    /// `slack`.
    virtual std::optional<Interval<double>> pick(const Ray& ray, const Bounds& bounds,
                                                 double slack) const = 0;

    /// Draws A and B, with their intersection or the gap between them.
    virtual void drawPair(StageBuilder& builder) const = 0;
    /// Draws A or B at its place in the previous frame.
    virtual void drawEarlierPlace(StageBuilder& builder, const Placement& earlier, Role role) const = 0;
    /// Draws A or B flattened onto the floor, which lies at `level` on the axis `normal`.
    virtual void drawShadow(StageBuilder& /*builder*/, Role /*role*/, Axis /*normal*/, double /*level*/,
                            const QColor& /*color*/) const {}
    /// The plane in which the crowd is drawn as discs. Without one, it is drawn as boxes.
    virtual std::optional<std::array<Vector, 2>> discPlane(const StageBuilder& /*builder*/) const {
        return std::nullopt;
    }
    /// The small print for gaps that are not drawn at their true length.
    virtual QString notToScaleNote(AxisSet axes) const = 0;
};

const ShapeDrawing& boxDrawing();
const ShapeDrawing& sphereDrawing();
const ShapeDrawing& pairOfShapesDrawing();

inline const ShapeDrawing& drawingOf(Shape shape) {
    return shape == Shape::Sphere ? sphereDrawing() : boxDrawing();
}

/// On a single axis every shape is an interval, and is drawn as a box is.
inline const ShapeDrawing& drawingOf(const Verdict& verdict) {
    const bool hasShapes = (verdict.shapes[Role::A] || verdict.shapes[Role::B]) && verdict.tested.size() > 1;
    return hasShapes ? pairOfShapesDrawing() : drawingOf(verdict.shape());
}

} // namespace hitscope
