#pragma once

#include "ui/document/session.h"
#include "ui/figure/figure.h"

namespace hitscope {

/// A snapshot of what the window shows. Later changes in the window do not affect it.
struct ShownScene {
    Scene scene;
    /// The scene's file, if it has one.
    QString path{};
    /// Set for a frame of a recording or of an engine's file.
    std::optional<RecordedPair> recorded{};
    /// With `recorded`, the arguments that open the same frame again. They are empty if it came from a pipe.
    QStringList replayArguments{};
    /// The scene files and figures that are to stand beside it as further panels.
    QStringList panelFiles{};

    static ShownScene of(const Session& session, const QString& path);
};

/// The panels that renderCommandFor's command draws. It may read their files, and throws a Problem.
std::vector<PanelSource> panelsOf(const ShownScene& shown, const FigureOptions& options);

/// The command line that draws the same figure into `output`, or a shell comment that says why there is none.
/// It may read the scene's file.
QString renderCommandFor(const ShownScene& shown, const FigureOptions& options, const QString& output);

} // namespace hitscope
