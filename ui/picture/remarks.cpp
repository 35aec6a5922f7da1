#include "ui/picture/remarks.h"

#include "core/formats/number_text.h"
#include "ui/picture/wording.h"

#include <QCoreApplication>

namespace hitscope {
namespace {

struct Remarks {
    Q_DECLARE_TR_FUNCTIONS(Remarks)
};

struct Rounded {
    QString text;
    bool exact = false;
};

Rounded rounded(const Instant& instant, int digits) {
    const Decimal value = Decimal::paper(QString::number(instant.toDouble(), 'g', digits).toDouble());
    return {numberText(value), Instant{value} == instant};
}

QString timeText(const QString& numbers, bool exact) {
    return (exact ? QStringLiteral("t = ") : QStringLiteral("t ≈ ")) + numbers;
}

} // namespace

QString instantText(const Instant& instant) {
    const Rounded time = rounded(instant, 3);
    return timeText(time.text, time.exact);
}

QString periodText(const std::optional<Interval<Instant>>& period) {
    if (!period) {
        return Remarks::tr("never");
    }
    if (period->lo == period->hi) {
        return instantText(period->lo);
    }
    if (period->lo.numerator.isZero() && period->hi.numerator == period->hi.denominator) {
        return Remarks::tr("always");
    }
    int digits = 3;
    while (digits < 15 && rounded(period->lo, digits).text == rounded(period->hi, digits).text) {
        ++digits;
    }
    const Rounded from = rounded(period->lo, digits);
    const Rounded to = rounded(period->hi, digits);
    return timeText(Remarks::tr("%1 to %2").arg(from.text, to.text), from.exact && to.exact);
}

QString passageSentence(const Findings& findings) {
    const std::optional<Passage>& passage = findings.passage;
    if (!passage || findings.verdict.outcome != Outcome::Miss) {
        return {};
    }
    if (passage->tunnel) {
        return passage->sweep.meeting ? Remarks::tr("A tunnel: they meet on the way here, at %1.")
                                            .arg(periodText(passage->sweep.meeting))
                                      : Remarks::tr("A tunnel: they meet on the way here.");
    }
    return passage->before.hit() ? Remarks::tr("They hit one frame earlier.")
                                 : Remarks::tr("Nor do they meet on the way here.");
}

QString marksSentence(const Findings& findings) {
    QStringList sentences;
    if (findings.oneBody) {
        sentences << Remarks::tr("They are parts of one body, so a scan does not pair them.");
    }
    for (const Role role : bothRoles) {
        if (findings.marks[role].approximate) {
            sentences << Remarks::tr("Approximate: %1 only encloses a turned shape.").arg(nameOf(role));
        }
        if (findings.marks[role].disabled) {
            sentences << Remarks::tr("%1 is disabled in its file.").arg(nameOf(role));
        }
    }
    return sentences.join(u' ');
}

QString withMarks(const QString& text, const Marks& marks) {
    const QString rough = marks.approximate ? Remarks::tr("%1 (approximate)").arg(text) : text;
    return marks.disabled ? Remarks::tr("%1 (disabled)").arg(rough) : rough;
}

QString resultWord(const Findings& findings) {
    const bool rough = findings.isApproximate() && findings.verdict.outcome != Outcome::Invalid;
    return (rough ? QStringLiteral("≈ ") : QString()) + outcomeWord(findings.verdict);
}

RowProblem problemOf(const OddRow& odd, const Recording& recording, const Rule& rule) {
    const Row& row = recording.rows[odd.row];
    const QString text = Remarks::tr("%1, field %2: %3")
                             .arg(QString::fromStdString(recording.labelOf(odd.row)), fieldId(odd.error),
                                  faultText(odd.error, rule));
    return {row.line, asPlainText(text).toStdString()};
}

QString moveSentence(const MoveData& move) {
    QStringList sentences{move.active == 0
                              ? Remarks::tr("Ticks: %1, none with an attack box.").arg(move.startup)
                              : Remarks::tr("Ticks: startup %1, active %2, recovery %3.")
                                    .arg(move.startup)
                                    .arg(move.active)
                                    .arg(move.recovery)};
    if (move.endless) {
        sentences << Remarks::tr("The last pose lasts for ever.");
    }
    if (move.reach) {
        QStringList ranges;
        for (const Interval<double>& range : *move.reach) {
            ranges << Remarks::tr("%1 to %2").arg(numberText(range.lo), numberText(range.hi));
        }
        sentences << (ranges.empty() ? Remarks::tr("Reach: it never connects.")
                                     : Remarks::tr("Reach: %1.").arg(ranges.join(QStringLiteral(", "))));
    }
    return sentences.join(u' ');
}

QString skippedText(const Skipped& skipped) {
    constexpr qsizetype named = 10;
    const bool hasMore = skipped.count > static_cast<std::size_t>(std::min(named, skipped.names.size()));
    const QString names = skipped.names.mid(0, named).join(QStringLiteral(", ")) +
                          (hasMore ? QStringLiteral(", …") : QString());
    return Remarks::tr("Skipped %1 × %2: %3").arg(QString::number(skipped.count), skipped.kind, names);
}

} // namespace hitscope
