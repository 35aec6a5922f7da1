#pragma once

#include "ui/document/session.h"
#include "ui/picture/verdict_bar.h"
#include "ui/window/widgets/panel.h"

namespace hitscope {

/// The verdict bar: x AND y AND z = HIT or MISS, with the reason and the minimum translation.
class AndBar final : public Panel {
public:
    explicit AndBar(Workspace& workspace);
    /// This bar also says where a recorded game disagrees.
    explicit AndBar(Session& session);

protected:
    void refresh() override;
    bool event(QEvent* event) override;
    void paint(QPainter& painter, const Theme& theme) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// In a frame where the game disagrees, the second sentence describes the disagreement.
    BarText content(Digits digits) const;

    const Session* m_session = nullptr;
    BarText m_content;
};

} // namespace hitscope
