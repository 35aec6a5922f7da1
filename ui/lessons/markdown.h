#pragma once

#include "ui/picture/theme.h"

class QTextDocument;

// Lessons and the manual are in GitHub's Markdown, except that HTML in them is always text.

namespace hitscope {

/// Replaces the document's text, and sets it for reading in the document's font. Code and tables get smaller
/// type where they would be wider than `width`. A line of code that has a ✗ is tinted.
void setMarkdownText(QTextDocument& text, const QString& markdown, double width, const Theme& theme);

QString htmlOfMarkdown(const QString& markdown);

/// The Markdown with its HTML escaped, so that a viewer that takes HTML shows it as text, and with no link
/// that runs a script.
QString withHtmlEscaped(const QString& markdown);

} // namespace hitscope
