#pragma once

#include "ui/figure/frames.h"
#include "ui/picture/card_painter.h"
#include "ui/picture/lanes.h"
#include "ui/picture/stage/placement.h"
#include "ui/picture/verdict_bar.h"

namespace hitscope {

/// What one frame of a figure shows.
struct FrameContent {
    PairReport report;
    /// One for each of FigureContent::cardTerms.
    std::vector<CardContent> cards;
    BarText bar;
    QString caption;
    /// The timeline or the sweep, where the layout has one.
    std::optional<LaneChart> lanes;
};

/// A figure's frames, with one room, one camera and one range for each number line, wide enough for all.
struct FigureContent {
    FigureContent(const FigureFrames& frames, const FigureOptions& options);

    std::vector<FrameContent> all;
    StageTransform transform;
    /// It has angles.
    Camera camera;
    /// The terms that have cards, which are the same in every frame.
    std::vector<TermId> cardTerms;
};

} // namespace hitscope
