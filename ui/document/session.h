#pragma once

#include "ui/document/jumps.h"
#include "ui/document/replay_source.h"

namespace hitscope {

/// Everything that one window works on.
struct Session {
    explicit Session(Scene scene) : document(std::move(scene)) {}

    Document document;
    Survey survey{document};
    Replay replay{document, survey};
    Playback playback{document, survey, replay};
    ReplaySource source{document, replay, playback};
    Jumps jumps{document, survey, replay};

    bool hasManyBoxes() const {
        return replay.isOpen() ? replay.recording().hasMoreThanTwoBoxes() : document.scene().boxes.size() > 2;
    }
    bool isBusy() const { return source.isLoading() || replay.isBusy(); }
};

} // namespace hitscope
