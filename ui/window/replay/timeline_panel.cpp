#include "ui/window/replay/timeline_panel.h"

#include "core/formats/number_text.h"
#include "core/formats/translation.h"
#include "ui/window/replay/lanes_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace hitscope {

namespace {

/// The frames a second for a file that states no frame rate.

} // namespace

TimelinePanel::TimelinePanel(Session& session)
    : Panel(session), m_session(session), m_frame(new QLineEdit),
      m_pauseOnHit(new QCheckBox(Text::tr("Pause on hit"))),
      m_thisPair(new QCheckBox(Text::tr("This pair"))) {
    setObjectName("timeline");
    setAccessibleName(Text::tr("Timeline"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 6);
    column->setSpacing(4);
    column->addLayout(makeTransport());
    column->addWidget(new LanesView(session));
    column->addLayout(makeJumps());
    connect(&session.playback, &Playback::changed, this, &TimelinePanel::refresh);
    connect(&session.replay, &Replay::recordingChanged, this, &TimelinePanel::refresh);
    connect(&session.source, &ReplaySource::changed, this, &TimelinePanel::refresh);
    hide();
}

QAction* TimelinePanel::addButton(QLayout& row, const char* name, const QString& text, const QString& label,
                                  const QKeySequence& keys, const std::function<void()>& act) {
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
    return action;
}

QLayout* TimelinePanel::makeTransport() {
    Playback& playback = m_session.playback;
    auto* row = new QHBoxLayout;
    m_play = addButton(*row, "play", Text::tr("Play or pause"), {}, QKeySequence(Text::tr("Ctrl+P")),
                       [&playback] { playback.setPlaying(!playback.isPlaying()); });
    row->itemAt(0)->widget()->setMinimumWidth(std::max(fontMetrics().horizontalAdvance(Text::tr("Play")),
                                                       fontMetrics().horizontalAdvance(Text::tr("Pause"))) +
                                              22);
    addButton(*row, "back", Text::tr("Previous frame"), QStringLiteral("◀"), QKeySequence(Text::tr("Ctrl+,")),
              [&playback] { playback.step(-1); });
    row->addWidget(m_frame, 1);
    addButton(*row, "forward", Text::tr("Next frame"), QStringLiteral("▶"), QKeySequence(Text::tr("Ctrl+.")),
              [&playback] { playback.step(1); });
    m_frame->setObjectName("frame");
    m_frame->setAccessibleName(Text::tr("Frame"));
    m_frame->setToolTip(Text::tr("Frame"));
    m_frame->setAlignment(Qt::AlignCenter);
    leaveUndoToTheWindow(*m_frame);
    m_frame->setMinimumWidth(4 * fontMetrics().horizontalAdvance(u'0') + 8);
    m_frame->setMaximumWidth(8 * fontMetrics().horizontalAdvance(u'0') + 8);
    m_frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_frame, &QLineEdit::textEdited, this, [&playback] { playback.setPlaying(false); });
    connect(m_frame, &QLineEdit::editingFinished, this, &TimelinePanel::goToTypedFrame);

    auto* rate = new QComboBox;
    rate->setObjectName("rate");
    rate->setAccessibleName(Text::tr("Frames a second"));
    const auto show = [rate](int framesPerSecond) {
        const QSignalBlocker quiet(rate);
        if (rate->findData(framesPerSecond) < 0) {
            rate->addItem(Text::tr("%1 fps").arg(framesPerSecond), framesPerSecond);
        }
        rate->setCurrentIndex(rate->findData(framesPerSecond));
    };
    for (const int each : {2, 10, 30, 60, 240, playback.framesPerSecond()}) {
        show(each);
    }
    connect(rate, &QComboBox::currentIndexChanged, this,
            [&playback, rate] { playback.setFramesPerSecond(rate->currentData().toInt()); });
    connect(&playback, &Playback::changed, rate, [&playback, show] { show(playback.framesPerSecond()); });
    m_pauseOnHit->setObjectName("pauseOnHit");
    m_pauseOnHit->setToolTip(Text::tr("Stop wherever a listed hit or tunnel begins"));
    connect(m_pauseOnHit, &QCheckBox::clicked, &playback, &Playback::setPausesOnHit);
    row->addWidget(rate);
    row->addStretch();
    row->addWidget(m_pauseOnHit);
    return row;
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
    addButton(*row, "nextHit", Text::tr("Next hit"), Text::tr("Hit") + QStringLiteral(" ›"), Qt::Key_F6,
              toNext(ScanEvent::Kind::Hit));
    addButton(*row, "nextTunnel", Text::tr("Next tunnel"), Text::tr("Tunnel") + QStringLiteral(" ›"),
              Qt::Key_F7, toNext(ScanEvent::Kind::Tunnel));
    addButton(*row, "nextProblem", Text::tr("Next problem row"), Text::tr("Problem") + QStringLiteral(" ›"),
              Qt::Key_F8, paused(&Navigator::toNextProblem));
    addButton(*row, "closestMiss", Text::tr("Closest miss"), Text::tr("Closest miss"), Qt::Key_F9,
              paused(&Navigator::toClosestMiss));
    m_thisPair->setObjectName("thisPair");
    m_thisPair->setToolTip(Text::tr("Jump only to the hits and tunnels of A and B"));
    row->addStretch();
    row->addWidget(m_thisPair);
    return row;
}

void TimelinePanel::fillMenu(QMenu& menu) {
    menu.addActions(m_actions);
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
        for (QAction* action : std::as_const(m_actions)) {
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
    m_pauseOnHit->setChecked(m_session.playback.pausesOnHit());
    m_thisPair->setVisible(m_session.hasManyBoxes());
}

} // namespace hitscope
