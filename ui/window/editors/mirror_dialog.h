#pragma once

class QWidget;

namespace hitscope {

struct Workspace;

/// Asks which box to mirror, on which axes and about which point, and then does it.
void openMirrorDialog(Workspace& workspace, QWidget* parent);

} // namespace hitscope
