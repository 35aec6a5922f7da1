#pragma once

#include "core/scene/pair_report.h"
#include "core/scene/track.h"
#include "ui/picture/lanes.h"

namespace hitscope {

/// A pair over the frames `shown`, which are positions in `numbers`. It has no cursor yet.
LaneChart trackChart(const Track& track, const std::vector<std::int64_t>& numbers,
                     Interval<std::size_t> shown);

/// For a chart that trackChart made of the same track and frames.
void setCursor(LaneChart& chart, const Track& track, Interval<std::size_t> shown, std::size_t frame);

/// When each axis is true on the way from the frame before. Nothing without a sweep to show.
std::optional<LaneChart> sweepChart(const PairReport& report);

} // namespace hitscope
