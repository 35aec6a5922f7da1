#pragma once

#include "core/formats/result.h"
#include "core/scene/keep_going.h"
#include "core/scene/scene.h"

#include <QByteArray>

namespace hitscope {

class JsonValue;

inline constexpr int sceneFormatVersion = 1;

/// Reads a `.hitscope` file's bytes. Its boxes are finite, but a rule may still find them invalid.
Result<Scene> readScene(const QByteArray& bytes, const KeepGoing& keepGoing = toTheEnd);

/// The box that an object gives with a scene file's keys. Throws a Problem.
Box readBoxGeometry(const JsonValue& object);

/// Writes a scene file's text, with one box on each line. The same scene always gives the same bytes.
QByteArray sceneText(const Scene& scene);

} // namespace hitscope
