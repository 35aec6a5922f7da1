#include "ui/figure/frames.h"

#include "core/formats/translation.h"
#include "core/scene/frame_scene.h"
#include "ui/figure/motion.h"

namespace hitscope {
namespace {

/// The limit exists because all the frames of an animation are in memory at once.
constexpr std::size_t mostBoxes = 2'000'000;

void holdLimit(std::size_t boxes) {
    if (boxes > mostBoxes) {
        throw Problem{Text::tr("an animation holds at most %1 million boxes in all its frames")
                          .arg(mostBoxes / 1'000'000)};
    }
}

Interval<std::size_t> positionsOf(const std::vector<std::int64_t>& numbers,
                                  const std::optional<Interval<std::int64_t>>& range) {
    const Interval<std::int64_t> wanted =
        range.value_or(Interval<std::int64_t>{numbers.front(), numbers.back()});
    const auto first = std::ranges::lower_bound(numbers, wanted.lo);
    const auto end = std::ranges::upper_bound(numbers, wanted.hi);
    if (first == end) {
        throw Problem{Text::tr("no frame is in the range; the frames run from %1 to %2")
                          .arg(numbers.front())
                          .arg(numbers.back())};
    }
    return {static_cast<std::size_t>(first - numbers.begin()),
            static_cast<std::size_t>(end - numbers.begin() - 1)};
}

} // namespace

FigureFrames FigureFrames::of(const Scene& scene, const FigureOptions& options) {
    if (options.layout == Layout::Timeline || options.range) {
        throw Problem{Text::tr("the layout timeline and a range of frames need a recording")};
    }
    if (!options.hasMotion()) {
        return {{scene}};
    }
    holdLimit(scene.boxes.size() * static_cast<std::size_t>(options.frames));
    return {scenesInMotion(scene, options)};
}

FigureFrames FigureFrames::of(const Scene& scene, const FigureOptions& options, RecordedPair recorded) {
    const Recording& recording = *recorded.recording;
    if (options.hasMotion() || recording.frames().empty()) {
        return of(scene, options);
    }
    if (options.range && !options.holdsFrames() && options.layout != Layout::Timeline) {
        throw Problem{Text::tr("a range of frames needs a GIF, a web page or the layout timeline")};
    }
    FigureFrames frames;
    frames.shown = positionsOf(recording.frames(), options.range);
    if (!options.holdsFrames()) {
        frames.scenes = {scene};
    } else if (frames.shown.length() >= FigureOptions::maxFrames) {
        throw Problem{Text::tr("%1 frames are past the limit of %2 in an animation. Give a range")
                          .arg(frames.shown.length() + 1)
                          .arg(FigureOptions::maxFrames)};
    } else {
        recorded.frame = frames.shown.lo;
        std::size_t boxes = 0;
        for (std::size_t frame = frames.shown.lo; frame <= frames.shown.hi; ++frame) {
            Scene& next = frames.scenes.emplace_back(sceneAt(recording, scene.setup, frame, recorded.pair));
            next.up = scene.up;
            for (const Role role : bothRoles) {
                next[role].name = scene[role].name;
            }
            holdLimit(boxes += next.boxes.size());
        }
    }
    if (options.layout == Layout::Timeline) {
        extendTrack(frames.track, recording, scene.setup, recorded.pair);
    }
    frames.recorded = std::move(recorded);
    return frames;
}

QString FigureFrames::captionOf(std::size_t scene) const {
    if (!recorded || recorded->recording->frames().size() < 2) {
        return {};
    }
    return Text::tr("Frame %1").arg(recorded->recording->frames()[recorded->frame + scene]);
}

} // namespace hitscope
