#include "ui/text/game_sentences.h"

#include "core/formats/translation.h"
#include "core/rules/sweep.h"
#include "core/scene/frame_scene.h"
#include "ui/text/file_sentences.h"
#include "ui/text/names.h"

namespace hitscope {
namespace {

QString userText(const std::string& text) {
    return oneLine(QString::fromStdString(text));
}

/// How far apart a pair is whose geometry misses, as a clause.
QString distanceClause(const Verdict& verdict, Digits digits) {
    const NumberFormat number(digits);
    std::optional<std::pair<Decimal, Axis>> widest;
    for (const Term& term : verdict.terms) {
        if (const auto* evidence = std::get_if<AxisEvidence>(&term.evidence); evidence && term.separates()) {
            const std::pair gap(-evidence->result.overlap, *axisOf(term.id));
            widest = widest && widest->first >= gap.first ? *widest : gap;
        }
    }
    if (!widest) {
        // This distance is a square root, whose further digits would say nothing.
        const NumberFormat rounded(digits == Digits::All ? Digits::Rounded : digitsFor(verdict, digits));
        return verdict.distance() > 0
                   ? Text::tr("the shapes are %1 apart").arg(rounded(Decimal::paper(verdict.distance())))
                   : Text::tr("the shapes are only touching");
    }
    if (widest->first > Decimal()) {
        return Text::tr("they are %1 apart on %2").arg(number(widest->first), nameOf(widest->second));
    }
    return (widest->first.isZero() ? Text::tr("they are only touching on %1") : Text::tr("they miss on %1"))
        .arg(nameOf(widest->second));
}

/// Why a phantom is no hit in its first frame, as a clause, and then any sentences that hint at the cause.
QStringList phantomCause(const Recording& recording, const Setup& setup, const Encounter& phantom,
                         Digits digits) {
    Encounter here{phantom.rows, {phantom.frames.lo, phantom.frames.lo}};
    for (const Role role : bothRoles) {
        const auto row = recording.rowOf(recording.idOf(phantom.rows[role]), phantom.frames.lo);
        if (!row) {
            return {Text::tr("“%1” is not there").arg(userText(recording.labelOf(phantom.rows[role])))};
        }
        here.rows[role] = *row;
    }
    const Verdict verdict = verdictOfRows(recording, setup, here.rows);
    if (!verdict.isJudged()) {
        return {Text::tr("a box is invalid")};
    }
    if (verdict.overlaps()) {
        return {Text::tr("a filter keeps them apart: %1").arg(causeIgnored(recording, setup, here))};
    }
    QStringList parts{distanceClause(verdict, digits)};
    if (verdict.hasFurtherTerms() && verdict.falseTerms().axes().empty()) {
        parts << Text::tr("Their bounding boxes overlap.");
    }
    const auto shapesOf = [&](const PerRole<std::uint32_t>& rows) {
        return PerRole<Geometry>{
            {recording.rows[rows[Role::A]].geometry(), recording.rows[rows[Role::B]].geometry()}};
    };
    if (const auto before = rowsSweptFrom(recording, verdict.setup.filters, phantom.frames.lo, here.rows);
        before && shapesTunnel(verdict.setup, shapesOf(*before), shapesOf(here.rows))) {
        parts << Text::tr("They have passed through each other since the frame before.");
    }
    return parts;
}

QString phantomSentence(const Recording& recording, const Setup& setup, const Disagreement& phantom,
                        const Interval<QString>& frames, Digits digits) {
    QStringList parts = phantomCause(recording, setup, phantom.encounter, digits);
    const bool isBrief = frames.lo == frames.hi;
    parts.front() =
        isBrief ? Text::tr("The game reported a hit in frame %1, but %2.").arg(frames.lo, parts.front())
                : Text::tr("The game reported a hit in frames %1 to %2, but in frame %1 %3.")
                      .arg(frames.lo, frames.hi, parts.front());
    if (phantom.hitsBeside.lo) {
        parts << Text::tr("They hit one frame earlier.");
    }
    if (phantom.hitsBeside.hi) {
        parts << (isBrief ? Text::tr("They hit one frame later.")
                          : Text::tr("They hit one frame after frame %1.").arg(frames.hi));
    }
    return parts.join(u' ');
}

} // namespace

QString nameOf(Disagreement::Kind kind) {
    return EnumArray<Disagreement::Kind, QString, 3>{
        {Text::tr("phantom"), Text::tr("unreported"), Text::tr("late")}}[kind];
}

QString pairText(const Recording& recording, const Encounter& encounter) {
    return userText(recording.shortLabelOf(encounter.rows[Role::A]) + " × " +
                    recording.shortLabelOf(encounter.rows[Role::B]));
}

QString disagreementSentence(const Recording& recording, const Setup& setup, const Disagreement& disagreement,
                             Digits digits) {
    const auto& [rows, positions] = disagreement.encounter;
    const Interval<QString> frames{QString::number(recording.frames()[positions.lo]),
                                   QString::number(recording.frames()[positions.hi])};
    if (disagreement.kind == Disagreement::Kind::Phantom) {
        return phantomSentence(recording, setup, disagreement, frames, digits);
    }
    if (disagreement.hitsBeside.lo) {
        return Text::tr("The game stopped reporting the hit in frame %1, but it lasts until frame %2.")
            .arg(frames.lo, frames.hi);
    }
    QStringList parts{disagreement.kind == Disagreement::Kind::Late
                          ? Text::tr("They hit from frame %1, but the game first reported it in frame %2.")
                                .arg(frames.lo, frames.hi)
                      : frames.lo == frames.hi
                          ? Text::tr("They hit in frame %1, but the game reported nothing.").arg(frames.lo)
                          : Text::tr("They hit in frames %1 to %2, but the game reported nothing.")
                                .arg(frames.lo, frames.hi)};
    if (const AxisSet touching = verdictOfRows(recording, setup, rows).axesWith(Contact::Touch);
        !touching.empty()) {
        parts << Text::tr("In frame %1 they only touch on %2.").arg(frames.lo, nameOf(touching));
    }
    return parts.join(u' ');
}

Problem warningOf(const GameLog::Stranger& stranger) {
    return {Text::tr("“hits” names “%1”, which is no box, so that report is not checked")
                .arg(excerpt(QString::fromStdString(stranger.name))),
            static_cast<int>(stranger.line)};
}

QString loggedText(const Logged& logged) {
    QStringList parts;
    if (!logged.note.empty()) {
        parts << u'“' + userText(logged.note) + u'”';
    }
    if (!logged.hits.empty()) {
        QStringList names;
        std::ranges::transform(logged.hits, std::back_inserter(names), userText);
        parts << Text::tr("reports %1").arg(names.join(QStringLiteral(", ")));
    }
    for (std::size_t index = 0; index < logged.values.size(); ++index) {
        if (!logged.values[index].empty()) {
            parts << userText((*logged.columns)[index]) + u' ' + userText(logged.values[index]);
        }
    }
    return parts.join(QStringLiteral(" · "));
}

QString noteText(const Recording& recording, std::uint32_t row) {
    const QString note = userText(recording.rows[row].logged()->note);
    return recording.rows[row].name == 0 ? note : userText(recording.shortLabelOf(row)) + ": " + note;
}

} // namespace hitscope
