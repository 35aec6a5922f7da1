#pragma once

#include "ui/picture/lanes.h"
#include "ui/window/widgets/panel.h"

namespace hitscope {

/// Charts when each axis is true between two frames, and when all are. It is hidden while there is no sweep.
class SweepPanel final : public Panel {
public:
    explicit SweepPanel(Workspace& workspace);

protected:
    void refresh() override;
    void paint(QPainter& painter, const Theme& theme) override;

private:
    std::optional<LaneChart> m_chart;
};

} // namespace hitscope
