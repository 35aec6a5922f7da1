#pragma once

#include "ui/picture/verdict_bar.h"
#include "ui/window/widgets/panel.h"

namespace hitscope {

/// The verdict bar: x AND y AND z = HIT or MISS, with the reason and the minimum translation.
class AndBar final : public Panel {
public:
    explicit AndBar(Workspace& workspace);

protected:
    void refresh() override;
    bool event(QEvent* event) override;
    void paint(QPainter& painter, const Theme& theme) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    BarText m_content;
};

} // namespace hitscope
