#pragma once

class QWidget;

namespace hitscope {

class Document;

/// Asks which box to mirror, on which axes and about which point, and then does it.
void openMirrorDialog(Document& document, QWidget* parent);

} // namespace hitscope
