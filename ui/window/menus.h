#pragma once

class QMainWindow;
class QMenu;
class QToolBar;

namespace hitscope {

struct Session;
struct Workspace;
class StageView;

/// Undo, paste, copy, and the actions on boxes.
void fillEditMenu(QMenu& menu, Workspace& workspace);

/// The camera's actions, the commonest of which also go on the tool bar.
void fillViewMenu(QMenu& menu, QToolBar& toolBar, Session& session, StageView& view);

void fillHelpMenu(QMenu& menu, QMainWindow& window);

} // namespace hitscope
