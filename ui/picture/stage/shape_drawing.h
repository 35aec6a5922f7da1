#pragma once

#include "core/rules/verdict.h"
#include "ui/picture/stage/projection.h"

#include <QColor>

#include <functional>

namespace hitscope {

struct StageBuilder;

/// All that the stage needs to know about one kind of shape: where it stands, how it is drawn and how it is
/// picked. Each shape has a subclass in a file of its own. On the stage a shape is given by its bounds.
class ShapeDrawing {
public:
    virtual ~ShapeDrawing() = default;

    /// What it covers on an axis, sorted, in the scene's numbers. Only for a collider that has ends.
    virtual Interval<Decimal> extentOn(const Verdict& verdict, Role role, Axis axis) const = 0;
    /// How thick to draw it along an axis that is not tested, in stage units, of which `unit` is the size.
    virtual double thickness(const Verdict& verdict, Role role, double unit) const = 0;
    /// How far B is drawn from its true place, so that a gap gets the length that `drawnGap` gives it.
    virtual PerAxis<Decimal> shiftOfB(const Verdict& verdict,
                                      const std::function<double(double)>& drawnGap) const = 0;
    /// The stretch of an axis that its term is about, given what A and B cover there.
    virtual Interval<double> spanOf(const Interval<double>& a, const Interval<double>& b) const = 0;

    virtual QPolygonF outline(const Projection& projection, const Bounds& bounds) const = 0;
    /// The widest strip of the picture that separates the two, in pixels. Negative when they overlap in it.
    virtual double clearance(const Projection& projection, const Bounds& a, const Bounds& b) const = 0;
    /// Where a ray is inside the shape, grown by `slack`.
    virtual std::optional<Interval<double>> pick(const Ray& ray, const Bounds& bounds,
                                                 double slack) const = 0;

    /// A and B, with what they share or the gap between them.
    virtual void drawPair(StageBuilder& builder) const = 0;
    /// Where one of them was a frame earlier.
    virtual void drawEarlierPlace(StageBuilder& builder, const Bounds& bounds, const QColor& color) const = 0;
    /// `bounds` has been flattened onto the floor.
    virtual void drawShadow(StageBuilder& /*builder*/, const Bounds& /*bounds*/,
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

inline const ShapeDrawing& drawingOf(Shape shape) {
    return shape == Shape::Sphere ? sphereDrawing() : boxDrawing();
}

} // namespace hitscope
