#pragma once

#include "ui/document/workspace.h"

class QMenu;
class QWidget;

namespace hitscope {

/// Opens a dialog that edits or deletes one of the scene's notes, or without an index adds one.
void openNoteDialog(Workspace& workspace, std::optional<std::size_t> index, QWidget* parent);

/// Adds the action that makes a note, and a submenu of the scene's notes, which shows only if there are any.
void addNoteActions(QMenu& menu, Workspace& workspace);

} // namespace hitscope
