#include "ui/text/advice.h"

#include "core/formats/signal_text.h"
#include "core/formats/translation.h"
#include "ui/text/names.h"
#include "ui/text/reading_sentences.h"
#include "ui/text/term_wording.h"

#include <QStringList>

#include <algorithm>

namespace hitscope {

namespace {

QString answerWord(bool hit) {
    return hit ? Text::tr("hit") : Text::tr("miss");
}

QString fieldList(const std::vector<FieldOfBox>& fields) {
    QStringList names;
    for (const FieldOfBox& each : fields) {
        names << Text::tr("%1's %2").arg(nameOf(each.box), fieldId(each.field));
    }
    return names.join(QStringLiteral(", "));
}

Advice onConflict(Conflict conflict) {
    if (conflict == Conflict::SphereNeedsExactRule) {
        return {Text::tr("This rule judges boxes only."), Remedy::TestAsBoxes};
    }
    return {Text::tr("These boxes can be judged on x and y alone."), Remedy::TestXAndY};
}

Advice onTouch(const Verdict& verdict, AxisSet axes) {
    const QString where = explainingWording(verdict, Digits::All)->onlyTouching(axes);
    const QString flipped = answerWord(!verdict.hit());
    if (!verdict.setup.rule->takesTouch()) {
        return {Text::tr("Depends on whether touching counts: %1, so an engine that treats touching the "
                         "other way gives a %2. Leave a margin if that matters.")
                    .arg(where, flipped),
                Remedy::CompareRules};
    }
    return {Text::tr("Depends on whether touching counts: %1, so the other touch setting gives a %2. Check "
                     "whether your code compares with < or ≤.")
                .arg(where, flipped),
            Remedy::FlipTouch};
}

Advice onFragility(const PairReport& report, const Fragility& fragility) {
    if (fragility.on == Dependency::Touch) {
        Advice advice = onTouch(report.verdict, fragility.axes);
        if (std::ranges::any_of(report.shapes.values, [](const auto& shape) {
                return shape && primitiveOf(*shape) == Primitive::Point;
            })) {
            advice.text +=
                u' ' +
                Text::tr("Many libraries count a point on a box's low edges, and not on its high ones.");
        }
        return advice;
    }
    if (fragility.on == Dependency::Precision && report.caveats.roundedRotation) {
        return {Text::tr("Depends on precision: the shapes are so near to touching that the rounding of a "
                         "rotation decides. Leave a margin in the game.")};
    }
    if (fragility.on == Dependency::Precision) {
        const auto& hitIn = report.caveats.hitIn;
        return {Text::tr("Depends on precision: on %1, exact gives a %2, float32 a %3 and float64 a %4. "
                         "Use your engine's rule, and leave a margin in the game.")
                    .arg(nameOf(fragility.axes), answerWord(hitIn.exact), answerWord(hitIn.float32),
                         answerWord(hitIn.float64)),
                Remedy::CompareRules};
    }
    const bool unity = QLatin1String(report.verdict.setup.rule->id).startsWith(u"unity");
    const QString cure = unity ? Text::tr("Log every digit with ToString(\"G9\").")
                               : Text::tr("Log every digit: 9 for a float, 17 for a double.");
    return {Text::tr("Depends on the printed digits: the text was rounded, and %1 could give a %2. %3")
                .arg(explainingWording(report.verdict, Digits::All)->unroundedNumbers(fragility.axes),
                     answerWord(!report.verdict.hit()), cure)};
}

Advice onNegativeSizes(const PairReport& report) {
    const QString treatment = EnumArray<NegativeSize, QString, 4>{
        {Text::tr("Sorting the ends gives the same region a positive size."),
         Text::tr("This engine compares the ends unsorted, which is rarely meant."),
         Text::tr("This engine sorts the ends; most do not."),
         Text::tr("In this engine such a box never hits.")}}[report.verdict.setup.rule->negativeSize];
    return {Text::tr("Negative size: %1. %2").arg(fieldList(report.caveats.negativeSizes), treatment),
            Remedy::SortEnds};
}

/// Of the readings that give the same shapes, only the likeliest is offered.
std::vector<Advice> onRivals(const std::vector<PairReading>& rivals) {
    constexpr std::size_t mostOffered = 2;
    std::vector<Advice> advice;
    for (const PairReading& rival : rivals) {
        if (advice.size() < mostOffered && std::ranges::none_of(advice, [&](const Advice& each) {
                return std::ranges::equal(each.reading->to.values, rival.to.values, {}, &Reading::geometry,
                                          &Reading::geometry);
            })) {
            advice.push_back({Text::tr("Depends on the reading. %1").arg(ifReadSentence(rival)),
                              Remedy::SwitchReading, rival});
        }
    }
    return advice;
}

} // namespace

QString nameOf(Remedy remedy) {
    return EnumArray<Remedy, QString, 7>{{Text::tr("Use exact"), Text::tr("Test x and y"),
                                          Text::tr("Test as boxes"), Text::tr("Sort the ends"),
                                          Text::tr("Switch touching"), Text::tr("Compare engines"),
                                          Text::tr("Read it so")}}[remedy];
}

std::vector<Advice> adviceFor(const PairReport& report) {
    const Verdict& verdict = report.verdict;
    std::vector<Advice> advice = onRivals(report.rivals);
    if (verdict.conflict) {
        advice.push_back(onConflict(*verdict.conflict));
    }
    if (std::ranges::count(verdict.errors, Fault::Fraction, &BoxError::fault) > 0) {
        advice.push_back({Text::tr("This rule takes whole numbers only. The exact rule takes fractions too."),
                          Remedy::UseExactRule});
    }
    if (!report.caveats.negativeSizes.empty()) {
        advice.push_back(onNegativeSizes(report));
    }
    if (!report.caveats.truncated.empty()) {
        advice.push_back(
            {Text::tr("This engine cuts off the fraction of %1.").arg(fieldList(report.caveats.truncated)),
             Remedy::UseExactRule});
    }
    if (report.caveats.roundedEnds) {
        advice.push_back({Text::tr("This engine rounds each end to a whole pixel."), Remedy::UseExactRule});
    }
    for (const Fragility& fragility : report.caveats.dependsOn) {
        if (fragility.on != Dependency::Reading) {
            advice.push_back(onFragility(report, fragility));
        }
    }
    if (const auto* monitoring = verdict.evidence<MonitoringEvidence>(TermId::Monitoring);
        monitoring && verdict.hit() && !silentSignalsText(monitoring->objects, monitoring->sees).isEmpty()) {
        advice.push_back({Text::tr("They hit, but a connected signal is not sent.")});
    }
    if (report.caveats.sameAtOrigin) {
        advice.push_back({Text::tr("A and B are the same shape at the origin. Both may be in their owners' "
                                   "local space, or were never moved into place.")});
    }
    return advice;
}

} // namespace hitscope
