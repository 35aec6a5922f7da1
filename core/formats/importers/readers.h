#pragma once

#include "core/formats/importers/import.h"

namespace hitscope::importers {

// Each format has one reader. The readers throw a Problem.
BoxFile readGodot(const QString& path, const LoadOptions& options, Import& import);
BoxFile readAir(const QString& path, const LoadOptions& options, Import& import);
BoxFile readTiled(const QString& path, const LoadOptions& options, Import& import);

enum class Likeness { No, Yes, NeedsMore };

// These tell from the start of a text whether it is in the format. NeedsMore asks for the whole text.
Likeness looksLikeGodot(const QByteArray& start);
Likeness looksLikeAir(const QByteArray& start);
Likeness looksLikeTiled(const QByteArray& start);

} // namespace hitscope::importers
