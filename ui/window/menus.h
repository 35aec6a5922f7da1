#pragma once

class QMenu;
class QToolBar;

namespace hitscope {

class Document;
class StageView;

/// Undo, paste, copy, and the actions on boxes.
void fillEditMenu(QMenu& menu, Document& document);

/// The camera's actions, the commonest of which also go on the tool bar.
void fillViewMenu(QMenu& menu, QToolBar& toolBar, Document& document, StageView& view);

void fillHelpMenu(QMenu& menu);

} // namespace hitscope
