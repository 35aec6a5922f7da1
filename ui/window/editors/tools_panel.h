#pragma once

#include "ui/window/widgets/panel.h"

class QCheckBox;
class QComboBox;
class QToolButton;

namespace hitscope {

/// The axes and shape to test, the step, and the buttons that act on the boxes.
class ToolsPanel final : public Panel {
public:
    explicit ToolsPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    QLayout* makeAxisRow();
    QLayout* makeButtonRow();

    PerAxis<QCheckBox*> m_axes;
    QLabel* m_shapeLabel;
    QComboBox* m_shape;
    QLabel* m_stepLabel;
    QComboBox* m_step;
    QToolButton* m_move = nullptr;
};

} // namespace hitscope
