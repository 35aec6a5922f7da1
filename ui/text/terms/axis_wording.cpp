#include "core/formats/translation.h"
#include "ui/text/names.h"
#include "ui/text/terms/axis_rows.h"
#include "ui/text/terms/kinds.h"

#include <QStringList>

namespace hitscope {
namespace {

QString vetoReason(const Veto& veto) {
    if (veto.cause == Veto::Cause::TooLarge) {
        return Text::tr("%1 holds %2, and this engine gives up on numbers that large")
            .arg(nameOf(veto.box), fullNumber(veto.value));
    }
    return (veto.cause == Veto::Cause::Empty
                ? Text::tr("%1 is empty, and in this engine an empty box never hits")
                : Text::tr("%1 has a negative size, and in this engine such a box never hits"))
        .arg(nameOf(veto.box));
}

/// Says where one box ends and the other starts.
QString endsText(Axis along, const AxisEvidence& axis, const Rule& rule, Digits digits,
                 const Notation& notation) {
    const Role first = *axis.result.before;
    if (!notation.showsValues() && !notation.showsSymbols()) {
        return (axis.result.contact == Contact::Touch ? Text::tr("%1 ends where %2 starts")
                                                      : Text::tr("%1 ends before %2 starts"))
            .arg(nameOf(first), nameOf(other(first)));
    }
    const auto textOf = [&, format = endsFormat(axis, digits)](const Landmark& end) {
        return notation.either(format(end.valueIn(axis.ends[end.box])), notation.symbol(along, end));
    };
    return (rule.highEnd == HighEnd::LastPixel ? Text::tr("%1's last pixel is %2 and %3's first is %4")
                                               : Text::tr("%1 ends at %2 and %3 starts at %4"))
        .arg(nameOf(first), textOf({first, Landmark::Place::End}), nameOf(other(first)),
             textOf({other(first), Landmark::Place::Start}));
}

QString separationReason(Axis along, const AxisEvidence& axis, const Setup& setup, Digits digits,
                         const Notation& notation) {
    const AxisVerdict& result = axis.result;
    if (result.veto && result.contact != Contact::Gap) {
        return vetoReason(*result.veto);
    }
    const bool pixels = setup.rule->highEnd == HighEnd::LastPixel;
    const QString ends = endsText(along, axis, *setup.rule, digits, notation);
    if (result.contact == Contact::Reversed && !pixels &&
        testAxis(Method::MinMax, axis.ends[Role::A].sorted(), axis.ends[Role::B].sorted(),
                 setup.touchInForce())) {
        return Text::tr("%1, since this engine leaves a negative size unsorted").arg(ends);
    }
    return result.contact == Contact::Touch ? Text::tr("%1, and touching does not count").arg(ends) : ends;
}

bool liesWithin(const Verdict& verdict, Role inner) {
    return std::ranges::all_of(verdict.tested.list(), [&](Axis axis) {
        const Interval<Decimal>& outer = verdict.endsOn(axis, other(inner));
        return hull(outer, verdict.endsOn(axis, inner)) == outer;
    });
}

QString hitSentence(const Verdict& verdict) {
    const AxisSet touching = verdict.axesWith(Contact::Touch);
    const AxisSet reversed = verdict.axesWith(Contact::Reversed);
    if (!reversed.empty()) {
        return (verdict.setup.rule->highEnd == HighEnd::LastPixel
                    ? Text::tr(
                          "Every comparison holds, although size 0 puts a last pixel before the first on %1.")
                    : Text::tr("Every comparison holds, although a negative size reverses the ends on %1."))
            .arg(nameOf(reversed));
    }
    if (!touching.empty()) {
        return (verdict.setup.rule->highEnd == HighEnd::LastPixel
                    ? Text::tr("No axis separates them: on %1 they share a single pixel.")
                    : Text::tr("No axis separates them: they just touch on %1, and touching counts."))
            .arg(nameOf(touching));
    }
    const QString axes = nameOf(verdict.tested);
    if (liesWithin(verdict, Role::A) && liesWithin(verdict, Role::B)) {
        return Text::tr("No axis separates them: they are the same on %1.").arg(axes);
    }
    for (const Role role : bothRoles) {
        if (liesWithin(verdict, role)) {
            return Text::tr("No axis separates them: %1 lies within %2 on %3.")
                .arg(nameOf(role), nameOf(other(role)), axes);
        }
    }
    return Text::tr("No axis separates them: they overlap on %1.").arg(axes);
}

/// "+2 along x and −1 along y". Empty for no move at all.
QString moveText(const PerAxis<Decimal>& move, Digits digits) {
    QStringList legs;
    for (const Axis axis : allAxes) {
        if (!move[axis].isZero()) {
            legs << Text::tr("%1 along %2").arg(NumberFormat(digits).withSign(move[axis]), nameOf(axis));
        }
    }
    if (legs.size() < 2) {
        return legs.value(0);
    }
    const QString last = legs.takeLast();
    return Text::tr("%1 and %2").arg(legs.join(QStringLiteral(", ")), last);
}

class AxisWording final : public TermWording {
public:
    AxisWording(const TermWording& base, const AxisEvidence& axis) : TermWording(base), m_axis(axis) {}

