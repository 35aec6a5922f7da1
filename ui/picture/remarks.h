#pragma once

#include "core/formats/box_file.h"
#include "core/scene/findings.h"
#include "core/scene/scan.h"

#include <QStringList>

namespace hitscope {

// What goes with a verdict or a scan, in words.

/// "t = 0.4", or "t ≈ 0.333".
QString instantText(const Instant& instant);
/// "t = 0.4 to 0.6", "always" or "never".
QString periodText(const std::optional<Interval<Instant>>& period);

/// What happened on the way from the frame before. Empty if there is nothing to tell.
QString passageSentence(const Findings& findings);

/// That a box is approximate or disabled, or that both are of one body. It may be empty.
QString marksSentence(const Findings& findings);

/// The text, followed by its marks in brackets.
QString withMarks(const QString& text, const Marks& marks);

/// "≈ HIT" where a box is approximate.
QString resultWord(const Findings& findings);

/// A row that the rule objects to, as a problem of the recording.
RowProblem problemOf(const OddRow& odd, const Recording& recording, const Rule& rule);

/// Startup, active and recovery ticks, and the reach.
QString moveSentence(const MoveData& move);

/// "Skipped 2 × polygon: ramp, roof"
QString skippedText(const Skipped& skipped);

} // namespace hitscope
