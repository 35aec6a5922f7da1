#include "ui/picture/card_content.h"

#include "ui/picture/wording.h"

#include <QCoreApplication>

namespace hitscope {

namespace {

struct Card {
    Q_DECLARE_TR_FUNCTIONS(Card)
};

QString comparisonText(const Comparison<Decimal>& comparison) {
    return shown(comparison.left) + u' ' + symbolOf(comparison.relation) + u' ' + shown(comparison.right);
}

QString clauseNumbers(const Clause& clause) {
    QString first = comparisonText(clause.comparisons.front());
    if (clause.comparisons.size() == 1) {
        return first;
    }
    const Comparison<Decimal>& second = clause.comparisons.back();
    if (clause.claim == Claim::StartsWithin || clause.claim == Claim::EndsWithin) {
        return first + u' ' + symbolOf(second.relation) + u' ' + shown(second.right);
    }
    return Card::tr("%1 and %2", "two comparisons").arg(first, comparisonText(second));
}

QString clauseLabel(const Clause& clause) {
    const QString subject = nameOf(clause.subject);
    const QString object = nameOf(other(clause.subject));
    const QString relation = symbolOf(clause.comparisons.front().relation);
    switch (clause.claim) {
    case Claim::StartsWithin:
        return Card::tr("%1 starts within %2").arg(subject, object);
    case Claim::EndsWithin:
        return Card::tr("or %1 ends within %2").arg(subject, object);
    case Claim::Covers:
        return Card::tr("or %1 covers %2").arg(subject, object);
    case Claim::NotJustTouching:
        return Card::tr("and not just touching");
    case Claim::StartsBeforeEnd:
        return (clause.subject == Role::A ? Card::tr("%1's start %2 %3's end")
                                          : Card::tr("and %1's start %2 %3's end"))
            .arg(subject, relation, object);
    case Claim::CentersClose:
        return Card::tr("distance %1 reach").arg(relation);
    case Claim::SquaresClose:
        return Card::tr("distance² %1 reach²").arg(relation);
    }
    return {};
}

QString centerDifference(const Verdict& verdict, Axis axis) {
    return shown(verdict.endsOn(axis, Role::B).center()) + QStringLiteral(" − ") +
           shownAsOperand(verdict.endsOn(axis, Role::A).center());
}

/// Where the two sides of a centre method's comparison come from.
std::vector<CardRow> workingRows(const Verdict& verdict, Axis axis, const Clause& clause) {
    const QString halves = shown(half(verdict.endsOn(axis, Role::A).length())) + QStringLiteral(" + ") +
                           shown(half(verdict.endsOn(axis, Role::B).length()));
    const QString left = shown(clause.comparisons.front().left);
    const QString right = shown(clause.comparisons.front().right);
    if (clause.claim == Claim::CentersClose) {
        return {{Card::tr("distance of centres"),
                 QStringLiteral("|%1| = %2").arg(centerDifference(verdict, axis), left)},
                {Card::tr("reach: both half-sizes"), QStringLiteral("%1 = %2").arg(halves, right)}};
    }
    return {{Card::tr("distance² of centres"),
             QStringLiteral("(%1)² = %2").arg(centerDifference(verdict, axis), left)},
            {Card::tr("reach²: both half-sizes"), QStringLiteral("(%1)² = %2").arg(halves, right)}};
}

CardRow vetoRow(const Veto& veto) {
    const QString label = EnumArray<Veto::Cause, QString, 3>{{Card::tr("and %1 is not empty"),
                                                              Card::tr("and %1's size is not negative"),
                                                              Card::tr("and %1 is below 2³⁰")}}[veto.cause];
    const bool swallowed = veto.cause == Veto::Cause::Empty && !veto.value.isZero();
    return {label.arg(nameOf(veto.box)),
            swallowed ? Card::tr("%1 is rounded away").arg(shown(veto.value)) : shown(veto.value), false};
}

std::vector<CardRow> rowsOf(const Verdict& verdict, Axis axis) {
    std::vector<CardRow> rows;
    for (const BoxError& error : verdict.errors) {
        if (error.field && error.field->axis == axis) {
            rows.push_back({Card::tr("%1's %2").arg(nameOf(error.box), fieldId(error)),
                            faultText(error, *verdict.setup.rule), false});
        }
    }
    if (verdict.sphere && verdict.tested.contains(axis)) {
        const Decimal& delta = verdict.sphere->delta[axis];
        return {{Card::tr("centre B − centre A"),
                 QStringLiteral("%1 = %2").arg(centerDifference(verdict, axis), shown(delta))},
                {Card::tr("d%1 adds to the sum").arg(nameOf(axis) + u'²'),
                 QStringLiteral("%1 = %2").arg(shownAsOperand(delta) + u'²', shown(delta * delta))}};
    }
    if (const auto& result = verdict.axes[axis]) {
        for (const Clause& clause : result->clauses) {
            if (clause.claim == Claim::CentersClose || clause.claim == Claim::SquaresClose) {
                rows = workingRows(verdict, axis, clause);
            }
            rows.push_back({clauseLabel(clause), clauseNumbers(clause), clause.holds});
        }
        if (result->veto) {
            rows.push_back(vetoRow(*result->veto));
        }
    }
    return rows;
}

} // namespace

QString CardContent::text() const {
    QStringList lines{pill.text + u' ' + headline};
    for (const CardRow& row : rows) {
        lines << QStringLiteral("    %1: %2%3")
                     .arg(row.label, row.numbers, row.holds ? u' ' + markOf(*row.holds) : QString());
    }
    return lines.join(u'\n');
}

Pill axisPill(const Verdict& verdict, Axis axis) {
    const auto& result = verdict.axes[axis];
    return result ? Pill{nameOf(axis) + u' ' + markOf(result->hit), toneOf(result->hit)}
                  : Pill{nameOf(axis), Tone::Neutral};
}

CardContent cardContent(const Verdict& verdict, Axis axis) {
    if (verdict.concealed) {
        return {axisPill(verdict, axis), axisSummary(verdict, axis), std::nullopt, {}};
    }
    return {axisPill(verdict, axis), axisSummary(verdict, axis), numberLineOf(verdict, axis),
            rowsOf(verdict, axis)};
}

} // namespace hitscope
