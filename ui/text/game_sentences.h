#pragma once

#include "core/formats/result.h"
#include "core/scene/disagreements.h"
#include "ui/text/numbers.h"

#include <QString>

// These functions put into words what a game said in its recording.

namespace hitscope {

/// "phantom", "unreported" or "late".
QString nameOf(Disagreement::Kind kind);

/// The short names of an encounter's boxes: "sword × slime".
QString pairText(const Recording& recording, const Encounter& encounter);

/// "The game reported a hit in frame 12, but they are 15 apart on x. They hit one frame later."
QString disagreementSentence(const Recording& recording, const Setup& setup, const Disagreement& disagreement,
                             Digits digits);

/// Says that the game's `hits` name something that is no box, so that those reports cannot be checked.
Problem warningOf(const GameLog::Stranger& stranger);

/// All that was logged with a box, on one line: "“damage 3” · reports slime · hp 7".
QString loggedText(const Logged& logged);

/// A row's note, after the name of its box if it has one.
QString noteText(const Recording& recording, std::uint32_t row);

} // namespace hitscope
