#pragma once

#include "core/formats/importers/import.h"

namespace hitscope::importers {

// One for each format. They throw a Problem.
BoxFile readGodot(const QString& path, const LoadOptions& options, Import& import);
BoxFile readAir(const QString& path, const LoadOptions& options, Import& import);
BoxFile readTiled(const QString& path, const LoadOptions& options, Import& import);

enum class Likeness { No, Yes, NeedsMore };

// Whether a text that starts like this is in the format.
Likeness looksLikeGodot(const QByteArray& start);
Likeness looksLikeAir(const QByteArray& start);
Likeness looksLikeTiled(const QByteArray& start);

} // namespace hitscope::importers
