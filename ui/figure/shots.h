#pragma once

#include "ui/figure/reel.h"
#include "ui/picture/card_content.h"
#include "ui/picture/lanes.h"
#include "ui/picture/stage/placement.h"
#include "ui/picture/verdict_bar.h"

namespace hitscope {

/// One frame's findings, put into words.
struct Shot {
    Findings findings;
    PerAxis<CardContent> cards;
    BarContent bar;
    QString caption;
    /// The timeline or the sweep, where the layout has one.
    std::optional<LaneChart> lanes;
};

/// A reel's frames, with one room, one camera and one range for each number line, wide enough for all.
struct Shots {
    Shots(const Reel& reel, const FigureOptions& options);

    std::vector<Shot> all;
    Frame frame;
    /// It has angles.
    Camera camera;
    AxisSet tested;
};

} // namespace hitscope
