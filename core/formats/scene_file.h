#pragma once

#include "core/formats/format_version.h"
#include "core/formats/result.h"
#include "core/scene/keep_going.h"
#include "core/scene/scene.h"

#include <QByteArray>

namespace hitscope {

/// Reads a `.hitscope` file's bytes. Its boxes are finite, but a rule may still find them invalid.
Result<Scene> readScene(const QByteArray& bytes, const KeepGoing& keepGoing = toTheEnd);

/// What a scene that has just been read holds and does not use. The warnings name no place.
std::vector<Problem> sceneWarnings(const Scene& scene);

/// Whether any collider has a body. Only then does Filters::All differ from Filters::ExceptBodies.
bool hasBodies(const Scene& scene);

/// The oldest version that can hold the scene, which is the one that sceneText writes.
FormatVersion versionNeededBy(const Scene& scene);

/// Writes a scene file's text, with one box on each line. The same scene always gives the same bytes.
QByteArray sceneText(const Scene& scene);

} // namespace hitscope
