#pragma once

#include "core/rules/decimal.h"
#include "core/rules/setup.h"
#include "core/rules/shapes/geometry.h"
#include "core/rules/term.h"

#include <algorithm>
#include <vector>

namespace hitscope {

enum class Outcome { Hit, Miss, Invalid };

/// The answer that a view shows. Unlike Outcome, it tells invalid, hidden and absent pairs apart, and
/// a miss from a pair that overlaps but is ignored because of a filter.
enum class Answer { Hit, Miss, Invalid, Hidden, Absent, Ignored };

enum class Fault {
    Negative,
    Fraction,
    Range,
    Zero,     ///< a quaternion has length 0
    Crossing, ///< a polygon crosses or touches itself
    Count,    ///< there are too few or too many vertices
};

/// A field that only shapes other than plain boxes have. `BoundingBox` is the box that an engine's rule
/// takes.
enum class ShapeField { Center, From, To, Rotation, Quaternion, Matrix, Vertices, BoundingBox };

struct BoxError {
    Role box = Role::A;
    /// The box's field at fault. For a negative size or a fraction it is the corner or the size, whatever the
    /// box's form. If this and `shapeField` are unset, the radius is at fault.
    std::optional<Field> field;
    Fault fault = Fault::Negative;
    /// The offending number, when it is finite. For Fault::Count it is the count.
    std::optional<Decimal> value;
    /// With this set, `field` gives only the axis of the offending coordinate, if there is one.
    std::optional<ShapeField> shapeField{};
    /// The offending vertex, from 0; or for a crossing, the first vertex of each of the two edges.
    std::vector<std::uint32_t> vertices{};
};

/// Why a setup cannot be applied to two boxes at all.
enum class Conflict { NoAxes, FlatAgainstSolid, FlatBoxHasNoZ, RuleIsFlat, SphereNeedsExactRule };

using Extents = PerAxis<Interval<Decimal>>;

/// A shape as a picture needs it: in doubles, relative to the exact centre of its bounding box.
struct LocalShape {
    Primitive primitive = Primitive::Box;
    PerAxis<Decimal> origin;
    ShapeProxy<double> proxy;

    bool operator==(const LocalShape&) const = default;
};

/// All that is known about two colliders under a setup. Views read answer() and `terms`, and compare no
/// coordinates themselves. `axes` and `sphere` repeat the terms' evidence for callers who know the shape.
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

    /// The answer is hidden. `outcome` is then Invalid, with no errors.
    bool concealed = false;
    /// True for a collider that the frame lacks. `outcome` is then Invalid, with no errors.
    PerRole<bool> absent;
    /// One term for each tested axis, then any other terms that the pair has.
    std::vector<Term> terms{};
    /// The radii, if the pair is tested as spheres. Like `ends`, they stay when the answer is hidden.
    std::optional<PerRole<Quotient>> radii{};

    /// If either collider is no plain box, the shape of each that has `ends`. These stay when the answer is
    /// hidden.
    PerRole<Shared<LocalShape>> shapes{};

    Answer answer() const {
        if (concealed || lacksBox()) {
            return concealed ? Answer::Hidden : Answer::Absent;
        }
        return outcome == Outcome::Miss && overlaps() ? Answer::Ignored : static_cast<Answer>(outcome);
    }

    /// Whether the geometry alone hits, whatever the filters say.
    bool overlaps() const;
    /// Whether any factor is not x, y or z, apart from the distance of boxes tested as spheres.
    bool hasFurtherTerms() const;

    /// Whether the answer is a hit or a miss.
    bool isJudged() const { return outcome != Outcome::Invalid; }

    /// The shape that the pair was tested as. An invalid pair counts as boxes, whatever the setup says.
    Shape shape() const { return radii ? Shape::Sphere : Shape::Box; }

    /// Returns the term with this id, or null if the pair has none.
    const Term* find(TermId id) const;

    /// Returns the term's evidence, or null if there is no such term or its evidence is not a `Kind`.
    template <class Kind>
    const Kind* evidence(TermId id) const {
        const Term* term = find(id);
        return term ? std::get_if<Kind>(&term->evidence) : nullptr;
    }

    /// The axes on which the two boxes have this kind of contact.
    AxisSet axesWith(Contact contact) const;

    /// The terms that make the verdict a miss.
    TermSet falseTerms() const;

    /// The term that explains a judged verdict: the first false factor, or for a hit geometryTerm().
    const Term& decidingTerm() const;
    /// The term that explains whether a judged pair overlaps: the first false factor that is no filter, or
    /// else the last such factor.
    const Term& geometryTerm() const;
    /// How far apart the two of a judged pair are, rounded. It is 0 if they meet.
    double distance() const;

    /// Whether a filter keeps the pair out of a scan.
    bool isFiltered() const;

    /// Whether a filter that is a factor is false, so that the pair hits nowhere.
    bool failsAFilter() const;

    bool hit() const { return outcome == Outcome::Hit; }
    bool lacksBox() const { return absent[Role::A] || absent[Role::B]; }
    /// The box's ends on one axis. `ends[role]` must be set.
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
