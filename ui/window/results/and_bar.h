#pragma once

#include "ui/picture/verdict_bar.h"
#include "ui/window/panel.h"

namespace hitscope {

/// x AND y AND z = HIT or MISS, with the reason and the move.
class AndBar final : public Panel {
    Q_OBJECT

public:
    explicit AndBar(Document& document);

protected:
    void refresh() override;
    void paint(QPainter& painter, const Theme& theme) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    BarContent m_content;
};

} // namespace hitscope
