#pragma once

#include "ui/window/panel.h"

class QTreeWidget;

namespace hitscope {

/// Every rule's answer, side by side. Choosing a row switches to that rule.
class RuleComparison final : public Panel {
    Q_OBJECT

public:
    explicit RuleComparison(Document& document);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    QTreeWidget* m_table;
};

} // namespace hitscope
