#pragma once

#include "core/rules/shapes/geometry.h"

#include <random>
#include <string>

// Shapes for tests. This file uses no Qt, so that the checks of other systems share it.

namespace hitscope::testing {

enum class ShapeKind { Box, TurnedBox, Point, Sphere, Segment, Capsule, Convex, Concave, Chain };

/// Two kinds of shape, both flat or both solid.
struct KindPair {
    PerRole<ShapeKind> kinds;
    bool flat = false;

    AxisSet axes() const { return flat ? AxisSet::xy() : AxisSet::xyz(); }
    std::string name() const;
    /// False if the two are too thin to do more than touch, as a point and a segment are.
    bool canOverlap() const;
};

std::vector<ShapeKind> shapeKinds(bool flat);
/// Every pair of kinds once: 45 flat, then 21 solid.
std::vector<KindPair> kindPairs();

/// Seeded shapes that are a few units large and lie within a few units of the origin.
class ShapeSource {
public:
    /// Every place is `origin` plus a small whole number over `divisor`, and turns have short decimals, so
    /// that exact touches, parallel edges and zero sizes are common.
    struct Grid {
        double divisor = 1;
        double origin = 0;
    };

    explicit ShapeSource(unsigned seed) : m_random(seed) {}

    /// Without a grid, shapes are in general position.
    std::optional<Grid> grid;

    Geometry shape(ShapeKind kind, bool flat);
    Geometry anyShape(bool flat);
    PerRole<Geometry> pair(const KindPair& kinds);

    /// These two include both ends.
    int whole(int least, int most);
    double real(double least, double most);
    /// Each coordinate is at most `reach` from 0, and is on the grid if there is one.
    Vector offset(int reach, bool flat);

private:
    double units(int least, int most);
    Vector unitsOnEachAxis(int reach, bool flat);
    Vector placed(const Vector& inUnits, bool flat) const;
    double sized(double inUnits) const;
    Box box(bool flat);
    Orientation orientation(bool flat);
    PolygonShape polygon(ShapeKind kind);

    std::mt19937 m_random;
};

Vector at(double x, double y, double z = 0);
SphereShape circleAt(double x, double y, double radius);
CapsuleShape flatCapsule(const Vector& from, const Vector& to, double radius = 0);
/// These two take x and y of each vertex in turn.
PolygonShape polygonOf(const std::vector<double>& numbers);
PolygonShape chainOf(const std::vector<double>& numbers);

/// Adds on paper, so that 0.1 moved by 0.2 is 0.3.
Geometry movedBy(const Geometry& geometry, const Vector& offset);
/// The shape with every number of its place on `axis` changed to the next double toward `limit`.
Geometry nudged(const Geometry& geometry, Axis axis, double limit);
/// The shape turned exactly by a quarter about the origin. A flat shape turns only about z.
Geometry quarterTurned(const Geometry& geometry, Axis about);

} // namespace hitscope::testing
