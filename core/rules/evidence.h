#pragma once

#include "core/geometry/methods.h"
#include "core/rules/decimal.h"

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

/// A and B are parts of one body.
struct SameBodyEvidence {};

/// The term could not be judged, because the pair is invalid or a collider is absent.
struct NotJudged {
    /// The ends of each box that is present and in range.
    PerRole<std::optional<Interval<Decimal>>> ends;
};

/// The answer is hidden, and the evidence with it.
struct Withheld {};

using Evidence =
    std::variant<NotJudged, Withheld, AxisEvidence, OffsetEvidence, DistanceEvidence, SameBodyEvidence>;

} // namespace hitscope
