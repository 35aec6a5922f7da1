#pragma once

#include "core/formats/box_file.h"
#include "core/scene/pair_report.h"
#include "core/scene/scan.h"

#include <QStringList>

namespace hitscope {

// What goes with a verdict or a scan, in words.

/// "t = 0.4", or "t ≈ 0.333".
QString instantText(const Instant& instant);
/// "t = 0.4 to 0.6", "always" or "never".
QString periodText(const std::optional<Interval<Instant>>& period);

/// What happened on the way from the frame before. Empty if there is nothing to tell.
QString sweepSentence(const PairReport& report);

/// The terms' remarks, and that a box is approximate or disabled. It may be empty.
QString remarksSentence(const PairReport& report);

/// The text, followed by its marks in brackets.
QString withMarks(const QString& text, const Marks& marks);

/// "≈ HIT" where a box is approximate.
QString resultWord(const PairReport& report);

/// A row that the rule objects to, as a problem of the recording.
RowProblem problemOf(const OddRow& odd, const Recording& recording, const Rule& rule);

/// What the clip's format calls it: "Action" or "Animation".
QString clipNoun(const Clip& clip);

/// Startup, active and recovery ticks, and the reach.
QString timingSentence(const MoveData& move);

/// "Skipped 2 × polygon: ramp, roof"
QString skippedText(const Skipped& skipped);

} // namespace hitscope
