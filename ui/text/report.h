#pragma once

#include "core/scene/pair_report.h"

#include <QStringList>

// These functions write a whole verdict as text, to print or to paste elsewhere.

namespace hitscope {

/// Escapes the text so that Markdown shows it literally.
QString markdownText(QString text);

/// "integer, touch hit, method endpoints"
QString setupText(const Setup& setup);

/// What `hitscope check` prints.
QString plainReport(const PairReport& report);

/// For a bug report: the verdict, a table of the axes, any warnings and the command that reproduces it.
QString markdownReport(const Scene& scene);

} // namespace hitscope
