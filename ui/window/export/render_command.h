#pragma once

#include "ui/document/session.h"
#include "ui/figure/reel.h"

namespace hitscope {

/// Where in its recording the document's frame is. Nothing for a scene.
std::optional<Footage> footageOf(const Session& session);

/// The command line that draws the same figure into `output`, or a shell comment that says why there is none.
/// `path` is the scene's file, if it has one.
QString renderCommandFor(const Session& session, const QString& path, const FigureOptions& options,
                         const QString& output);

} // namespace hitscope
