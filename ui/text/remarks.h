#pragma once

#include "core/formats/box_file.h"
#include "core/scene/pair_report.h"
#include "core/scene/scan.h"

#include <QStringList>

namespace hitscope {

// These functions word the extra notes on a verdict or a scan.

/// "t = 0.4", or "t ≈ 0.333".
QString instantText(const Instant& instant);
/// "t = 0.4 to 0.6", "always" or "never".
QString periodText(const std::optional<Interval<Instant>>& period);

/// For a miss, says whether the boxes met since the previous frame. It is empty without a sweep or a miss.
QString sweepSentence(const PairReport& report);

/// Joins the terms' remarks with notes on any approximate or disabled box. The result may be empty.
QString remarksSentence(const PairReport& report);

/// The text, followed by its marks in brackets.
QString withMarks(const QString& text, const Marks& marks);

/// The verdict's answer, with "≈" before it if a box is approximate: "≈ HIT".
QString resultWord(const PairReport& report);

/// Describes a row that is invalid under the rule as one of the recording's problems.
RowProblem problemOf(const OddRow& odd, const Recording& recording, const Rule& rule);

/// The word that the clip's file format uses for a clip: "Action" or "Animation".
QString clipNoun(const Clip& clip);
/// A clip's name, followed by its title if it has one.
QString clipTitle(const Clip& clip);
QString asSavedSentence();
/// Why the engine ignores one of ScanResult::ignored, as a clause: "Sword's mask lacks layer 3, enemies".
QString causeIgnored(const Recording& recording, const Setup& setup, const Encounter& ignored);

/// States a move's startup, active and recovery ticks, and its reach.
QString timingSentence(const MoveData& move);

/// "Skipped 2 × polygon: ramp, roof"
QString skippedText(const Skipped& skipped);

} // namespace hitscope
