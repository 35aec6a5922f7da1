#pragma once

#include "core/scene/pair_report.h"

#include <QStringList>

namespace hitscope {

// These functions word the extra notes on a verdict.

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

} // namespace hitscope
