#pragma once

#include "core/scene/scene.h"

#include <QStringList>

namespace hitscope {

// These functions build command lines that reproduce a scene.

/// The flags that give a command this scene's pair and setup.
QStringList sceneArguments(const Scene& scene);

/// The flags that turn `usual` into `setup`.
QStringList setupArguments(const Setup& setup, const Setup& usual);

/// The flags that affect only pictures: the boxes' names, and which way is up.
QStringList pictureArguments(const Scene& scene);

/// `hitscope` with these arguments, quoted for a POSIX shell.
QString commandLine(const QStringList& arguments);

/// The `check` command that gives the same verdict. Anything that flags cannot express, such as a box's
/// marks, follows as a shell comment.
QString checkCommandLine(const Scene& scene);

} // namespace hitscope
