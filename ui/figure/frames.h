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
};

/// What a figure shows: one scene, or one for each frame of an animation.
struct FigureFrames {
    std::vector<Scene> scenes;
    /// That of the first scene. Each later scene is the next frame.
    std::optional<RecordedPair> recorded{};
    /// With the layout timeline: the pair's track, and the frames of it to show.
    Track track{};
    Interval<std::size_t> shown{};

    /// These throw a Problem for options that the scene or the recording cannot meet.
    static FigureFrames of(const Scene& scene, const FigureOptions& options);
    static FigureFrames of(const Scene& scene, const FigureOptions& options, RecordedPair recorded);

    /// "Frame 14". Empty unless the recording has several.
    QString captionOf(std::size_t scene) const;
};

} // namespace hitscope
