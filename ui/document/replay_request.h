#pragma once

#include "core/formats/box_file.h"
#include "core/formats/setup_overrides.h"
#include "ui/document/replay.h"

namespace hitscope {

/// A file or pipe of boxes, and how to open it.
struct ReplayRequest {
    QString path;
    LoadOptions options{};
    ReplayStart start{};
    /// Whether to keep reading as the file grows. A pipe is always followed.
    bool follow = false;
    SetupOverrides overrides{};
    std::size_t rowLimit = Recording::maxRows;
};

} // namespace hitscope
