#pragma once

#include "core/geometry/methods.h"
#include "core/geometry/shared.h"
#include "core/geometry/vector.h"
#include "core/rules/decimal.h"
#include "core/rules/physics_object.h"

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

namespace hitscope {

// The kinds of evidence that a term of a verdict can give for its answer.

/// One clause of a method's formula. It holds when all of its comparisons do.
struct Clause {
    Claim claim = Claim::StartsWithin;
    Role subject = Role::B;
    std::vector<Comparison<Decimal>> comparisons;
    bool holds = false;
};

/// An engine's refusal to let a box hit, wherever it lies.
struct Veto {
    enum class Cause { Empty, Negative, TooLarge };
    Role box = Role::A;
    Cause cause = Cause::Empty;
    Decimal value;
};

/// How the two extents lie on an axis. Whether that is a hit is AxisVerdict::hit.
enum class Contact {
    Gap,
    Touch, ///< one ends exactly where the other starts
    Overlap,
    Inside,   ///< one has no length and lies strictly inside the other
    Reversed, ///< one has its ends the wrong way round, and the rule compares them so
};

/// Whether two shapes with a gap, a touch or an overlap hit.
constexpr bool countsAsHit(Contact contact, Touch touch) {
    return contact == Contact::Overlap || (contact == Contact::Touch && touch == Touch::Hit);
}

struct AxisVerdict {
    bool hit = false;
    Contact contact = Contact::Gap;
    /// min(hi) − max(lo): a shared length, or minus the gap. Its sign is not the verdict.
    Decimal overlap;
    /// The overlapping part of the two intervals, or the gap between them. It is never reversed.
    Interval<Decimal> span;
    /// The box that ends at or before the other's start, if one does.
    std::optional<Role> before;
    std::vector<Clause> clauses;
    std::optional<Veto> veto;
};

/// A number that is exact unless it has no finite decimal expansion, as a mean of three may not.
struct Quotient {
    Decimal value;
    bool exact = true;
};

struct SphereVerdict {
    /// B's centre minus A's; zero on an untested axis.
    PerAxis<Decimal> delta;
    PerRole<Quotient> radius;
    Decimal distanceSquared;
    /// The squared sum of the radii. If inexact, it still falls on the correct side of distanceSquared.
    Quotient limitSquared;
    /// For spheres, the contact is always Gap, Touch or Overlap.
    Contact contact = Contact::Gap;
};

/// Two intervals on one axis, and how they compare.
struct AxisEvidence {
    PerRole<Interval<Decimal>> ends;
    AxisVerdict result;
};

/// How far apart two spheres' centres are on one axis. Its square goes into the DistanceEvidence.
struct OffsetEvidence {
    PerRole<Decimal> centers;
    /// B's centre minus A's.
    Decimal delta;
};

/// The squared distance of two centres, against the squared sum of the radii.
using DistanceEvidence = SphereVerdict;

/// One edge of a shape: the indices of a polygon's two vertices, or the index of a half-edge twice.
struct ShapeEdge {
    Role shape = Role::A;
    std::uint32_t index = 0;
    std::uint32_t end = 0;
};

/// An axis on which two shapes were tested, with their shadows on it. Its numbers are rounded.
struct TestedAxis {
    enum class Source {
        Coordinate,    ///< x, y or z: the axis `edges[0].index`
        OwnAxis,       ///< the normal of the box's faces that end its half-edge `edges[0]`
        EdgeNormal,    ///< in a flat test, the normal of `edges[0]`
        EdgeCross,     ///< the cross product of both `edges`
        ClosestPoints, ///< the line through the closest points
        WayOut,        ///< the shortest move out of a concave shape. It has no shadows
    };

    Source source = Source::ClosestPoints;
    std::array<ShapeEdge, 2> edges{};
    /// A unit vector that points from A toward B.
    Vector direction{};
    /// The shadows are measured from the origin of A's LocalShape.
    PerRole<Interval<double>> shadows{};
    /// A's end minus B's start, which is minus the gap if they are apart.
    double overlap = 0;
};

/// How two shapes lie. `contact` is exact, and the sign of the deciding axis's overlap agrees with it.
struct ShapesEvidence {
    /// Gap, Touch or Overlap.
    Contact contact = Contact::Gap;
    /// Every axis of the two convex pieces that decide: the nearest, or those that overlap most.
    std::vector<TestedAxis> testedAxes{};
    /// The index of the axis along which they are nearest, or overlap least.
    std::size_t deciding = 0;
    /// The index of each shape's deciding piece.
    PerRole<std::size_t> pieces{};
    /// The closest points, or for an overlap two that lie in it, measured from the origin of A's LocalShape.
    PerRole<Vector> points{};
    /// For two spheres: the exact sum of squares.
    std::optional<SphereVerdict> spheres{};

    const TestedAxis& decidingAxis() const { return testedAxes[deciding]; }
};

/// For each collider, whether it sees the other.
using Directions = PerRole<bool>;
/// The owners of A and B. Either both are set, or neither.
using PhysicsPair = PerRole<Shared<PhysicsObject>>;

struct EnabledEvidence {
    PerRole<bool> enabled;
    PhysicsPair objects{};
};

struct LayersEvidence {
    PerRole<std::uint32_t> layer;
    PerRole<std::uint32_t> mask;
    /// The directions that the kinds of body allow.
    Directions asked{{true, true}};
    /// Either mask is enough for both directions.
    bool eitherMask = false;
    PhysicsPair objects{};

    /// The other's layers that are in this collider's mask.
    std::uint32_t seenBy(Role role) const { return mask[role] & layer[other(role)]; }
    bool sees(Role role) const {
        return asked[role] && (seenBy(role) != 0 || (eitherMask && seenBy(other(role)) != 0));
    }
};

/// Whether the engine pairs these kinds of body.
struct BodiesEvidence {
    PhysicsPair objects;
    Directions sees;
};

struct MonitoringEvidence {
    PhysicsPair objects;
    /// The directions that the terms before this one left open, and those of them that it leaves open.
    Directions asked;
    Directions sees;
};

/// A and B are parts of one body.
struct SameBodyEvidence {};

/// The term could not be judged, because the pair is invalid or a collider is absent.
struct NotJudged {
    /// The ends of each box that is present and in range.
    PerRole<std::optional<Interval<Decimal>>> ends;
};

/// The answer is hidden, and the evidence with it.
struct Withheld {};

/// Any one kind of evidence. Like Geometry, it is a variant whose members are not inline.
struct Evidence
    : std::variant<NotJudged, Withheld, AxisEvidence, OffsetEvidence, DistanceEvidence, ShapesEvidence,
                   EnabledEvidence, SameBodyEvidence, LayersEvidence, BodiesEvidence, MonitoringEvidence> {
    using variant::variant;
    Evidence();
    Evidence(const Evidence& other);
    Evidence(Evidence&& other) noexcept;
    Evidence& operator=(const Evidence& other);
    Evidence& operator=(Evidence&& other) noexcept;
    ~Evidence();
};

} // namespace hitscope
