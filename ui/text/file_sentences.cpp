#include "ui/text/file_sentences.h"

#include "core/formats/number_text.h"
#include "core/formats/translation.h"
#include "ui/text/sentences.h"
#include "ui/text/term_wording.h"

namespace hitscope {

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
