#pragma once

#include "core/formats/importers/import.h"

namespace hitscope::importers {

// Each format has one reader. The readers throw a Problem.
BoxFile readGodot(const QString& path, const LoadOptions& options, Import& import);
BoxFile readAir(const QString& path, const LoadOptions& options, Import& import);
BoxFile readTiled(const QString& path, const LoadOptions& options, Import& import);

enum class FormatMatch { No, Yes, NeedsMore };

// These tell from the start of a text whether it is in the format. NeedsMore asks for the whole text.
FormatMatch looksLikeGodot(const QByteArray& start);
FormatMatch looksLikeAir(const QByteArray& start);
FormatMatch looksLikeTiled(const QByteArray& start);

} // namespace hitscope::importers
