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
    /// There is one card for each of FigureContent::cardTerms.
    std::vector<CardContent> cards;
    BarText bar;
    QString caption;
    /// The degrees by which the camera has gone around.
    double orbit = 0;
    /// The timeline or the sweep, where the layout has one.
    std::optional<LaneChart> lanes;
};

/// Whether a picture is the whole figure, or one of several panels.
enum class Company { Alone, AmongPanels };

/// The content of every frame of a figure. The frames share one transform, one camera and one range for each
/// number line, each wide enough for all of them.
struct FigureContent {
    FigureContent(const FigureFrames& frames, const FigureOptions& options, Company company);

    std::vector<FrameContent> all;
    StageTransform transform;
    /// The camera's angles are always set.
    Camera camera;
    /// Whether the angles were chosen automatically.
    bool hasOpeningAngles = false;
    /// The terms that have a card in any frame, or the one of the layout `line`. Each frame shows them all.
    std::vector<TermId> cardTerms;
    /// Whether any frame has terms besides x, y and z.
    bool hasFurtherTerms = false;
};

} // namespace hitscope
