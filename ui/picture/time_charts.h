#pragma once

#include "core/scene/disagreements.h"
#include "core/scene/pair_report.h"
#include "core/scene/track.h"
#include "ui/picture/lanes.h"

namespace hitscope {

/// Charts a pair over the frames `shown`, which are indices into `numbers`. The chart has no cursor yet.
LaneChart trackChart(const Track& track, const std::vector<std::int64_t>& numbers,
                     Interval<std::size_t> shown);

/// The chart must come from trackChart, with the same track and the same frames.
void setCursor(LaneChart& chart, const Track& track, Interval<std::size_t> shown, std::size_t frame);

/// Adds lanes for the hits that the game reported for the pair, for the disagreements of all pairs, and for
/// the notes, as far as the recording has such things.
void addGameLanes(LaneChart& chart, const Recording& recording, const GameLog& log,
                  const std::vector<Disagreement>& disagreements, const PairId& pair,
                  Interval<std::size_t> shown);

/// Charts when each axis is true between the previous frame and this one. Without a sweep, returns nothing.
std::optional<LaneChart> sweepChart(const PairReport& report);

} // namespace hitscope
