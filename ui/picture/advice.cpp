#include "ui/picture/advice.h"

#include "ui/picture/terms.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>

namespace hitscope {

namespace {

struct AdviceText {
    Q_DECLARE_TR_FUNCTIONS(AdviceText)
};

QString answerWord(bool hit) {
    return hit ? AdviceText::tr("hit") : AdviceText::tr("miss");
}

QString fieldList(const std::vector<FieldOfBox>& fields) {
    QStringList names;
    for (const FieldOfBox& each : fields) {
        names << AdviceText::tr("%1's %2").arg(nameOf(each.box), fieldId(each.field));
    }
    return names.join(QStringLiteral(", "));
}

Advice onConflict(Conflict conflict) {
    if (conflict == Conflict::SphereNeedsExactRule) {
        return {AdviceText::tr("This rule judges boxes only."), Remedy::TestAsBoxes};
    }
    return {AdviceText::tr("These boxes can be judged on x and y alone."), Remedy::TestXAndY};
}

Advice onTouch(const Verdict& verdict, AxisSet axes) {
    const QString flipped = answerWord(!verdict.hit());
    if (!verdict.setup.rule->takesTouch()) {
        return {AdviceText::tr("Hangs on touching: they only touch on %1, so an engine that treats touching "
                               "the other way gives a %2. "
                               "Leave a margin if that matters.")
                    .arg(nameOf(axes), flipped),
                Remedy::CompareRules};
    }
    return {AdviceText::tr("Hangs on touching: they only touch on %1, so the other touch setting gives a %2. "
                           "Check whether your code compares with < or ≤.")
                .arg(nameOf(axes), flipped),
            Remedy::FlipTouch};
}

Advice onFragility(const Findings& findings, const Fragility& fragility) {
    if (fragility.on == Dependency::Touch) {
        return onTouch(findings.verdict, fragility.axes);
    }
    if (fragility.on == Dependency::Precision) {
        const auto& hitIn = findings.caveats.hitIn;
        return {AdviceText::tr("Hangs on precision on %1: exact gives a %2, float32 a %3 and float64 a %4. "
                               "Use your engine's rule, and leave a margin in the game.")
                    .arg(nameOf(fragility.axes), answerWord(hitIn.exact), answerWord(hitIn.float32),
                         answerWord(hitIn.float64)),
                Remedy::CompareRules};
    }
    const bool unity = QLatin1String(findings.verdict.setup.rule->id).startsWith(u"unity");
    const QString cure = unity ? AdviceText::tr("Log every digit with ToString(\"G9\").")
                               : AdviceText::tr("Log every digit: 9 for a float, 17 for a double.");
    return {AdviceText::tr(
                "Hangs on printed digits: the text was rounded, and the true ends on %1 could give a %2. %3")
                .arg(nameOf(fragility.axes), answerWord(!findings.verdict.hit()), cure)};
}

Advice onNegativeSizes(const Findings& findings) {
    const QString treatment = EnumArray<NegativeSize, QString, 4>{
        {AdviceText::tr("Sorting the ends gives the same region a positive size."),
         AdviceText::tr("This engine compares the ends unsorted, which is rarely meant."),
         AdviceText::tr("This engine sorts the ends; most do not."),
         AdviceText::tr("In this engine such a box never hits.")}}[findings.verdict.setup.rule->negativeSize];
    return {AdviceText::tr("Negative size: %1. %2").arg(fieldList(findings.caveats.negativeSizes), treatment),
            Remedy::SortEnds};
}

} // namespace

QString nameOf(Remedy remedy) {
    return EnumArray<Remedy, QString, 6>{{AdviceText::tr("Use exact"), AdviceText::tr("Test x and y"),
                                          AdviceText::tr("Test as boxes"), AdviceText::tr("Sort the ends"),
                                          AdviceText::tr("Flip touching"),
                                          AdviceText::tr("Compare engines")}}[remedy];
}

std::vector<Advice> adviceFor(const Findings& findings) {
    const Verdict& verdict = findings.verdict;
    std::vector<Advice> advice;
    if (verdict.conflict) {
        advice.push_back(onConflict(*verdict.conflict));
    }
    if (std::ranges::count(verdict.errors, Fault::Fraction, &BoxError::fault) > 0) {
        advice.push_back(
            {AdviceText::tr("This rule takes whole numbers only. The exact rule takes fractions too."),
             Remedy::UseExactRule});
    }
    if (!findings.caveats.negativeSizes.empty()) {
        advice.push_back(onNegativeSizes(findings));
    }
    if (!findings.caveats.truncated.empty()) {
        advice.push_back({AdviceText::tr("This engine cuts off the fraction of %1.")
                              .arg(fieldList(findings.caveats.truncated)),
                          Remedy::UseExactRule});
    }
    for (const Fragility& fragility : findings.caveats.dependsOn) {
        advice.push_back(onFragility(findings, fragility));
    }
    return advice;
}

} // namespace hitscope
