#pragma once

#include "core/rules/verdict.h"

namespace hitscope {

// These functions turn a shape, whose numbers must be in range, into its proxy. This header is not installed.

/// A proxy in doubles.
struct RoundedProxy {
    ShapeProxy<double> proxy;
    /// No point of the proxy is further than this from the exact one. It is generous enough to cover the
    /// rounding of a few further sums and products as well.
    double slack = 0;
};

/// The proxy is projected onto the tested axes.
RoundedProxy roundedProxy(const Geometry& geometry, AxisSet tested = AxisSet::xyz());
/// The proxy relative to `origin`. It is slow to make, and near `origin` its slack is small.
RoundedProxy roundedProxyFrom(const PerAxis<Decimal>& origin, const Geometry& geometry);
/// The proxy on the paper values of the shape's numbers.
ShapeProxy<Decimal> exactProxy(const Geometry& geometry);
/// The ends of the shape's bounding box. A flat shape's z is from 0 to 0.
Extents exactBounds(const Geometry& geometry);

/// The proxy's shadow on the tested axes, with its other coordinates 0.
ShapeProxy<double> projected(ShapeProxy<double> proxy, AxisSet tested);
ShapeProxy<Decimal> projected(ShapeProxy<Decimal> proxy, AxisSet tested);

Bounds boundsOf(const ShapeProxy<double>& proxy);
Extents boundsOf(const ShapeProxy<Decimal>& proxy);
/// The bounds of each piece.
std::vector<Bounds> pieceBounds(const ShapeProxy<double>& proxy);
/// A lower bound on the distance between what two bounds hold. It is negative if the bounds overlap.
double boundsGap(const Bounds& a, const Bounds& b);

/// The shape's shadow on the tested axes, relative to the centre of its bounding box.
LocalShape localShapeOf(const Geometry& geometry, AxisSet tested);

/// The box that stands for a shape when boxes are tested as spheres.
Box sphereStandIn(const Geometry& geometry);

} // namespace hitscope
