#pragma once

#include "ui/document/document.h"

namespace hitscope {

// Edits of a scene's list of boxes. Each is one undo step.

/// A new box beside B, which becomes B.
void addBox(Document& document);

/// A copy under a new name, which becomes B.
void duplicateBox(Document& document, std::size_t index);

/// A scene keeps at least two boxes. If A or B goes, a neighbour takes its place.
void deleteBox(Document& document, std::size_t index);

enum class BoxText { Name, Group };
void setBoxText(Document& document, std::size_t index, BoxText which, const QString& text);

} // namespace hitscope
