#pragma once

class QWidget;

namespace hitscope {

struct Session;

/// A list of what can be plotted under the lanes: the pair's gaps, the boxes' numbers and the logged columns.
QWidget* plotChooser(Session& session);

} // namespace hitscope
