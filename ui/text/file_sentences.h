#pragma once

#include "core/formats/box_file.h"
#include "core/scene/scan.h"

#include <QString>

namespace hitscope {

// These functions word what a recording or an engine file holds: its clips, odd rows and ignored pairs.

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
