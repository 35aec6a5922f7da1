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

RowProblem problemOf(const OddRow& odd, const Recording& recording, const Rule& rule) {
    const Row& row = recording.rows[odd.row];
    const QString text = Text::tr("%1, field %2: %3")
                             .arg(QString::fromStdString(recording.labelOf(odd.row)), fieldId(odd.error),
                                  faultText(odd.error, rule));
    return {row.line, asPlainText(text).toStdString()};
}

QString clipNoun(const Clip& clip) {
    return clip.number ? Text::tr("Action") : Text::tr("Animation");
}

QString clipTitle(const Clip& clip) {
    return oneLine(clip.name + u' ' + clip.title);
}

QString asSavedSentence() {
    return Text::tr("This is the scene as saved; its scripts may change it.");
}

QString causeIgnored(const Recording& recording, const Setup& setup, const Encounter& ignored) {
    Verdict verdict;
    const std::size_t frame = mostEnabledFrame(recording, ignored);
    const auto filterOf = [&](Role role) {
        const std::uint32_t first = ignored.rows[role];
        return recording.rows[recording.rowOf(recording.idOf(first), frame).value_or(first)].filter();
    };
    verdict.terms = filterTerms(setup.filters, filterOf(Role::A), filterOf(Role::B));
    return wordingOf(verdict, *verdict.find(reasonIgnored(recording, setup.filters, ignored)), Digits::All)
        ->cause();
}

QString timingSentence(const MoveData& move) {
    QStringList sentences{move.active == 0 ? Text::tr("Ticks: %1, none with an attack box.").arg(move.startup)
                                           : Text::tr("Ticks: startup %1, active %2, recovery %3.")
                                                 .arg(move.startup)
                                                 .arg(move.active)
                                                 .arg(move.recovery)};
    if (move.endless) {
        sentences << Text::tr("The last pose lasts for ever.");
    }
    if (move.reach) {
        QStringList ranges;
        for (const Interval<double>& range : *move.reach) {
            ranges << Text::tr("%1 to %2").arg(numberText(range.lo), numberText(range.hi));
        }
        sentences << (ranges.empty() ? Text::tr("Reach: the attack hits at no distance.")
                                     : Text::tr("Reach: %1.").arg(ranges.join(QStringLiteral(", "))));
    }
    return sentences.join(u' ');
}

QString skippedText(const Skipped& skipped) {
    constexpr qsizetype named = 10;
    const bool hasMore = skipped.count > static_cast<std::size_t>(std::min(named, skipped.names.size()));
    const QString names = skipped.names.mid(0, named).join(QStringLiteral(", ")) +
                          (hasMore ? QStringLiteral(", …") : QString());
    return Text::tr("Skipped %1 × %2: %3").arg(QString::number(skipped.count), skipped.kind, names);
}

} // namespace hitscope
