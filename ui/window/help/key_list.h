#pragma once

class QMainWindow;

namespace hitscope {

/// Opens a dialog that lists what the mouse and the keys do. The shortcuts are read from the window's menus.
void showKeyList(QMainWindow& window);

} // namespace hitscope
