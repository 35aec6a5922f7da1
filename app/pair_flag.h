#pragma once

#include "app/arguments.h"
#include "core/scene/recording.h"

#include <functional>

// These functions find the two boxes that --pair names. They throw a Problem.

namespace hitscope {

/// Every way to read --pair as two names, for a name may hold a comma of its own.
std::vector<PerRole<std::string>> pairReadings(const Arguments& arguments);
/// Makes the two boxes that --pair names A and B.
void choosePair(const Arguments& arguments, Scene& scene);
/// The boxes that --pair names, or without that flag the frame's first pair.
PerRole<BoxId> chosenPair(const Arguments& arguments, const Recording& recording, std::size_t frame);

/// Lists the first twelve of `count` names, for a message that asks the user to choose among them.
QString namesOnOffer(std::size_t count, const std::function<QString(std::size_t)>& nameAt);
/// Says that --pair names no two boxes, and offers `names` if there are any.
[[noreturn]] void refusePair(const Arguments& arguments, const QString& names = {});

} // namespace hitscope
