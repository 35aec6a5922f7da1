#pragma once

#include "core/rules/evidence.h"
#include "core/rules/filter.h"

#include <QString>

namespace hitscope {

/// For a pair that hits: a sentence about each area whose connected signals are not sent for it. The text is
/// empty if there is no such area.
QString silentSignalsText(const PhysicsPair& objects, const Directions& sees);

/// What to tick in the Inspector so that the watcher notices the other, as a sentence.
QString cureOf(BlindSpot spot, const QString& watcher, const QString& seen);

/// A name from a user's file as it goes into a sentence: on one line, and of a readable length.
QString spoken(const std::string& name);
/// The object's spoken name, or A or B if it has none.
QString spokenName(const PhysicsObject& object, Role role);

} // namespace hitscope
