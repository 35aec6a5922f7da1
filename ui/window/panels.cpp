#include "ui/window/panels.h"

#include "core/formats/translation.h"
#include "ui/window/browser/browser.h"
#include "ui/window/editors/box_editor.h"
#include "ui/window/editors/note_dialog.h"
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
#include "ui/window/results/what_if_panel.h"
#include "ui/window/view/note_input.h"
#include "ui/window/view/view_input.h"
#include "ui/window/widgets/menu_switch.h"
#include "ui/window/widgets/pane_splitter.h"
#include "ui/window/widgets/panel_column.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>

namespace hitscope {

Panels::Panels(Session& session, Backend backend)
    : m_session(session), m_compare(new QAction(Text::tr("&Compare engines"), this)),
      m_whatIf(new QAction(Text::tr("&What if…"), this)),
      m_search(new QAction(Text::tr("&Find a box"), this)), m_all(new QWidget),
      m_columns(new PaneSplitter(Qt::Horizontal)) {
    m_compare->setIconText(Text::tr("Compare engines"));
    m_compare->setCheckable(true);
    m_compare->setShortcut(QKeySequence(Text::tr("Ctrl+K")));
    m_whatIf->setCheckable(true);
    m_whatIf->setShortcut(QKeySequence(Text::tr("Ctrl+I")));

    m_columns->setObjectName("columns");
    m_search->setShortcut(QKeySequence::Find);
    connect(m_search, &QAction::triggered, this, &Panels::search);

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(PanelColumn::spacing, 6, PanelColumn::spacing, PanelColumn::spacing);
    whole->addWidget(m_all);
    auto* rows = new QVBoxLayout(m_all);
    rows->setContentsMargins({});
    rows->setSpacing(PanelColumn::spacing);
    auto* columns = new QHBoxLayout;
    rows->addLayout(columns, 1);
    // The view is made first and so gets each change first. It then renders while the other panels update.
    m_view = new StageView(m_session, backend);
    m_columns->addWidget(m_left = makeLeftColumn());
    m_columns->declarePane(m_left, "left", [this] {
        return PaneSplitter::Place{m_left->sizeHint().width(), m_session.replay.isGameLog()};
    });
    m_columns->addMain(makeMiddleColumn());
    makeRightColumn();
    columns->addWidget(m_columns, 1);
    columns->addWidget(m_comparison = new RuleComparison(m_session));
    m_comparison->hide();
    rows->addWidget(m_bar = new AndBar(m_session));

    connect(m_compare, &QAction::toggled, this, [this](bool shown) {
        // The other columns shrink before the comparison is shown, or the window would grow.
        m_comparison->hide();
        arrange();
        m_comparison->setVisible(shown);
    });
    connect(&m_session.replay, &Replay::recordingChanged, this, [this] {
        if (m_session.replay.isGameLog() != (m_browser->parentWidget() == m_right)) {
            arrange();
        }
    });
    connect(m_lesson, &LessonPanel::stepChanged, this, [this] {
        m_exhibit->setExhibit(m_lesson->step() ? m_lesson->step()->exhibit : std::nullopt);
        arrange();
        // In a task the view gets the focus, so that the arrow keys move B.
        if (const Step* step = m_lesson->step(); step && !step->task.empty() && !m_lesson->showsScore()) {
            m_view->setFocus();
        } else if (step) {
            m_lesson->takeFocus();
        }
    });
    connect(m_lesson, &LessonPanel::sketchChanged, m_view, &StageView::setSketch);
    connect(&m_session.view, &ViewState::changed, this, [this] {
        if (m_lesson->step() && !m_session.view.isDragging()) {
            arrange();
        }
    });
}

Panels::~Panels() {
    // A panel that loses the focus while it is destroyed may still change the highlight.
    m_session.view.disconnect(this);
    m_session.replay.disconnect(this);
    m_browser->disconnect(this);
}

void Panels::keyPressEvent(QKeyEvent* event) {
    const bool goesOn =
        event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (goesOn && m_view->hasFocus() && m_lesson->step() && m_lesson->isAnswered()) {
        m_lesson->revealOrNext();
    } else if (event->key() == Qt::Key_Space &&
               (m_session.replay.frameCount() > 1 || m_session.source.isLive())) {
        // Space is handled here and not as a shortcut, so that it still presses a button that has the focus.
        m_session.playback.setPlaying(!m_session.playback.isPlaying());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Panels::fillMenu(QMenu& menu) {
    QMenu* panels = menu.addMenu(Text::tr("Pa&nels"));
    const auto addFold = [&](const QString& text, const QString& keys, PaneSplitter* splitter,
                             QWidget* pane) {
        QAction* action = addSwitch(
            *panels, text, [splitter, pane] { return !splitter->isFolded(pane); },
            [splitter, pane](bool shown) { splitter->setFolded(pane, !shown); });
        action->setShortcut(QKeySequence(keys));
    };
    addFold(Text::tr("&Left column"), Text::tr("Ctrl+["), m_columns, m_left);
    addFold(Text::tr("&Right column"), Text::tr("Ctrl+]"), m_columns, m_right);
    addFold(Text::tr("&Timeline"), Text::tr("Ctrl+J"), m_middle, m_timeline);
    panels->addSeparator();
    panels->addAction(Text::tr("&Usual sizes"), this, [this] {
        for (PaneSplitter* splitter : {m_columns, m_middle, m_right}) {
            splitter->forgetPlaces();
        }
    });
    addSwitch(
        menu, Text::tr("&Only the view"), [this] { return m_all->isHidden(); },
        [this](bool alone) { showViewAlone(alone); })
        ->setShortcut(Qt::Key_F11);
}

void Panels::showViewAlone(bool alone) {
    if (alone == m_all->isHidden()) {
        return;
    }
    m_all->setVisible(!alone);
    alone ? layout()->addWidget(m_view)
          : m_viewRows->insertWidget(m_viewRows->indexOf(m_exhibit) + 1, m_view, 1);
    m_view->showOutcome(alone);
    arrange();
    m_view->setFocus();
}

void Panels::search() {
    if (!m_browser->isWanted() || m_lesson->step()) {
        return m_session.messages.announce({Text::tr("There is no list of boxes to search.")});
    }
    showViewAlone(false);
    revealBrowser();
    m_browser->search();
}

void Panels::revealBrowser() {
    const bool isOverCards = m_browser->parentWidget() == m_right;
    m_columns->setFolded(isOverCards ? m_right : m_left, false);
    m_right->setFolded(m_browser, false);
    if (!isOverCards && m_left->isHidden()) {
        m_compare->setChecked(false);
    }
}

void Panels::setPresenting(bool presenting) {
    m_presenting = presenting;
    m_lesson->setPresenting(presenting);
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
    m_leftRows = new QVBoxLayout(left);
    m_leftRows->setContentsMargins({});
    m_leftRows->setSpacing(PanelColumn::spacing);
    m_leftRows->addWidget(m_lesson, 1);
    m_leftRows->addWidget(m_browser = new Browser(m_session), 6);
    m_leftRows->addWidget(m_editorColumn, 7);
    connect(m_browser, &Browser::wantedChanged, this, &Panels::arrange);
    return left;
}

QWidget* Panels::makeMiddleColumn() {
    auto* source = new SourceBar(m_session);
    connect(source, &SourceBar::copyWanted, this, &Panels::copyWanted);
    connect(source, &SourceBar::notesWanted, this, [this] {
        revealBrowser();
        m_browser->showNotes();
    });
    connect(source, &SourceBar::followWanted, this, &Panels::followWanted);
    m_exhibit = new ExhibitPanel(m_session);
    new ViewInput(*m_view, m_session);
    QObject::connect(new NoteInput(*m_view, m_session), &NoteInput::noteOpened, m_view,
                     [this](std::size_t index) { openNoteDialog(m_session, index, m_view); });
    auto* notices = new NoticeStrip(m_session);
    connect(notices, &NoticeStrip::comparisonWanted, m_compare, [this] { m_compare->setChecked(true); });

    auto* upper = new QWidget;
    // The side columns shrink only after the window does, so the middle one must let the window shrink.
    upper->setMinimumWidth(200);
    m_viewRows = new QVBoxLayout(upper);
    m_viewRows->setContentsMargins({});
    m_viewRows->setSpacing(PanelColumn::spacing);
    m_viewRows->addWidget(source);
    m_viewRows->addWidget(m_exhibit, 1);
    m_viewRows->addWidget(m_view, 1);
    m_viewRows->addWidget(new SweepPanel(m_session));
    m_viewRows->addWidget(notices);
    m_viewRows->addWidget(new WhatIfPanel(m_session, *m_whatIf));
    m_middle = new PaneSplitter(Qt::Vertical);
    m_middle->addMain(upper);
    m_middle->addWidget(m_timeline = new TimelinePanel(m_session));
    m_middle->declarePane(m_timeline, "timeline", [this] {
        // A low window has room for the timeline or for the list of slips, which is about one frame anyway.
        const bool crowded = m_whatIf->isChecked() && height() < 700 * drawingScale(*this);
        return PaneSplitter::Place{m_timeline->sizeHint().height(), crowded};
    });
    connect(m_whatIf, &QAction::toggled, this, &Panels::arrange);
    return m_middle;
}

void Panels::makeRightColumn() {
    m_right = new PaneSplitter(Qt::Vertical);
    m_right->addMain(m_cards = new CardColumn(m_session));
    m_cards->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_right->declarePane(m_browser, "lists", [this] {
        return PaneSplitter::Place{m_right->height() *
                                   (m_session.replay.recording().hasSolidBoxes() ? 30 : 42) / 100};
    });
    m_columns->addWidget(m_right);
    m_columns->declarePane(m_right, "right", [this] { return PaneSplitter::Place{usualCardsWidth()}; });
}

int Panels::usualCardsWidth() const {
    const double scale = drawingScale(*this);
    const int shared =
        width() - (m_compare->isChecked() ? m_comparison->width() : 0) - (m_lesson->step() ? 120 : 0);
    return static_cast<int>(
        std::clamp((m_session.replay.isGameLog() ? 0.22 : 0.305) * shared, 290 * scale, 440 * scale));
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
    const bool isGameLog = m_session.replay.isGameLog();
    if (isGameLog != (m_browser->parentWidget() == m_right)) {
        m_browser->setEnabled(true);
        isGameLog ? m_right->insertWidget(0, m_browser) : m_leftRows->insertWidget(1, m_browser, 6);
    }
    m_editorColumn->setSizePolicy(QSizePolicy::Minimum, step ? QSizePolicy::Fixed : QSizePolicy::Expanding);
    // A question other than a prediction is about the step's own numbers, and needs the room for its answers.
    const bool asks = step && step->question && step->question->kind != Question::Kind::Prediction;
    m_editorColumn->setVisible(!step || !(plot || asks || m_presenting || m_lesson->showsScore()));
    Q_EMIT settingsWanted(!m_all->isHidden() && (!m_presenting || !step || step->needsSettings));
    if (!browsing && m_browser->isAncestorOf(window()->focusWidget())) {
        m_view->setFocus();
    }
    m_browser->setVisible(browsing);
    const double scale = drawingScale(*this);
    // A narrow window has room for only three columns. The comparison replaces the editors, or in a lesson
    // the cards.
    const bool crowded = m_compare->isChecked() && width() < 1200 * scale;
    m_left->setVisible(step || !crowded);

    m_view->setVisible(!plot);
    m_right->setVisible(!plot && !(step && crowded));
    m_bar->setVisible(!plot);

    m_lesson->setFixedWidth(static_cast<int>(std::clamp(0.28 * width(), 300 * scale, 400 * scale)));
    m_browser->setMinimumWidth(
        isGameLog ? 0 : static_cast<int>(std::clamp(0.22 * width(), 240 * scale, 340 * scale)));
    m_right->setMinimumWidth(static_cast<int>(290 * scale));
    // A window that is painted as a figure must look the same for everyone.
    const QString arrangement = window()->testAttribute(Qt::WA_DontShowOnScreen) ? ""
                                : step                                           ? "lesson"
                                : isGameLog                                      ? "log"
                                                                                 : "scene";
    for (PaneSplitter* splitter : {m_columns, m_middle, m_right}) {
        splitter->setArrangement(arrangement);
    }
}

} // namespace hitscope

#include "moc_panels.cpp"