    QString summary() const override {
        const AxisVerdict& result = m_axis.result;
        if (result.veto && result.contact != Contact::Gap) {
            return EnumArray<Veto::Cause, QString, 3>{{Text::tr("%1 is empty"), Text::tr("%1 is negative"),
                                                       Text::tr("%1 is too large")}}[result.veto->cause]
                .arg(nameOf(result.veto->box));
        }
        switch (result.contact) {
        case Contact::Gap:
            return notation().showsValues() ? Text::tr("gap %1").arg(NumberFormat(digits())(-result.overlap))
                                            : Text::tr("gap");
        case Contact::Overlap:
            return notation().showsValues()
                       ? Text::tr("overlap %1").arg(NumberFormat(digits())(result.overlap))
                       : Text::tr("overlap");
        case Contact::Touch:
            return result.hit ? Text::tr("touching") : Text::tr("only touching");
        case Contact::Inside:
            return notation().showsValues() ? Text::tr("size 0, inside the other")
                                            : Text::tr("inside the other");
        case Contact::Reversed:
            return Text::tr("ends reversed");
        }
        return {};
    }

    std::vector<CardRow> rows() const override {
        return axisRows(*axisOf(term().id), m_axis, digits(), notation());
    }

    QString why() const override {
        if (verdict().hit()) {
            return hitSentence(verdict());
        }
        const QString name = nameOf(term().id);
        const QString reason =
            separationReason(*axisOf(term().id), m_axis, verdict().setup, digits(), notation());
        const AxisSet apart = verdict().falseTerms().axes();
        if (verdict().tested.size() == 1) {
            return Text::tr("They are apart on %1: %2.").arg(name, reason);
        }
        return apart.size() == 1 ? Text::tr("Only %1 separates them: %2.").arg(name, reason)
                                 : Text::tr("%1 each separate them, and one is enough: on %2, %3.")
                                       .arg(nameOf(apart), name, reason);
    }

    QString followUp() const override {
        return verdict().move ? moveSentence(verdict(), moveText(*verdict().move, digits())) : QString();
    }

    /// The axes' names come first, because a table cuts off the end of a long cell.
    QString separation() const override {
        const std::vector<TermId> apart = verdict().falseTerms().list();
        QStringList names;
        QStringList gaps;
        for (const TermId id : apart) {
            const auto* axis = verdict().evidence<AxisEvidence>(id);
            names << nameOf(id);
            gaps << (apart.size() > 1 && axis && axis->result.contact == Contact::Gap
                         ? NumberFormat(digits())(-axis->result.overlap)
                         : wordingOf(verdict(), *verdict().find(id), digits())->summary());
        }
        return names.join(u' ') + (apart.size() > 1 ? ": " : " ") + gaps.join(QStringLiteral(", "));
    }

    QString onlyTouching(AxisSet axes) const override {
        return Text::tr("they only touch on %1").arg(nameOf(axes));
    }
    QString unroundedNumbers(AxisSet axes) const override {
        return Text::tr("the true ends on %1").arg(nameOf(axes));
    }

private:
    const AxisEvidence& m_axis;
};

} // namespace

std::unique_ptr<TermWording> wordingFor(const AxisEvidence& evidence, const TermWording& base) {
    return std::make_unique<AxisWording>(base, evidence);
}

} // namespace hitscope
