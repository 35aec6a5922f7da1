#include "ui/text/terms/axis_rows.h"

#include "core/formats/translation.h"
#include "ui/text/names.h"

namespace hitscope {
namespace {

bool isAboutCenters(const Clause& clause) {
    return clause.claim == Claim::CentersClose || clause.claim == Claim::SquaresClose;
}

/// Writes a clause, given the left and the right side of each of its comparisons in turn.
QString clauseText(const Clause& clause, const QStringList& sides) {
    QString first = sides[0] + u' ' + symbolOf(clause.comparisons.front().relation) + u' ' + sides[1];
    if (clause.comparisons.size() == 1) {
        return first;
    }
    const QString rest = u' ' + symbolOf(clause.comparisons.back().relation) + u' ' + sides[3];
    if (clause.claim == Claim::StartsWithin || clause.claim == Claim::EndsWithin) {
        return first + rest;
    }
    return Text::tr("%1 and %2", "two comparisons").arg(first, sides[2] + rest);
}

QString clauseNumbers(const Clause& clause, const NumberFormat& format) {
    QStringList sides;
    for (const Comparison<Decimal>& comparison : clause.comparisons) {
        sides << format(comparison.left) << format(comparison.right);
    }
    return clauseText(clause, sides);
}

QString clauseSymbols(const Clause& clause, Axis along, const Notation& notation) {
    QStringList sides;
    if (isAboutCenters(clause)) {
        const QString reach = notation.halfSize(along, Role::A) + " + " + notation.halfSize(along, Role::B);
        const QString offset = u'd' + nameOf(along);
        const bool squares = clause.claim == Claim::SquaresClose;
        sides << (squares ? offset + u'²' : u'|' + offset + u'|') << (squares ? u'(' + reach + ")²" : reach);
    } else {
        for (const Landmark& landmark : landmarksOf(clause)) {
            sides << notation.symbol(along, landmark);
        }
    }
    return clauseText(clause, sides);
}

QString clauseLabel(const Clause& clause, const Notation& notation) {
    const QString& subject = notation.owner(clause.subject);
    const QString& object = notation.owner(other(clause.subject));
    const QString relation = symbolOf(clause.comparisons.front().relation);
    switch (clause.claim) {
    case Claim::StartsWithin:
        return Text::tr("%1 starts within %2").arg(subject, object);
    case Claim::EndsWithin:
        return Text::tr("or %1 ends within %2").arg(subject, object);
    case Claim::Covers:
        return Text::tr("or %1 covers %2").arg(subject, object);
    case Claim::NotJustTouching:
        return Text::tr("and not just touching");
    case Claim::StartsBeforeEnd:
        return (clause.subject == Role::A ? Text::tr("%1's start %2 %3's end")
                                          : Text::tr("and %1's start %2 %3's end"))
            .arg(subject, relation, object);
    case Claim::CentersClose:
        return Text::tr("distance %1 reach").arg(relation);
    case Claim::SquaresClose:
        return Text::tr("distance² %1 reach²").arg(relation);
    }
    return {};
}

/// A true clause decides a hit, and a false one decides a miss. The exception is an alternative joined by
/// "or", which decides nothing when it is false.
bool decides(const Clause& clause, bool hit) {
    const bool isAlternative = clause.claim == Claim::StartsWithin || clause.claim == Claim::EndsWithin ||
                               clause.claim == Claim::Covers;
    return clause.holds == hit && (hit || !isAlternative);
}

/// The rows that calculate the two sides of a centre-distance comparison.
std::vector<CardRow> workingRows(const AxisEvidence& axis, const Clause& clause, const NumberFormat& sides,
                                 Digits digits) {
    const auto& [a, b] = axis.ends.values;
    const NumberFormat centers(digits, {a.center(), b.center()});
    const NumberFormat plain(digits);
    const QString difference = centers(b.center()) + QStringLiteral(" − ") + centers.operand(a.center());
    const QString halves = plain(half(a.length())) + QStringLiteral(" + ") + plain(half(b.length()));
    const QString left = sides.equalTo(clause.comparisons.front().left);
    const QString right = sides.equalTo(clause.comparisons.front().right);
    if (clause.claim == Claim::CentersClose) {
        return {{Text::tr("distance of centres"), QStringLiteral("|%1| %2").arg(difference, left)},
                {Text::tr("reach: both half-sizes"), QStringLiteral("%1 %2").arg(halves, right)}};
    }
    return {{Text::tr("distance² of centres"), QStringLiteral("(%1)² %2").arg(difference, left)},
            {Text::tr("reach²: both half-sizes"), QStringLiteral("(%1)² %2").arg(halves, right)}};
}

CardRow vetoRow(const Veto& veto) {
    const QString label = EnumArray<Veto::Cause, QString, 3>{
        {Text::tr("and %1 is not empty"), Text::tr("and %1's size is not negative"),
         Text::tr("and %1's numbers are below 2³⁰")}}[veto.cause];
    const bool swallowed = veto.cause == Veto::Cause::Empty && !veto.value.isZero();
    return {label.arg(nameOf(veto.box)),
            swallowed ? Text::tr("size %1 is lost to rounding").arg(fullNumber(veto.value))
                      : fullNumber(veto.value),
            false, true};
}

} // namespace

NumberFormat endsFormat(const AxisEvidence& axis, Digits digits) {
    const auto& [a, b] = axis.ends.values;
    return NumberFormat(digits, {a.lo, a.hi, b.lo, b.hi});
}

std::vector<CardRow> axisRows(Axis along, const AxisEvidence& axis, Digits digits, const Notation& notation) {
    std::vector<CardRow> rows;
    NumberFormat format = endsFormat(axis, digits);
    for (std::size_t index = 0; index < axis.result.clauses.size(); ++index) {
        const Clause& clause = axis.result.clauses[index];
        if (isAboutCenters(clause) && notation.showsValues()) {
            format =
                NumberFormat(digits, {clause.comparisons.front().left, clause.comparisons.front().right});
            rows = workingRows(axis, clause, format, digits);
        } else if (isAboutCenters(clause) && notation.showsSymbols()) {
            rows = {{u'd' + nameOf(along), notation.centerDifference(along)}};
        }
        rows.push_back({clauseLabel(clause, notation),
                        notation.showsValues() ? clauseNumbers(clause, format)
                                               : notation.either({}, clauseSymbols(clause, along, notation)),
                        clause.holds, decides(clause, axis.result.hit), index, std::nullopt,
                        landmarksOf(clause)});
    }
    if (axis.result.veto) {
        rows.push_back(vetoRow(*axis.result.veto));
    }
    return rows;
}

} // namespace hitscope
