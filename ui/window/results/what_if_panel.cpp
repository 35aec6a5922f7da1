#include "ui/window/results/what_if_panel.h"

#include "core/formats/translation.h"
#include "ui/text/reading_sentences.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace hitscope {

WhatIfPanel::WhatIfPanel(Workspace& workspace, QAction& shown)
    : Panel(workspace), m_heading(plainLabel()), m_list(new QListWidget) {
    setObjectName("whatIf");
    m_heading->setObjectName("whatIf.heading");
    m_heading->setMinimumWidth(1);
    m_list->setObjectName("whatIf.list");
    m_list->setAccessibleName(Text::tr("Slips that would flip the verdict"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setWordWrap(true);
    m_list->setMouseTracking(true);
    m_list->installEventFilter(this);

    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    addToolButton(*top, "whatIf.close", Text::tr("Close"), Text::tr("Close the list of slips"),
                  [&shown] { shown.setChecked(false); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 7, 8, 7);
    column->addLayout(top);
    column->addWidget(m_list);

    connect(m_list, &QListWidget::itemEntered, this, [this](QListWidgetItem* item) {
        m_list->setCurrentItem(item);
        preview(m_list->row(item));
    });
    connect(m_list, &QListWidget::viewportEntered, this, [this] { preview(-1); });
    connect(m_list, &QListWidget::currentRowChanged, this, &WhatIfPanel::preview);
    connect(m_list, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { apply(m_list->row(item)); });
    connect(&shown, &QAction::toggled, this, [this](bool on) {
        setVisible(on);
        if (on) {
            m_list->setFocus();
        }
    });
    hide();
}

void WhatIfPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void WhatIfPanel::hideEvent(QHideEvent* /*event*/) {
    preview(-1);
}

bool WhatIfPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Leave) {
        preview(m_list->hasFocus() ? m_list->currentRow() : -1);
    } else if (event->type() == QEvent::FocusOut) {
        preview(-1);
    }
    return false;
}

void WhatIfPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    // The height does not follow the list, or the view would change its size with every edit.
    constexpr int rowsShown = 5;
    const int rowHeight = fontMetrics().height() + 2;
    m_list->setMaximumHeight(rowsShown * rowHeight + 4);
    m_list->setMinimumHeight(rowHeight + 4);
    m_whatIfs = whatIfs(document().scene());
    const QString heading = slipsHeading(document().report().verdict, m_whatIfs.size());
    m_heading->setText(m_whatIfs.empty() ? heading : heading + u' ' + Text::tr("Point at one to see it."));
    m_list->clear();
    for (const WhatIf& each : m_whatIfs) {
        auto* item = new QListWidgetItem(slipClause(each), m_list);
        item->setToolTip(slippedShapesText(each));
    }
}

void WhatIfPanel::preview(int row) {
    const bool isSlip = row >= 0 && row < std::ssize(m_whatIfs);
    viewState().setGhost(
        isSlip ? std::make_shared<const PairReport>(examine(m_whatIfs[static_cast<std::size_t>(row)].pair))
               : nullptr);
}

void WhatIfPanel::apply(int row) {
    const Scene& slipped = m_whatIfs[static_cast<std::size_t>(row)].pair;
    Scene scene = document().scene();
    scene.setup = slipped.setup;
    for (const Role role : bothRoles) {
        scene[role].setGeometry(slipped[role].geometry());
    }
    document().edit(Text::tr("apply a slip"), std::move(scene));
}

} // namespace hitscope
