#pragma once

#include "core/rules/shapes/proxies.h"

namespace hitscope {

/// A turn about an axis through a shape's centre.
struct Turn {
    Vector axis{{0, 0, 1}};
    double radians = 0;
};

/// How far a shape reaches from its centre, and how far its points move other than by its turn.
struct Limbs {
    double reach = 0;
    double stretch = 0;
};

/// A shape's way from one frame to the next. This header is not installed.
struct Motion {
    /// A polygon's proxies have the mean of its vertices as their centre.
    ShapeProxy<double> first;
    /// The shape in the later frame, with the turn taken back. What is left of the change happens evenly.
    ShapeProxy<double> unturned;
    double slack = 0;
    Turn turn;
    Limbs limbs;

    /// The shapes must be finite, and canSweep must hold for them. Places are measured from `origin`, if one
    /// is given.
    static Motion of(const Geometry& before, const Geometry& after,
                     const std::optional<PerAxis<Decimal>>& origin = {});

    Vector velocity() const { return unturned.center - first.center; }
    /// A bound on the speed of any point of the shape, relative to its centre.
    double spin() const;
    ShapeProxy<double> at(double time) const;
    /// The motion of one piece alone.
    Motion ofPiece(std::size_t piece) const;
};

} // namespace hitscope
