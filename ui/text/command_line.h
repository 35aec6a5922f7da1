#pragma once

#include "core/scene/scene.h"

#include <QStringList>

namespace hitscope {

// Command lines that give Hitscope the same scene again.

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
