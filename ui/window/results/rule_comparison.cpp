#include "ui/window/results/rule_comparison.h"

#include "core/formats/translation.h"
#include "ui/text/sentences.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace hitscope {

RuleComparison::RuleComparison(Workspace& workspace)
    : Panel(workspace), m_table(new QTreeWidget), m_note(plainLabel()) {
    setObjectName("comparison");
    m_table->setAccessibleName(Text::tr("Every rule's answer"));
    m_table->setHeaderLabels({Text::tr("Rule"), Text::tr("Answer")});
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
    setFixedWidth(m_table->columnWidth(0) + fontMetrics().horizontalAdvance(Text::tr("✗ miss on x y z")) +
                  44);
    const auto choose = [this](QTreeWidgetItem* item) {
        Setup setup = document().scene().setup;
        setup.rule = &allRules()[static_cast<std::size_t>(m_table->indexOfTopLevelItem(item))];
        document().editSetup(Text::tr("change the rule"), setup);
    };
    connect(m_table, &QTreeWidget::itemClicked, this, choose);
    connect(m_table, &QTreeWidget::itemActivated, this, choose);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(m_table, 1);
    column->addWidget(m_note);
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

    m_note->setText(document().report().verdict.evidence<ShapesEvidence>(TermId::Shapes)
                        ? Text::tr("Each rule judges only the bounding boxes as its engine does. The shapes "
                                   "are then tested exactly, without the engine's margins.")
                        : Text::tr("Each rule follows an engine's function for overlapping boxes. "
                                   "Colliders and triggers may add margins."));
    int row = 0;
    for (const auto& [rule, verdict] : compareRules(document().scene())) {
        QTreeWidgetItem* item = m_table->topLevelItem(row++);
        if (const QString answer =
                (document().report().isApproximate() && verdict.isJudged() ? QStringLiteral("≈ ")
                                                                           : QString()) +
                shortAnswer(verdict);
            answer != item->text(1)) {
            item->setText(1, answer);
        }
        item->setForeground(1, theme.tone[verdict.isJudged() ? toneOf(verdict.hit()) : Tone::Neutral]);
        if (rule == setup.rule && m_table->currentItem() != item) {
            m_table->setCurrentItem(item);
        }
    }
}

} // namespace hitscope
