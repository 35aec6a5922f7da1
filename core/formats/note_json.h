#pragma once

#include "core/formats/json.h"
#include "core/formats/json_writer.h"
#include "core/scene/note.h"

namespace hitscope {

/// Reads the list under a scene's `notes`. Throws a Problem.
std::vector<Note> readNotes(const JsonValue& list);

Json noteJson(const Note& note);

} // namespace hitscope
