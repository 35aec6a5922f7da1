#include "ui/text/sentences.h"

#include "core/formats/translation.h"
#include "core/rules/paper.h"
#include "core/rules/rule_ends.h"
#include "ui/text/term_wording.h"

#include <QStringList>

namespace hitscope {

namespace {

/// What is wrong with a quaternion or a polygon as a whole. It is empty for a fault of one number.
QString shapeFault(const BoxError& error) {
    if (error.fault == Fault::Zero) {
        return Text::tr("a quaternion of length 0 is no rotation");
    }
    if (error.fault == Fault::Crossing) {
        return Text::tr("the polygon crosses itself, where the edges after vertices %1 and %2 meet")
            .arg(error.vertices[0] + 1)
            .arg(error.vertices[1] + 1);
    }
    if (error.fault == Fault::Count) {
        return Text::tr("a polygon takes 3 to %1 vertices and a chain 2 to %1, not %2")
            .arg(maxVertices)
            .arg(fullNumber(*error.value));
    }
    return {};
}

/// The field's id, with the vertex and the coordinate where it has them: "radius", "center y", "vertex 3 x".
QString fieldName(const BoxError& error) {
    if (!error.shapeField || !error.field) {
        return fieldId(error);
    }
    const QString part = error.shapeField == ShapeField::BoundingBox ? Text::tr("bounding box")
                         : error.vertices.empty()                    ? QString(fieldId(error))
                                                  : Text::tr("vertex %1").arg(error.vertices.front() + 1);
    return part + u' ' + fieldId(*error.field);
}

QString faultPredicate(const BoxError& error, const Rule& rule) {
    if (error.fault == Fault::Negative) {
        return Text::tr("is negative");
    }
    if (error.fault == Fault::Fraction) {
        return Text::tr("is not a whole number");
    }
    if (!error.value) {
        return Text::tr("is not a finite number");
    }
    if (!rule.isInt32() || !isInRange(error.value->toDouble())) {
        return Text::tr("is beyond ±1e15");
    }
    return fitsInt32(error.value->truncated()) ? Text::tr("makes the far end overflow int32")
                                               : Text::tr("does not fit in int32");
}

QString conflictSentence(const Verdict& verdict) {
    switch (*verdict.conflict) {
    case Conflict::NoAxes:
        return Text::tr("No axis is tested.");
    case Conflict::FlatAgainstSolid:
        return Text::tr("One box is flat and the other has a z, so the axes to test must be chosen.");
    case Conflict::FlatBoxHasNoZ:
        return Text::tr("A flat box has no z to test.");
    case Conflict::RuleIsFlat:
        return Text::tr("%1 is a 2D rule and cannot test z.").arg(nameOf(*verdict.setup.rule));
    case Conflict::SphereNeedsExactRule:
        return Text::tr("Spheres need the rule integer or exact.");
    }
    return {};
}

QString invalidSentence(const Verdict& verdict) {
    if (verdict.conflict) {
        return conflictSentence(verdict);
    }
    const BoxError& error = verdict.errors.front();
    const QString field =
        error.value ? Text::tr("%1 (%2)").arg(fieldName(error), fullNumber(*error.value)) : fieldName(error);
    const QString first =
        !shapeFault(error).isEmpty()
            ? Text::tr("%1 is invalid: %2").arg(nameOf(error.box), shapeFault(error))
            : Text::tr("%1's %2 %3")
                  .arg(nameOf(error.box), field, faultPredicate(error, *verdict.setup.rule));
    const std::size_t more = verdict.errors.size() - 1;
    if (more == 0) {
        return Text::tr("%1.").arg(first);
    }
    return more == 1 ? Text::tr("%1, and one more field is invalid.").arg(first)
                     : Text::tr("%1, and %2 more fields are invalid.").arg(first, QString::number(more));
}

} // namespace

QString whySentence(const Verdict& verdict, Digits digits, const Notation& notation) {
    switch (verdict.answer()) {
    case Answer::Hidden:
        return Text::tr("The result is hidden until you answer.");
    case Answer::Absent:
        return verdict.absent[Role::A] && verdict.absent[Role::B]
                   ? Text::tr("Neither A nor B is here, so there is nothing to judge.")
                   : Text::tr("There is no %1 here, so there is nothing to judge.")
                         .arg(nameOf(verdict.absent[Role::A] ? Role::A : Role::B));
    case Answer::Invalid:
        return invalidSentence(verdict);
    case Answer::Hit:
    case Answer::Miss:
    case Answer::Ignored:
        break;
    }
    return explainingWording(verdict, digits, notation)->why();
}

QString followUpSentence(const Verdict& verdict, Digits digits) {
    return verdict.isJudged() ? explainingWording(verdict, digits)->followUp() : QString();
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
        sentences << Text::tr("Not tested: %1.").arg(nameOf(off));
    }
    if (!verdict.setup.rule->isExact()) {
        sentences << Text::tr("Rule: %1.").arg(nameOf(*verdict.setup.rule));
    }
    return sentences.join(u' ');
}

QString shortAnswer(const Verdict& verdict) {
    if (verdict.answer() == Answer::Hidden || verdict.answer() == Answer::Absent) {
        return QStringLiteral("?");
    }
    if (verdict.conflict == Conflict::RuleIsFlat) {
        return Text::tr("– flat only");
    }
    if (verdict.conflict) {
        return verdict.conflict == Conflict::SphereNeedsExactRule ? Text::tr("– boxes only")
                                                                  : Text::tr("– cannot judge");
    }
    if (!verdict.errors.empty()) {
        const BoxError& error = verdict.errors.front();
        return !shapeFault(error).isEmpty()
                   ? Text::tr("– invalid shape")
                   : EnumArray<Fault, QString, 3>{{Text::tr("– negative size"), Text::tr("– not whole"),
                                                   Text::tr("– out of range")}}[error.fault];
    }
    if (verdict.answer() == Answer::Ignored) {
        return Text::tr("✗ no event");
    }
    QStringList axes;
    for (const Axis axis : verdict.falseTerms().axes().list()) {
        axes << nameOf(axis);
    }
    return verdict.hit()  ? Text::tr("✓ hit")
           : axes.empty() ? Text::tr("✗ miss")
                          : Text::tr("✗ miss on %1").arg(axes.join(u' '));
}

QString faultText(const BoxError& error, const Rule& rule) {
    if (!shapeFault(error).isEmpty()) {
        return shapeFault(error);
    }
    QString subject = Text::tr("radius");
    if (error.shapeField) {
        subject = fieldName(error);
    } else if (error.field) {
        subject = error.field->slot == Slot::Place ? Text::tr("corner") : Text::tr("size");
    }
    if (error.fault == Fault::Range) {
        subject = Text::tr("the number");
    } else {
        subject += u' ' + fullNumber(*error.value);
    }
    return Text::tr("%1 %2").arg(subject, faultPredicate(error, rule));
}

} // namespace hitscope
