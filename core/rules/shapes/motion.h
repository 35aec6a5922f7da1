#pragma once

#include "core/rules/shapes/proxies.h"

namespace hitscope {

/// A turn about an axis through a shape's centre.
struct Turn {
    Vector axis{{0, 0, 1}};
    double radians = 0;

    /// The vector after a share of the turn.
    Vector applied(const Vector& vector, double share) const;
    /// A vector on its way from `first` to `last`. What the turn does not account for changes evenly.
    Vector between(const Vector& first, const Vector& last, double time) const;
};

/// A shape's way from one frame to the next. This header is not installed.
struct Motion {
    /// A polygon's proxies have the mean of its vertices as their centre.
    ShapeProxy<double> first;
    ShapeProxy<double> last;
    double slack = 0;
    Turn turn;

    /// The shapes must be finite, and canSweep must hold for them.
    static Motion of(const Geometry& before, const Geometry& after);

    Vector velocity() const { return last.center - first.center; }
    /// A bound on the speed of any point of the shape, relative to its centre.
    double spin() const;
    ShapeProxy<double> at(double time) const;
    /// The motion of one piece alone.
    Motion ofPiece(std::size_t piece) const;
    /// How far the shape can stray outside bounds that move evenly.
    double margin() const;
};

} // namespace hitscope
