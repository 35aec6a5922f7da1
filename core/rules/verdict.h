#pragma once

#include "core/rules/decimal.h"
#include "core/rules/setup.h"
#include "core/rules/term.h"

#include <algorithm>
#include <vector>

namespace hitscope {

enum class Outcome { Hit, Miss, Invalid };

/// What there is to show of a pair. Unlike Outcome, it tells the three ways of having no answer apart.
enum class Answer { Hit, Miss, Invalid, Hidden, Absent };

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

using Extents = PerAxis<Interval<Decimal>>;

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
    /// There is no such collider to judge. `outcome` is then Invalid, with no errors.
    PerRole<bool> absent;
    /// One for each tested axis, then any others that the pair has.
    std::vector<Term> terms{};
    /// Set when the two are taken as spheres. Like `ends`, it stays when the answer is hidden.
    std::optional<PerRole<Quotient>> radii{};

    Answer answer() const {
        return concealed ? Answer::Hidden : lacksBox() ? Answer::Absent : static_cast<Answer>(outcome);
    }

    /// Whether the answer is a hit or a miss.
    bool isJudged() const { return outcome != Outcome::Invalid; }

    /// What the two are taken as. An invalid pair is left as boxes, whatever the setup says.
    Shape shape() const { return radii ? Shape::Sphere : Shape::Box; }

    /// Null if the pair has no such term.
    const Term* find(TermId id) const {
        const auto found = std::ranges::find(terms, id, &Term::id);
        return found == terms.end() ? nullptr : &*found;
    }

    /// Null unless the pair has this term, with this kind of evidence.
    template <class Kind>
    const Kind* evidence(TermId id) const {
        const Term* term = find(id);
        return term ? std::get_if<Kind>(&term->evidence) : nullptr;
    }

    /// The axes on which two boxes lie like this.
    AxisSet axesWith(Contact contact) const {
        AxisSet found;
        for (const Axis axis : allAxes) {
            if (const auto* each = evidence<AxisEvidence>(termOf(axis));
                each && each->result.contact == contact) {
                found.insert(axis);
            }
        }
        return found;
    }

    /// The terms that make it a miss.
    TermSet falseTerms() const {
        TermSet found;
        for (const Term& term : terms) {
            if (term.separates()) {
                found.insert(term.id);
            }
        }
        return found;
    }

    /// The term that explains a judged verdict: the first false factor, or for a hit the last factor.
    const Term& decidingTerm() const;

    /// Whether a filter keeps the pair out of a scan.
    bool isFiltered() const {
        return std::ranges::any_of(
            terms, [](const Term& term) { return term.kind == Term::Kind::Remark && term.holds == false; });
    }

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
