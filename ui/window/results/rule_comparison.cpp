#include "ui/window/results/rule_comparison.h"

#include "ui/picture/wording.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace hitscope {

RuleComparison::RuleComparison(Document& document) : Panel(document), m_table(new QTreeWidget) {
    setObjectName("comparison");
    m_table->setAccessibleName(tr("Every rule's answer"));
    m_table->setHeaderLabels({tr("Rule"), tr("Answer")});
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Rule& rule : allRules()) {
        auto* item = new QTreeWidgetItem(m_table, {rule.id});
        item->setToolTip(0, QStringLiteral("%1: %2").arg(nameOf(rule), ruleSummary(rule)));
    }
    m_table->resizeColumnToContents(0);
    m_table->setColumnWidth(0, m_table->columnWidth(0) + 12);
    setFixedWidth(m_table->columnWidth(0) + fontMetrics().horizontalAdvance(tr("✗ miss on x y z")) + 44);
    const auto choose = [this, &document](QTreeWidgetItem* item) {
        Setup setup = document.scene().setup;
        setup.rule = &allRules()[static_cast<std::size_t>(m_table->indexOfTopLevelItem(item))];
        document.editSetup(tr("change the rule"), setup);
    };
    connect(m_table, &QTreeWidget::itemClicked, this, choose);
    connect(m_table, &QTreeWidget::itemActivated, this, choose);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(m_table, 1);
    column->addWidget(
        plainLabel(tr("Each rule is an engine's maths helper. Colliders and triggers may add margins.")));
}

void RuleComparison::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void RuleComparison::refresh() {
    if (!isVisible()) {
        return;
    }
    const Theme theme = themeOf(*this);
    const Setup& setup = document().scene().setup;
    const bool unknown = document().isConcealed() || document().findings().verdict.lacksBox();
    int row = 0;
    for (const auto& [rule, verdict] :
         judgeUnderAllRules(setup, document().box(Role::A), document().box(Role::B))) {
        QTreeWidgetItem* item = m_table->topLevelItem(row++);
        if (const QString answer =
                unknown ? QStringLiteral("?")
                        : (document().findings().isApproximate() ? QStringLiteral("≈ ") : QString()) +
                              shortAnswer(verdict);
            answer != item->text(1)) {
            item->setText(1, answer);
        }
        item->setForeground(
            1, theme.tone[verdict.outcome == Outcome::Invalid || unknown ? Tone::Neutral
                                                                         : toneOf(verdict.hit())]);
        if (rule == setup.rule && m_table->currentItem() != item) {
            m_table->setCurrentItem(item);
        }
    }
}

} // namespace hitscope
