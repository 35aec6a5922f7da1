#include "ui/figure/reel.h"

#include "core/scene/frame_scene.h"
#include "core/scene/glide.h"
#include "ui/picture/wording.h"

#include <QCoreApplication>

namespace hitscope {
namespace {

struct ReelText {
    Q_DECLARE_TR_FUNCTIONS(ReelText)
};

/// Every frame of an animation is held at once.
constexpr std::size_t mostBoxes = 2'000'000;

void holdLimit(std::size_t boxes) {
    if (boxes > mostBoxes) {
        throw Problem{ReelText::tr("an animation holds at most %1 million boxes in all its frames")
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
        throw Problem{ReelText::tr("no frame is in the range; the frames run from %1 to %2")
                          .arg(numbers.front())
                          .arg(numbers.back())};
    }
    return {static_cast<std::size_t>(first - numbers.begin()),
            static_cast<std::size_t>(end - numbers.begin() - 1)};
}

} // namespace

Reel Reel::of(const Scene& scene, const FigureOptions& options) {
    if (options.layout == Layout::Timeline || options.range) {
        throw Problem{ReelText::tr("the layout timeline and a range of frames need a recording")};
    }
    if (!options.to) {
        return {{scene}};
    }
    holdLimit(scene.boxes.size() * static_cast<std::size_t>(options.frames));
    Reel reel{glide(scene, *options.to, options.frames)};
    for (std::size_t frame = 1; frame < reel.scenes.size(); ++frame) {
        reel.scenes[frame].expect.reset();
    }
    if (const Verdict last = examine(reel.scenes.back()).verdict; last.outcome == Outcome::Invalid) {
        throw Problem{
            ReelText::tr("the box that B goes to is invalid: %1").arg(asPlainText(whySentence(last)))};
    }
    return reel;
}

Reel Reel::of(const Scene& scene, const FigureOptions& options, Footage footage) {
    const Recording& recording = *footage.recording;
    if (options.to || recording.frames().empty()) {
        return of(scene, options);
    }
    if (options.range && options.format != Format::Gif && options.layout != Layout::Timeline) {
        throw Problem{ReelText::tr("a range of frames needs a GIF, or the layout timeline")};
    }
    Reel reel{.scenes = {}, .shown = positionsOf(recording.frames(), options.range)};
    if (options.format != Format::Gif) {
        reel.scenes = {scene};
    } else if (reel.shown.length() >= FigureOptions::maxFrames) {
        throw Problem{ReelText::tr("%1 frames are past the limit of %2 in an animation. Give a range")
                          .arg(reel.shown.length() + 1)
                          .arg(FigureOptions::maxFrames)};
    } else {
        footage.frame = reel.shown.lo;
        std::size_t boxes = 0;
        for (std::size_t frame = reel.shown.lo; frame <= reel.shown.hi; ++frame) {
            Scene& next = reel.scenes.emplace_back(sceneAt(recording, scene.setup, frame, footage.pair));
            next.up = scene.up;
            for (const Role role : bothRoles) {
                next[role].name = scene[role].name;
            }
            holdLimit(boxes += next.boxes.size());
        }
    }
    if (options.layout == Layout::Timeline) {
        extendTrack(reel.track, recording, scene.setup, footage.pair);
    }
    reel.footage = std::move(footage);
    return reel;
}

QString Reel::captionOf(std::size_t scene) const {
    if (!footage || footage->recording->frames().size() < 2) {
        return {};
    }
    return ReelText::tr("Frame %1").arg(footage->recording->frames()[footage->frame + scene]);
}

} // namespace hitscope
