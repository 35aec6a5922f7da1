#pragma once

#include "ui/window/widgets/panel.h"

class QTreeWidget;

namespace hitscope {

/// Every rule's answer, side by side. Choosing a row switches to that rule.
class RuleComparison final : public Panel {
public:
    explicit RuleComparison(Workspace& workspace);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    QTreeWidget* m_table;
    QLabel* m_note;
};

} // namespace hitscope
