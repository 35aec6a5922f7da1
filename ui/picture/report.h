#pragma once

#include "core/scene/findings.h"

#include <QStringList>

// A whole verdict as text, to print or to paste somewhere else.

namespace hitscope {

/// Escaped, so that Markdown shows it as it is.
QString markdownText(QString text);

/// "integer, touch hit, method endpoints"
QString setupText(const Setup& setup);

/// What `hitscope check` prints.
QString plainReport(const Findings& findings);

/// For a bug report: the verdict, a table of the axes, any warnings and the command that reproduces it.
QString markdownReport(const Scene& scene);

/// The flags that give a command this scene's pair and setup.
QStringList sceneArguments(const Scene& scene);

/// The flags that turn `usual` into `setup`.
QStringList setupArguments(const Setup& setup, const Setup& usual);

/// The flags for what only a picture shows: the names, and which way is up.
QStringList pictureArguments(const Scene& scene);

/// `hitscope` with these arguments, quoted for a POSIX shell.
QString commandLine(const QStringList& arguments);

/// The command that gives the same verdict. What flags cannot say, such as a mark, follows as a comment.
QString checkCommandLine(const Scene& scene);

} // namespace hitscope
