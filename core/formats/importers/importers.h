#pragma once

#include "core/formats/box_file.h"

namespace hitscope {

/// The endings that mark a file as an engine's, without the dot.
QStringList engineSuffixes();

/// Whether an engine or editor wrote the file, by its name or else its start.
bool isEngineFile(const QString& path);

/// Imports a file for which isEngineFile is true. The recording comes indexed. A problem names its file.
Result<BoxFile> importFile(const QString& path, const LoadOptions& options,
                           const KeepGoing& keepGoing = toTheEnd);

/// Returns a problem if the options ask for a clip or an opponent. Call it for a file that has no clips.
[[nodiscard]] Failure refuseClips(const QString& path, const LoadOptions& options);

} // namespace hitscope
