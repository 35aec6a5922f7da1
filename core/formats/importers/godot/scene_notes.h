#pragma once

#include "core/formats/importers/godot/scene_file.h"
#include "core/formats/importers/opening_pair.h"

namespace hitscope::importers::godot {

/// Warns of nodes that are set up so that they cannot collide, or cannot send the signals that are connected.
/// Call it after the clip has been chosen and before it plays.
void noteMistakes(SceneFile& scene, Space space);

/// Warns of connected signals that are not sent for a pair that hits.
void noteSilentSignals(const PlacedColliders& placed, const QString& path, Import& import);

/// Why a scene gave no collider, as a clause.
QString whyNoColliders(const SceneFile& scene);

} // namespace hitscope::importers::godot
