#include "ui/window/results/rule_comparison.h"

#include "core/formats/translation.h"
#include "ui/text/names.h"
#include "ui/text/sentences.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace hitscope {

RuleComparison::RuleComparison(Workspace& workspace)
    : Panel(workspace), m_count(plainLabel()), m_search(new QLineEdit), m_table(new QTreeWidget),
      m_note(plainLabel()) {
    setObjectName("comparison");
    m_table->setAccessibleName(Text::tr("Every rule's answer"));
    m_table->setHeaderLabels({Text::tr("Rule"), Text::tr("Answer")});
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Rule& rule : allRules()) {
        new QTreeWidgetItem(m_table, {rule.id});
    }
    m_table->resizeColumnToContents(0);
    m_table->setColumnWidth(0, m_table->columnWidth(0) + 12);
    setFixedWidth(m_table->columnWidth(0) + fontMetrics().horizontalAdvance(Text::tr("✗ miss on x y z")) +
                  44);
    const auto choose = [this](QTreeWidgetItem* item) {
        Setup setup = document().scene().setup;
        setup.rule = findRule(item->text(0).toStdString());
        // The rows stay where they are, or the chosen one would leave from under the pointer.
        const QScopedValueRollback keepsOrder(m_keepsOrder, true);
        document().editSetup(Text::tr("change the rule"), setup);
    };
    connect(m_table, &QTreeWidget::itemClicked, this, choose);
    connect(m_table, &QTreeWidget::itemActivated, this, choose);
    m_count->setObjectName("comparison.count");
    m_search->setObjectName("comparison.search");
    m_search->setPlaceholderText(Text::tr("Find a rule"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    leaveUndoToTheWindow(*m_search);
    connect(m_search, &QLineEdit::textChanged, this, &RuleComparison::refresh);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(m_search);
    column->addWidget(m_count);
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
    const Verdict& own = document().report().verdict;
    m_note->setText(own.evidence<ShapesEvidence>(TermId::Shapes)
                        ? Text::tr("Each rule judges only the bounding boxes as its engine does. The shapes "
                                   "are then tested exactly, without the engine's margins.")
                        : Text::tr("Each rule follows an engine's function for overlapping boxes. "
                                   "Colliders and triggers may add margins."));
    std::vector<RuleAnswer> answers = compareRules(document().scene());
    const auto dissenting = std::ranges::count_if(answers, [&](const RuleAnswer& each) {
        return each.verdict.isJudged() && each.verdict.hit() != own.hit();
    });
    m_count->setText(!own.isJudged()   ? Text::tr("No verdict to compare with")
                     : dissenting == 0 ? Text::tr("No rule disagrees")
                                       : Text::tr("Rules that disagree: %1").arg(dissenting));
    if (m_keepsOrder) {
        QStringList shown;
        for (int row = 0; row < m_table->topLevelItemCount(); ++row) {
            shown << m_table->topLevelItem(row)->text(0);
        }
        std::ranges::sort(answers, {}, [&](const RuleAnswer& each) { return shown.indexOf(each.rule->id); });
    } else {
        leadWithDissent(answers, own.hit());
    }
    const QString sought = m_search->text().trimmed();
    int row = 0;
    for (const auto& [rule, verdict] : answers) {
        QTreeWidgetItem* item = m_table->topLevelItem(row++);
        if (item->text(0) != QLatin1String(rule->id) || item->toolTip(0).isEmpty()) {
            item->setText(0, rule->id);
            item->setToolTip(0, QStringLiteral("%1: %2").arg(nameOf(*rule), ruleSummary(*rule)));
        }
        if (const bool isHidden =
                !sought.isEmpty() && !(rule->id + nameOf(*rule)).contains(sought, Qt::CaseInsensitive);
            isHidden != item->isHidden()) {
            item->setHidden(isHidden);
        }
        if (const QString answer =
                (document().report().isApproximate() && verdict.isJudged() ? QStringLiteral("≈ ")
                                                                           : QString()) +
                shortAnswer(verdict);
            answer != item->text(1)) {
            item->setText(1, answer);
        }
        item->setForeground(1, theme.tone[verdict.isJudged() ? toneOf(verdict.hit()) : Tone::Neutral]);
        if (rule == setup.rule && m_table->currentItem() != item) {
            // Scrolling to the rule in force would hide those that disagree.
            m_table->setAutoScroll(false);
            m_table->setCurrentItem(item);
            m_table->setAutoScroll(true);
        }
    }
}

} // namespace hitscope
