#pragma once

#include "ui/document/workspace.h"
#include "ui/picture/card_plan.h"
#include "ui/window/widgets/panel_column.h"

#include <vector>

namespace hitscope {

class TermCard;

/// The cards of the verdict's terms. Where there are more than x, y and z, it gives the room to those that
/// decide.
class CardColumn final : public PanelColumn {
public:
    explicit CardColumn(Workspace& workspace);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareRoom();
    void setDetail(TermCard& card, CardDetail detail);

    Workspace& m_workspace;
    std::vector<TermCard*> m_cards;
};

} // namespace hitscope
