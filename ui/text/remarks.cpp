#include "ui/text/remarks.h"

#include "core/formats/number_text.h"
#include "core/formats/translation.h"
#include "ui/text/sentences.h"
#include "ui/text/term_wording.h"

namespace hitscope {
namespace {

struct RoundedTime {
    QString text;
    bool exact = false;
};

RoundedTime roundedTime(const Instant& instant, int digits) {
    const Decimal value = Decimal::paper(QString::number(instant.toDouble(), 'g', digits).toDouble());
    return {numberText(value), Instant{value} == instant};
}

QString timeText(const QString& numbers, bool exact) {
    return (exact ? QStringLiteral("t = ") : QStringLiteral("t ≈ ")) + numbers;
}

} // namespace

QString instantText(const Instant& instant) {
    const RoundedTime time = roundedTime(instant, 3);
    return timeText(time.text, time.exact);
}

QString periodText(const std::optional<Interval<Instant>>& period) {
    if (!period) {
        return Text::tr("never");
    }
    if (period->lo == period->hi) {
        return instantText(period->lo);
    }
    if (period->lo.numerator.isZero() && period->hi.numerator == period->hi.denominator) {
        return Text::tr("always");
    }
    int digits = 3;
    while (digits < 15 && roundedTime(period->lo, digits).text == roundedTime(period->hi, digits).text) {
        ++digits;
    }
    const RoundedTime from = roundedTime(period->lo, digits);
    const RoundedTime to = roundedTime(period->hi, digits);
    return timeText(Text::tr("%1 to %2").arg(from.text, to.text), from.exact && to.exact);
}

QString sweepSentence(const PairReport& report) {
    const std::optional<PairSweep>& passage = report.passage;
    if (!passage || report.verdict.answer() != Answer::Miss) {
        return {};
    }
    if (passage->tunnel) {
        return passage->sweep.meeting
                   ? Text::tr("A tunnel: they meet between the frame before and this one, at %1.")
                         .arg(periodText(passage->sweep.meeting))
                   : Text::tr("A tunnel: they meet between the frame before and this one.");
    }
    return passage->before.hit() ? Text::tr("They hit one frame earlier.")
                                 : Text::tr("They do not meet between the frame before and this one either.");
}

QString remarksSentence(const PairReport& report) {
    QStringList sentences;
    for (const Term& term : report.verdict.terms) {
        if (const QString remark = wordingOf(report.verdict, term, Digits::All)->remark();
            !remark.isEmpty()) {
            sentences << remark;
        }
    }
    for (const Role role : bothRoles) {
        if (report.marks[role].approximate) {
            sentences << Text::tr("Approximate: %1 only stands in for the real shape.").arg(nameOf(role));
        }
        if (report.marks[role].disabled) {
            sentences << Text::tr("%1 is disabled in its file.").arg(nameOf(role));
        }
    }
    return sentences.join(u' ');
}

QString withMarks(const QString& text, const Marks& marks) {
    const QString rough = marks.approximate ? Text::tr("%1 (approximate)").arg(text) : text;
    return marks.disabled ? Text::tr("%1 (disabled)").arg(rough) : rough;
}

QString resultWord(const PairReport& report) {
    const bool rough = report.isApproximate() && report.verdict.isJudged();
    return (rough ? QStringLiteral("≈ ") : QString()) + nameOf(report.verdict.answer());
}

} // namespace hitscope
