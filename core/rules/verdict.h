#pragma once

#include "core/rules/decimal.h"
#include "core/rules/setup.h"

#include <vector>

namespace hitscope {

enum class Outcome { Hit, Miss, Invalid };

enum class Fault { Negative, Fraction, Range };

struct BoxError {
    Role box = Role::A;
    /// A negative size or a fraction names the corner or size that it is in. No field means the radius.
    std::optional<Field> field;
    Fault fault = Fault::Negative;
    /// The offending number, when it is finite.
    std::optional<Decimal> value;
};

/// Why a setup cannot be applied to two boxes at all.
enum class Conflict { NoAxes, FlatAgainstSolid, FlatBoxHasNoZ, RuleIsFlat, SphereNeedsExactRule };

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
    /// The shared part, or the gap. Never reversed.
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
    /// If inexact, it has enough digits to fall on the right side of distanceSquared.
    Quotient limitSquared;
    /// Gap, Touch or Overlap.
    Contact contact = Contact::Gap;
};

using Extents = PerAxis<Interval<Decimal>>;

/// All that is known about two boxes under a setup. Views read it and compare no coordinates themselves.
struct Verdict {
    Outcome outcome = Outcome::Invalid;
    Setup setup;
    AxisSet tested;
    /// The ends that the rule compares. When the outcome is Invalid, the ends on paper of each box that
    /// is in range.
    PerRole<std::optional<Extents>> ends;

    /// Set for each tested axis when two valid boxes are tested as boxes.
    PerAxis<std::optional<AxisVerdict>> axes;
    /// The shortest translation of B that leaves the boxes just touching, if there is one.
    std::optional<PerAxis<Decimal>> move;
    std::optional<SphereVerdict> sphere;

    std::vector<BoxError> errors;
    std::optional<Conflict> conflict;

    /// The answer is being held back. It then looks like an invalid verdict with no errors.
    bool concealed = false;
    /// There is no such box to judge. The verdict is then invalid, with no errors.
    PerRole<bool> absent;

    bool hit() const { return outcome == Outcome::Hit; }
    bool lacksBox() const { return absent[Role::A] || absent[Role::B]; }
    /// Only for a box that has ends.
    const Interval<Decimal>& endsOn(Axis axis, Role role) const { return (*ends[role])[axis]; }

    /// The tested axes that are false.
    AxisSet separating() const {
        AxisSet found;
        for (const Axis axis : allAxes) {
            if (axes[axis] && !axes[axis]->hit) {
                found.insert(axis);
            }
        }
        return found;
    }
};

} // namespace hitscope
