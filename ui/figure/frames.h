#pragma once

#include "core/scene/track.h"
#include "ui/figure/options.h"

#include <memory>

namespace hitscope {

/// Where in a recording a scene was taken.
struct RecordedPair {
    std::shared_ptr<const Recording> recording;
    PerRole<BoxId> pair;
    std::size_t frame = 0;
    /// Whether the recording is a game's log or an engine's file. The layout `window` differs between them.
    bool isGameLog = false;
};

/// What a figure shows: one scene, or one for each frame of an animation.
struct FigureFrames {
    std::vector<Scene> scenes;
    /// Where in its recording the first scene was taken. Each later scene is the next frame.
    std::optional<RecordedPair> recorded{};
    /// With the layout timeline: the pair's track, and the frames of it to show.
    Track track{};
    Interval<std::size_t> shown{};

    /// These throw a Problem for options that the scene or the recording cannot meet.
    static FigureFrames of(const Scene& scene, const FigureOptions& options);
    static FigureFrames of(const Scene& scene, const FigureOptions& options, RecordedPair recorded);

    /// Returns a caption such as "Frame 14". It is empty unless the recording has several frames.
    QString captionOf(std::size_t scene) const;
};

} // namespace hitscope
