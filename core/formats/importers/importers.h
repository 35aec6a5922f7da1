#pragma once

#include "core/formats/box_file.h"

namespace hitscope {

/// The endings that mark a file as an engine's, without the dot.
QStringList engineSuffixes();

/// Whether an engine or editor wrote the file, by its name or else its start.
bool isEngineFile(const QString& path);

/// For a file that isEngineFile takes. The recording is indexed, and a problem names the file to blame.
Result<BoxFile> importFile(const QString& path, const LoadOptions& options,
                           const KeepGoing& keepGoing = toTheEnd);

/// For a file that has no clips: a problem, if the options ask for one or for an opponent.
[[nodiscard]] Failure refuseClips(const QString& path, const LoadOptions& options);

} // namespace hitscope
