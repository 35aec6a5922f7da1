#include "ui/picture/wording.h"

#include "core/rules/paper.h"
#include "core/rules/rule_ends.h"

#include <QCoreApplication>
#include <QStringList>

namespace hitscope {

namespace {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

QString faultPredicate(const BoxError& error, const Rule& rule) {
    if (error.fault == Fault::Negative) {
        return Wording::tr("is negative");
    }
    if (error.fault == Fault::Fraction) {
        return Wording::tr("is not a whole number");
    }
    if (!error.value) {
        return Wording::tr("is not a finite number");
    }
    if (!rule.isInt32() || !isInRange(error.value->toDouble())) {
        return Wording::tr("is beyond ±1e15");
    }
    return fitsInt32(error.value->truncated()) ? Wording::tr("puts the end past 32 bits")
                                               : Wording::tr("goes past 32 bits");
}

QString conflictSentence(const Verdict& verdict) {
    switch (*verdict.conflict) {
    case Conflict::NoAxes:
        return Wording::tr("No axis is tested.");
    case Conflict::FlatAgainstSolid:
        return Wording::tr("One box is flat and the other has a z, so the axes to test must be chosen.");
    case Conflict::FlatBoxHasNoZ:
        return Wording::tr("A flat box has no z to test.");
    case Conflict::RuleIsFlat:
        return Wording::tr("%1 is flat and cannot judge z.").arg(nameOf(*verdict.setup.rule));
    case Conflict::SphereNeedsExactRule:
        return Wording::tr("Spheres need the rule integer or exact.");
    }
    return {};
}

QString invalidSentence(const Verdict& verdict) {
    if (verdict.conflict) {
        return conflictSentence(verdict);
    }
    const BoxError& error = verdict.errors.front();
    const QString field = error.value ? Wording::tr("%1 (%2)").arg(fieldId(error), shown(*error.value))
                                      : QString(fieldId(error));
    const QString first =
        Wording::tr("%1's %2 %3").arg(nameOf(error.box), field, faultPredicate(error, *verdict.setup.rule));
    const std::size_t more = verdict.errors.size() - 1;
    if (more == 0) {
        return Wording::tr("%1.").arg(first);
    }
    return more == 1 ? Wording::tr("%1, and one more field is invalid.").arg(first)
                     : Wording::tr("%1, and %2 more fields are invalid.").arg(first, QString::number(more));
}

/// "= 4" or "≈ 2.333333"
QString equalTo(const Quotient& quotient) {
    return (quotient.exact ? QStringLiteral("= ") : QStringLiteral("≈ ")) + shown(quotient.value);
}

QString sphereSentence(const Verdict& verdict) {
    const SphereVerdict& sphere = *verdict.sphere;
    QString pattern = Wording::tr("Close enough: the squares add up to %1, less than (rA + rB)² %2.");
    if (sphere.contact == Contact::Gap) {
        pattern = Wording::tr("Too far apart: the squares add up to %1, more than (rA + rB)² %2.");
    } else if (sphere.contact == Contact::Touch) {
        pattern =
            verdict.hit()
                ? Wording::tr("They just touch, which counts: the squares add up to %1, and (rA + rB)² %2.")
                : Wording::tr(
                      "They only touch, which does not count: the squares add up to %1, and (rA + rB)² %2.");
    }
    return pattern.arg(shown(sphere.distanceSquared), equalTo(sphere.limitSquared));
}

QString vetoReason(const Veto& veto) {
    if (veto.cause == Veto::Cause::TooLarge) {
        return Wording::tr("%1 holds %2, and this engine gives up on numbers that large")
            .arg(nameOf(veto.box), shown(veto.value));
    }
    return (veto.cause == Veto::Cause::Empty
                ? Wording::tr("%1 is empty, and in this engine an empty box never hits")
                : Wording::tr("%1 has a negative size, and in this engine such a box never hits"))
        .arg(nameOf(veto.box));
}

QString separationReason(const Verdict& verdict, Axis axis) {
    const AxisVerdict& result = *verdict.axes[axis];
    if (result.veto && result.contact != Contact::Gap) {
        return vetoReason(*result.veto);
    }
    const Role first = *result.before;
    const bool pixels = verdict.setup.rule->highEnd == HighEnd::LastPixel;
    const QString ends = (pixels ? Wording::tr("%1's last pixel is %2 and %3's first is %4")
                                 : Wording::tr("%1 ends at %2 and %3 starts at %4"))
                             .arg(nameOf(first), shown(verdict.endsOn(axis, first).hi), nameOf(other(first)),
                                  shown(verdict.endsOn(axis, other(first)).lo));
    if (result.contact == Contact::Reversed && !pixels &&
        testAxis(Method::MinMax, verdict.endsOn(axis, Role::A).sorted(),
                 verdict.endsOn(axis, Role::B).sorted(), verdict.setup.touchInForce())) {
        return Wording::tr("%1, since this engine leaves a negative size unsorted").arg(ends);
    }
    return result.contact == Contact::Touch ? Wording::tr("%1, and touching does not count").arg(ends) : ends;
}

QString missSentence(const Verdict& verdict) {
    const std::vector<Axis> axes = verdict.separating().list();
    const QString reason = separationReason(verdict, axes.front());
    if (verdict.tested.size() == 1) {
        return Wording::tr("They are apart on %1: %2.").arg(nameOf(axes.front()), reason);
    }
    if (axes.size() == 1) {
        return Wording::tr("Only %1 separates them: %2.").arg(nameOf(axes.front()), reason);
    }
    return Wording::tr("%1 each separate them, and one is enough: on %2, %3.")
        .arg(nameOf(verdict.separating()), nameOf(axes.front()), reason);
}

bool liesWithin(const Verdict& verdict, Role inner) {
    return std::ranges::all_of(verdict.tested.list(), [&](Axis axis) {
        const Interval<Decimal>& outer = verdict.endsOn(axis, other(inner));
        return hull(outer, verdict.endsOn(axis, inner)) == outer;
    });
}

QString hitSentence(const Verdict& verdict) {
    AxisSet touching;
    AxisSet reversed;
    for (const Axis axis : verdict.tested.list()) {
        if (verdict.axes[axis]->contact == Contact::Touch) {
            touching.insert(axis);
        }
        if (verdict.axes[axis]->contact == Contact::Reversed) {
            reversed.insert(axis);
        }
    }
    if (!reversed.empty()) {
        return (verdict.setup.rule->highEnd == HighEnd::LastPixel
                    ? Wording::tr(
                          "Every comparison holds, although size 0 puts a last pixel before the first on %1.")
                    : Wording::tr(
                          "Every comparison holds, although a negative size reverses the ends on %1."))
            .arg(nameOf(reversed));
    }
    if (!touching.empty()) {
        return (verdict.setup.rule->highEnd == HighEnd::LastPixel
                    ? Wording::tr("No axis separates them: on %1 they share a single pixel.")
                    : Wording::tr("No axis separates them: they just touch on %1, and touching counts."))
            .arg(nameOf(touching));
    }
    const QString axes = nameOf(verdict.tested);
    if (liesWithin(verdict, Role::A) && liesWithin(verdict, Role::B)) {
        return Wording::tr("No axis separates them: they are the same on %1.").arg(axes);
    }
    for (const Role role : bothRoles) {
        if (liesWithin(verdict, role)) {
            return Wording::tr("No axis separates them: %1 lies within %2 on %3.")
                .arg(nameOf(role), nameOf(other(role)), axes);
        }
    }
    return Wording::tr("No axis separates them: they overlap on %1.").arg(axes);
}

} // namespace

QString outcomeWord(const Verdict& verdict) {
    if (verdict.lacksBox()) {
        return Wording::tr("no pair");
    }
    return verdict.concealed ? QStringLiteral("?") : nameOf(verdict.outcome);
}

QString whySentence(const Verdict& verdict) {
    if (verdict.concealed) {
        return Wording::tr("The answer is hidden until you predict it.");
    }
    if (verdict.lacksBox()) {
        return verdict.absent[Role::A] && verdict.absent[Role::B]
                   ? Wording::tr("Neither A nor B is here, so there is nothing to judge.")
                   : Wording::tr("There is no %1 here, so there is nothing to judge.")
                         .arg(nameOf(verdict.absent[Role::A] ? Role::A : Role::B));
    }
    if (verdict.outcome == Outcome::Invalid) {
        return invalidSentence(verdict);
    }
    if (verdict.sphere) {
        return sphereSentence(verdict);
    }
    return verdict.hit() ? hitSentence(verdict) : missSentence(verdict);
}

QString secondSentence(const Verdict& verdict) {
    if (verdict.sphere) {
        return Wording::tr("The radii are rA %1 and rB %2.")
            .arg(equalTo(verdict.sphere->radius[Role::A]), equalTo(verdict.sphere->radius[Role::B]));
    }
    if (!verdict.move) {
        return {};
    }
    QStringList legs;
    for (const Axis axis : allAxes) {
        if (const Decimal& distance = (*verdict.move)[axis]; !distance.isZero()) {
            legs << Wording::tr("%1 along %2")
                        .arg(distance.sign() > 0 ? u'+' + shown(distance) : shown(distance), nameOf(axis));
        }
    }
    if (legs.empty()) {
        return verdict.hit() ? Wording::tr("They already just touch; any move apart makes them miss.")
                             : Wording::tr("They already touch; it takes more than that to hit.");
    }
    const QString last = legs.takeLast();
    const QString move =
        legs.empty() ? last : Wording::tr("%1 and %2").arg(legs.join(QStringLiteral(", ")), last);
    const bool touchingHits = verdict.setup.touchInForce() == Touch::Hit;
    if (verdict.hit()) {
        return (touchingHits
                    ? Wording::tr(
                          "Move B by %1 to leave them just touching; it takes more than this move to miss.")
                    : Wording::tr("Move B by %1 to leave them just touching, which is a miss."))
            .arg(move);
    }
    return (touchingHits
                ? Wording::tr("Move B by %1 to make them touch.")
                : Wording::tr("Move B by %1 to make them touch; it takes more than this move to hit."))
        .arg(move);
}

AxisSet switchedOff(const Verdict& verdict) {
    // Flat boxes have no z to switch off.
    const bool solid = std::ranges::any_of(verdict.ends.values, [](const auto& ends) {
        return ends && (*ends)[Axis::Z] != Interval<Decimal>();
    });
    AxisSet off = solid ? AxisSet::xyz() : AxisSet::xy();
    for (const Axis axis : verdict.tested.list()) {
        off.erase(axis);
    }
    return off;
}

QString setupSentence(const Verdict& verdict) {
    QStringList sentences;
    if (const AxisSet off = switchedOff(verdict); !off.empty()) {
        sentences << Wording::tr("Not tested: %1.").arg(nameOf(off));
    }
    if (!verdict.setup.rule->isExact()) {
        sentences << Wording::tr("Rule: %1.").arg(nameOf(*verdict.setup.rule));
    }
    return sentences.join(u' ');
}

QString axisSummary(const Verdict& verdict, Axis axis) {
    if (!verdict.tested.contains(axis)) {
        return Wording::tr("not tested");
    }
    if (verdict.outcome == Outcome::Invalid) {
        return verdict.concealed ? Wording::tr("hidden") : Wording::tr("not judged");
    }
    if (verdict.sphere) {
        return QStringLiteral("d%1 = %2").arg(nameOf(axis), shown(verdict.sphere->delta[axis]));
    }
    const AxisVerdict& result = *verdict.axes[axis];
    if (result.veto && result.contact != Contact::Gap) {
        return EnumArray<Veto::Cause, QString, 3>{{Wording::tr("%1 is empty"), Wording::tr("%1 is negative"),
                                                   Wording::tr("%1 is too large")}}[result.veto->cause]
            .arg(nameOf(result.veto->box));
    }
    switch (result.contact) {
    case Contact::Gap:
        return Wording::tr("gap %1").arg(shown(-result.overlap));
    case Contact::Overlap:
        return Wording::tr("overlap %1").arg(shown(result.overlap));
    case Contact::Touch:
        return result.hit ? Wording::tr("touching") : Wording::tr("only touching");
    case Contact::Inside:
        return Wording::tr("inside, with no length");
    case Contact::Reversed:
        return Wording::tr("ends reversed");
    }
    return {};
}

QString shortAnswer(const Verdict& verdict) {
    if (verdict.conflict == Conflict::RuleIsFlat) {
        return Wording::tr("– flat only");
    }
    if (verdict.conflict) {
        return verdict.conflict == Conflict::SphereNeedsExactRule ? Wording::tr("– boxes only")
                                                                  : Wording::tr("– cannot judge");
    }
    if (!verdict.errors.empty()) {
        return EnumArray<Fault, QString, 3>{{Wording::tr("– negative size"), Wording::tr("– not whole"),
                                             Wording::tr("– out of range")}}[verdict.errors.front().fault];
    }
    QStringList axes;
    for (const Axis axis : verdict.separating().list()) {
        axes << nameOf(axis);
    }
    return verdict.hit()  ? Wording::tr("✓ hit")
           : axes.empty() ? Wording::tr("✗ miss")
                          : Wording::tr("✗ miss on %1").arg(axes.join(u' '));
}

QString faultText(const BoxError& error, const Rule& rule) {
    QString subject = Wording::tr("radius");
    if (error.field) {
        subject = error.field->slot == Slot::Place ? Wording::tr("corner") : Wording::tr("size");
    }
    if (error.fault == Fault::Range) {
        subject = Wording::tr("the number");
    } else {
        subject += u' ' + shown(*error.value);
    }
    return Wording::tr("%1 %2").arg(subject, faultPredicate(error, rule));
}

} // namespace hitscope
