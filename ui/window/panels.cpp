#include "ui/window/panels.h"

#include "core/formats/translation.h"
#include "ui/window/browser/browser.h"
#include "ui/window/editors/box_editor.h"
#include "ui/window/editors/tools_panel.h"
#include "ui/window/learning/exhibit_panel.h"
#include "ui/window/learning/lesson_panel.h"
#include "ui/window/replay/source_bar.h"
#include "ui/window/replay/timeline_panel.h"
#include "ui/window/results/and_bar.h"
#include "ui/window/results/card_column.h"
#include "ui/window/results/notice_strip.h"
#include "ui/window/results/rule_comparison.h"
#include "ui/window/results/sweep_panel.h"
#include "ui/window/view/view_input.h"
#include "ui/window/widgets/panel_column.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>

namespace hitscope {

Panels::Panels(Session& session, Backend backend)
    : m_session(session), m_compare(new QAction(Text::tr("&Compare engines"), this)) {
    m_compare->setIconText(Text::tr("Compare engines"));
    m_compare->setCheckable(true);
    m_compare->setShortcut(QKeySequence(Text::tr("Ctrl+K")));

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(PanelColumn::spacing, 6, PanelColumn::spacing, PanelColumn::spacing);
    rows->setSpacing(PanelColumn::spacing);
    auto* columns = new QHBoxLayout;
    rows->addLayout(columns, 1);
    // The view is made first and so gets each change first. It then renders while the other panels update.
    m_view = new StageView(m_session, backend);
    columns->addWidget(m_left = makeLeftColumn());
    columns->addWidget(makeMiddleColumn(), 1);
    columns->addWidget(m_cards = new CardColumn(m_session));
    columns->addWidget(m_comparison = new RuleComparison(m_session));
    m_comparison->hide();
    rows->addWidget(m_bar = new AndBar(m_session));

    connect(m_compare, &QAction::toggled, this, [this](bool shown) {
        // The other columns shrink before the comparison is shown, or the window would grow.
        m_comparison->hide();
        arrange();
        m_comparison->setVisible(shown);
    });
    connect(m_lesson, &LessonPanel::stepChanged, this, [this] {
        m_exhibit->setExhibit(m_lesson->step() ? m_lesson->step()->exhibit : std::nullopt);
        arrange();
        // In a task the view gets the focus, so that the arrow keys move B.
        if (const Step* step = m_lesson->step(); step && !step->task.empty()) {
            m_view->setFocus();
        } else if (step && m_view->hasFocus()) {
            m_lesson->focusNext();
        }
    });
    connect(&m_session.view, &ViewState::changed, this, [this] {
        if (m_lesson->step() && !m_session.view.isDragging()) {
            arrange();
        }
    });
}

Panels::~Panels() {
    // A panel that loses the focus while it is destroyed may still change the highlight.
    m_session.view.disconnect(this);
    m_browser->disconnect(this);
}

void Panels::keyPressEvent(QKeyEvent* event) {
    const bool goesOn =
        event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    goesOn && m_view->hasFocus() && m_lesson->step() && m_lesson->isAnswered()
        ? m_lesson->revealOrNext()
        : QWidget::keyPressEvent(event);
}

void Panels::setPresenting(bool presenting) {
    m_presenting = presenting;
    arrange();
}

QWidget* Panels::makeLeftColumn() {
    m_lesson = new LessonPanel(m_session);
    m_editorColumn = new PanelColumn;
    for (const Role role : bothRoles) {
        m_editorColumn->panels().addWidget(m_editors[role] = new BoxEditor(m_session, role));
    }
    m_editorColumn->panels().addWidget(m_tools = new ToolsPanel(m_session));

    m_editorColumn->panels().addStretch();
    auto* left = new QWidget;
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins({});
    column->setSpacing(PanelColumn::spacing);
    column->addWidget(m_lesson, 1);
    column->addWidget(m_browser = new Browser(m_session), 6);
    column->addWidget(m_editorColumn, 7);
    connect(m_browser, &Browser::wantedChanged, this, &Panels::arrange);
    left->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    return left;
}

QWidget* Panels::makeMiddleColumn() {
    auto* source = new SourceBar(m_session);
    connect(source, &SourceBar::copyWanted, this, &Panels::copyWanted);
    connect(source, &SourceBar::notesWanted, m_browser, &Browser::showNotes);
    connect(source, &SourceBar::followWanted, this, &Panels::followWanted);
    m_exhibit = new ExhibitPanel(m_session);
    new ViewInput(*m_view, m_session);
    auto* notices = new NoticeStrip(m_session);
    connect(notices, &NoticeStrip::comparisonWanted, m_compare, [this] { m_compare->setChecked(true); });

    auto* middle = new QWidget;
    // The side columns shrink only after the window does, so the middle one must let the window shrink.
    middle->setMinimumWidth(200);
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins({});
    column->setSpacing(PanelColumn::spacing);
    column->addWidget(source);
    column->addWidget(m_exhibit, 1);
    column->addWidget(m_view, 1);
    column->addWidget(new SweepPanel(m_session));
    column->addWidget(notices);
    column->addWidget(m_timeline = new TimelinePanel(m_session));
    return middle;
}

void Panels::arrange() {
    const Step* step = m_lesson->step();

    const bool plot = step && step->exhibit && hasSlider(*step->exhibit);
    // A lesson needs the space, so only the selected box's editor is shown, or B's if none is selected.
    for (const Role role : bothRoles) {
        m_editors[role]->setVisible(!step || role == m_session.view.selection().value_or(Role::B));
    }
    m_tools->setVisible(!step);

    const bool browsing = m_browser->isWanted() && !step;
    m_editorColumn->setSizePolicy(step || browsing ? QSizePolicy::Minimum : QSizePolicy::Fixed,
                                  step ? QSizePolicy::Fixed : QSizePolicy::Expanding);
    // A prediction needs the boxes' numbers, so the editor stays visible for it even when presenting.
    m_editorColumn->setVisible(!plot && (!m_presenting || !step || step->asksPrediction));
    if (!browsing && m_browser->isAncestorOf(window()->focusWidget())) {
        m_view->setFocus();
    }
    m_browser->setVisible(browsing);
    // A narrow window has room for only three columns. The comparison replaces the editors, or in a lesson
    // the cards.
    const bool crowded = m_compare->isChecked() && width() < 1200 * drawingScale(*this);
    m_left->setVisible(step || !crowded);

    m_view->setVisible(!plot);
    m_cards->setVisible(!plot && !(step && crowded));
    m_bar->setVisible(!plot);

    const double scale = drawingScale(*this);
    m_lesson->setFixedWidth(static_cast<int>(std::clamp(0.28 * width(), 300 * scale, 400 * scale)));
    m_browser->setMinimumWidth(static_cast<int>(std::clamp(0.22 * width(), 240 * scale, 340 * scale)));
    const int shared = width() - (m_compare->isChecked() ? m_comparison->width() : 0) - (step ? 120 : 0);
    m_cards->setFixedWidth(static_cast<int>(std::clamp(0.305 * shared, 290 * scale, 440 * scale)));
}

} // namespace hitscope

#include "moc_panels.cpp"
