#pragma once

#include "core/formats/box_text.h"
#include "core/scene/pair_readings.h"
#include "core/scene/slips.h"

namespace hitscope {

// These functions word how a pasted text was read, how else it could be, and what a slip would do.

/// "Read A as pygame Rect: corner + size."
QString readingSentence(const TextBox& box, const QString& name);

/// "If position is the centre, they hit."
QString ifReadSentence(const PairReading& reading);

/// Says that the pair's other plausible readings give the same answer. It is empty if there are none, or if
/// one of them does not.
QString agreementSentence(const Scene& scene);

/// A name for the reading in a menu: "As if the numbers are min and max".
QString readingTitle(const PairReading& reading);

/// "A: the corner is taken for the centre"
QString slipClause(const WhatIf& whatIf);

/// Introduces the slips that flip a verdict, or says that there are none.
QString slipsHeading(const Verdict& verdict, std::size_t count);

/// The shapes that the slip changes, as text that can be pasted: "B: center=1,2 size=4,4".
QString slippedShapesText(const WhatIf& whatIf);

} // namespace hitscope
