#include "ui/window/replay/timeline_panel.h"

#include "core/formats/number_text.h"
#include "core/formats/translation.h"
#include "ui/text/names.h"
#include "ui/window/replay/lanes_view.h"
#include "ui/window/replay/plot_chooser.h"
#include "ui/window/widgets/menu_switch.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace hitscope {

TimelinePanel::TimelinePanel(Session& session)
    : Panel(session), m_session(session), m_frame(new QLineEdit),
      m_controls(new QBoxLayout(QBoxLayout::TopToBottom)) {
    setObjectName("timeline");
    setAccessibleName(Text::tr("Timeline"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 4);
    column->setSpacing(4);
    // The buttons wrap into two rows when the panel is narrow, so one row must not be what limits its width.
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumWidth(200);
    m_controls->addLayout(makeTransport());
    m_controls->addLayout(makeJumps(), 1);
    column->addLayout(m_controls);
    column->addWidget(new LanesView(session), 1);
    connect(&session.scan, &ScanController::changed, this, &TimelinePanel::refresh);
    connect(&session.playback, &Playback::changed, this, &TimelinePanel::refresh);
    connect(&session.replay, &Replay::recordingChanged, this, &TimelinePanel::refresh);
    connect(&session.source, &ReplaySource::changed, this, &TimelinePanel::refresh);
    hide();
}

QToolButton* TimelinePanel::addButton(QLayout& row, const char* name, const QString& text,
                                      const QString& label, const QKeySequence& keys,
                                      const std::function<void()>& act) {
    auto* action = new QAction(text, this);
    action->setIconText(label);
    action->setShortcut(keys);
    action->setToolTip(QStringLiteral("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, act);
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setAccessibleName(text);
    button->setDefaultAction(action);
    row.addWidget(button);
    m_actions << action;
    return button;
}

QLayout* TimelinePanel::makeTransport() {
    Playback& playback = m_session.playback;
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    m_play =
        addButton(*row, "play", Text::tr("Play or pause"), {}, QKeySequence(Text::tr("Ctrl+P")), [&playback] {
            playback.setPlaying(!playback.isPlaying());
        })->defaultAction();
    m_play->setToolTip(Text::tr("Play or pause (Space)"));
    row->itemAt(0)->widget()->setMinimumWidth(std::max(fontMetrics().horizontalAdvance(Text::tr("Play")),
                                                       fontMetrics().horizontalAdvance(Text::tr("Pause"))) +
                                              22);
    addButton(*row, "back", Text::tr("Previous frame"), QStringLiteral("◀"), QKeySequence(Text::tr("Ctrl+,")),
              [&playback] { playback.step(-1); });
    row->addWidget(m_frame);
    addButton(*row, "forward", Text::tr("Next frame"), QStringLiteral("▶"), QKeySequence(Text::tr("Ctrl+.")),
              [&playback] { playback.step(1); });
    m_frame->setObjectName("frame");
    m_frame->setAccessibleName(Text::tr("Frame"));
    m_frame->setToolTip(Text::tr("Frame"));
    m_frame->setAlignment(Qt::AlignCenter);
    leaveUndoToTheWindow(*m_frame);
    m_frame->setFixedWidth(7 * fontMetrics().horizontalAdvance(u'0') + 8);
    connect(m_frame, &QLineEdit::textEdited, this, [&playback] { playback.setPlaying(false); });
    connect(m_frame, &QLineEdit::editingFinished, this, &TimelinePanel::goToTypedFrame);

    auto* options = new QToolButton;
    options->setObjectName("options");
    options->setText(Text::tr("Options"));
    options->setPopupMode(QToolButton::InstantPopup);
    options->setMenu(m_options = makeOptions());
    row->addWidget(options);
    row->addWidget(plotChooser(m_session));
    row->addStretch();
    return row;
}

void TimelinePanel::addRates(QMenu& menu) {
    Playback& playback = m_session.playback;
    const auto offer = [&menu, &playback](int rate) {
        if (const QString name = QStringLiteral("rate.%1").arg(rate); !menu.findChild<QAction*>(name)) {
            addSwitch(
                menu, Text::tr("%1 fps").arg(rate),
                [&playback, rate] { return playback.framesPerSecond() == rate; },
                [&playback, rate](bool /*on*/) { playback.setFramesPerSecond(rate); })
                ->setObjectName(name);
        }
    };
    for (const int rate : {2, 10, 30, 60, 240, playback.framesPerSecond()}) {
        offer(rate);
    }
    // A clip may have a rate of its own.
    connect(&playback, &Playback::changed, &menu, [&playback, offer] { offer(playback.framesPerSecond()); });
}

QMenu* TimelinePanel::makeOptions() {
    Playback& playback = m_session.playback;
    ViewState& view = m_session.view;
    auto* menu = new QMenu(Text::tr("Options"), this);
    addRates(*menu->addMenu(Text::tr("Frames a second")));
    const auto addPause = [&](const char* name, const QString& text, bool Playback::Pauses::* member) {
        addSwitch(
            *menu, text, [&playback, member] { return playback.pauses().*member; },
            [&playback, member](bool on) {
                Playback::Pauses pauses = playback.pauses();
                pauses.*member = on;
                playback.setPauses(pauses);
            })
            ->setObjectName(name);
    };
    addPause("pauseOnHit", Text::tr("Pause on hit"), &Playback::Pauses::onHit);
    addPause("pauseOnDisagreement", Text::tr("Pause on disagreement"), &Playback::Pauses::onDisagreement);
    m_thisPair = menu->addAction(Text::tr("Jump only within this pair"));
    m_thisPair->setObjectName("thisPair");
    m_thisPair->setCheckable(true);
    menu->addSeparator();
    QAction* trails = addSwitch(
        *menu, Text::tr("Trails of A and B"), [&view] { return view.showsTrails(); },
        [&view](bool on) { view.showTrails(on); });
    trails->setShortcut(QKeySequence(Text::tr("Ctrl+T")));
    for (const Role role : bothRoles) {
        addSwitch(
            *menu, Text::tr("Camera follows %1").arg(nameOf(role)),
            [&view, role] { return view.followed() == role; },
            [&view, role](bool on) { view.follow(on ? std::optional(role) : std::nullopt); })
            ->setShortcut(
                QKeySequence(role == Role::A ? Text::tr("Ctrl+Shift+A") : Text::tr("Ctrl+Shift+B")));
    }
    return menu;
}

QLayout* TimelinePanel::makeJumps() {
    const auto paused = [this](const std::function<void(Navigator&)>& jump) {
        return [this, jump] {
            m_session.playback.setPlaying(false);
            jump(m_session.navigator);
        };
    };
    const auto toNext = [&](ScanEvent::Kind kind) {
        return paused([this, kind](Navigator& navigator) {
            navigator.toNext(kind, m_thisPair->isChecked() ? Navigator::Among::ThisPair
                                                           : Navigator::Among::AllPairs);
        });
    };
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    m_nextDisagreement = addButton(*row, "nextDisagreement", Text::tr("Next disagreement"),
                                   Text::tr("Disagreement") + QStringLiteral(" ›"), Qt::Key_F4,
                                   toNext(ScanEvent::Kind::Disagreement));
    addButton(*row, "nextHit", Text::tr("Next hit"), Text::tr("Hit") + QStringLiteral(" ›"), Qt::Key_F6,
              toNext(ScanEvent::Kind::Hit));
    addButton(*row, "nextTunnel", Text::tr("Next tunnel"), Text::tr("Tunnel") + QStringLiteral(" ›"),
              Qt::Key_F7, toNext(ScanEvent::Kind::Tunnel));
    m_nextNote = addButton(*row, "nextNote", Text::tr("Next note"), Text::tr("Note") + QStringLiteral(" ›"),
                           Qt::Key_F3, paused(&Navigator::toNextNote));
    m_nextProblem =
        addButton(*row, "nextProblem", Text::tr("Next problem row"),
                  Text::tr("Problem") + QStringLiteral(" ›"), Qt::Key_F8, paused(&Navigator::toNextProblem));
    addButton(*row, "closestMiss", Text::tr("Closest miss"), Text::tr("Closest miss"), Qt::Key_F9,
              paused(&Navigator::toClosestMiss));
    row->addStretch();
    return row;
}

void TimelinePanel::wrapControls() {
    const int needed = m_controls->itemAt(0)->sizeHint().width() + m_controls->itemAt(1)->sizeHint().width() +
                       m_controls->spacing();
    m_controls->setDirection(needed <= rect().marginsRemoved(layout()->contentsMargins()).width()
                                 ? QBoxLayout::LeftToRight
                                 : QBoxLayout::TopToBottom);
}

void TimelinePanel::fillMenu(QMenu& menu) {
    menu.addActions(m_actions);
    menu.addSeparator();
    menu.addMenu(m_options);
    m_menu = menu.menuAction();
    refresh();
}

void TimelinePanel::goToTypedFrame() {
    bool isNumber = false;
    const std::int64_t number = plainCharacters(m_frame->text()).toLongLong(&isNumber);
    const bool typed = m_frame->isModified();
    m_frame->setModified(false);
    if (typed && isNumber) {
        m_session.replay.seek(m_session.replay.recording().positionOf(number));
    }
    refresh();
}

void TimelinePanel::refresh() {
    const Replay& replay = m_session.replay;
    const bool wanted = replay.isOpen() && (replay.frameCount() > 1 || m_session.source.isLive());
    if (m_menu && m_menu->isVisible() != wanted) {
        m_menu->setVisible(wanted);
        for (QAction* action : m_actions + m_options->actions()) {
            action->setEnabled(wanted);
        }
    }
    setVisible(wanted);
    if (!wanted) {
        return;
    }
    m_play->setIconText(m_session.playback.isPlaying() ? Text::tr("Pause") : Text::tr("Play"));
    if (!m_frame->isModified()) {
        m_frame->setText(replay.frame() < replay.frameCount()
                             ? QString::number(replay.recording().frames()[replay.frame()])
                             : QString());
    }
    m_thisPair->setVisible(m_session.hasManyBoxes());
    // While a scan runs its lists are empty, which is no reason for the buttons to move.
    if (!m_session.scan.isBusy()) {
        m_nextNote->setVisible(!m_session.scan.gameLog().notes.empty());
        m_nextProblem->setVisible(m_session.navigator.problemCount() > 0);
    }
    m_nextDisagreement->setVisible(hasGameVerdicts(replay.recording()));
    wrapControls();
}

} // namespace hitscope
