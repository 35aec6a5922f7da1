#pragma once

#include "ui/document/document.h"

namespace hitscope {

// Edits of a scene's list of boxes. Each is one undo step.

/// Adds a box beside B, and makes it B.
void addBox(Document& document);

/// Adds a copy of a box under a new name, and makes it B.
void duplicateBox(Document& document, std::size_t index);

/// A scene keeps at least two boxes. If A or B goes, a neighbour takes its place.
void deleteBox(Document& document, std::size_t index);

enum class BoxText { Name, Group };
void setBoxText(Document& document, std::size_t index, BoxText which, const QString& text);

} // namespace hitscope
