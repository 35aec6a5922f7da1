#pragma once

#include "ui/document/navigator.h"
#include "ui/document/replay_source.h"

namespace hitscope {

/// Everything that one main window works on: a workspace, and what loads, scans and replays its boxes.
struct Session : Workspace {
    using Workspace::Workspace;

    Loader loader;
    ScanController scan{document};
    Replay replay{*this, scan};
    Playback playback{*this, scan, replay};
    ReplaySource source{*this, loader, scan, replay, playback};
    Navigator navigator{*this, scan, replay};

    bool hasManyBoxes() const {
        return replay.isOpen() ? replay.recording().hasMoreThanTwoBoxes() : document.scene().boxes.size() > 2;
    }

    bool isBusy() const { return loader.isLoading() || replay.isBusy(); }
};

} // namespace hitscope
