#include "ui/window/replay/source_bar.h"

#include "core/formats/translation.h"
#include "ui/text/file_sentences.h"
#include "ui/window/browser/page.h"
#include "ui/window/replay/clip_chooser.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace hitscope {

SourceBar::SourceBar(Session& session)
    : Panel(session), m_session(session), m_text(plainLabel()), m_progress(new QProgressBar) {
    setObjectName("source");
    setAccessibleName(Text::tr("Source"));
    m_text->setObjectName("source.text");
    m_text->setMinimumWidth(1);
    m_progress->setObjectName("source.progress");
    m_progress->setFixedWidth(110);
    auto* row = new QHBoxLayout;
    row->addWidget(m_text, 1);
    row->addWidget(m_progress);
    m_cancel = addToolButton(*row, "source.cancel", Text::tr("Cancel"), {}, [&session] {
        session.loader.isLoading() ? session.loader.cancelAll() : session.scan.cancel();
    });
    m_rescan = addToolButton(*row, "source.scan", Text::tr("Scan again"), {},
                             [&session] { session.scan.restart(); });
    m_notes = addToolButton(*row, "source.notes", {}, Text::tr("Problems, warnings and skipped shapes"),
                            [this] { Q_EMIT notesWanted(); });
    m_follow = addToolButton(*row, "source.follow", Text::tr("Follow"),
                             Text::tr("Keep reading the file as a game writes it"),
                             [this] { Q_EMIT followWanted(); });
    m_copy = addToolButton(*row, "source.copy", Text::tr("Edit a copy"),
                           Text::tr("Open A and B as a new scene that you can edit and save"),
                           [this] { Q_EMIT copyWanted(); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 4, 8, 4);
    column->addLayout(row);
    column->addWidget(new ClipChooser(session.source, session.loader));

    m_ticker.setInterval(250);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        m_slow = true;
        present();
    });
    connect(&session.loader, &Loader::changed, this, &SourceBar::present);
    connect(&session.source, &ReplaySource::changed, this, &SourceBar::present);
    connect(&session.scan, &ScanController::changed, this, &SourceBar::present);
    connect(&session.replay, &Replay::recordingChanged, this, &SourceBar::present);
    hide();
    QTimer::singleShot(0, this, &SourceBar::present);
}

void SourceBar::refresh() {
    const Theme theme = themeOf(*this);
    setTextColor(*m_text, m_session.source.liveStatus().kind == Message::Kind::Error ? theme.tone[Tone::False]
                                                                                     : theme.text);
}

QString SourceBar::summary() const {
    const ReplaySource& source = m_session.source;
    if (m_slow) {
        return m_session.loader.isLoading() ? Text::tr("Loading…") : Text::tr("Scanning…");
    }
    if (source.isLive()) {
        return source.liveStatus().text + filterNote();
    }
    if (!source.file().whyEmpty.isEmpty()) {
        return source.file().whyEmpty;
    }
    const Recording& recording = m_session.replay.recording();
    const ScanResult& result = m_session.scan.result();
    QString text = recording.frames().size() > 1 ? Text::tr("Frames: %L1.").arg(recording.frames().size())
                                                 : Text::tr("Boxes: %L1.").arg(recording.rowCount());
    if (result.tooManyHits) {
        text += u' ' + Text::tr("Too many hits to list.");
    } else if (result.frames > 0) {
        if (hasGameVerdicts(recording)) {
            text += u' ' + Text::tr("Disagreements: %L1.").arg(m_session.scan.disagreements().size());
        }
        text += u' ' + Text::tr("Hits: %L1.").arg(result.hits.size()) +
                (result.tunnels.empty() ? QString()
                                        : u' ' + Text::tr("Tunnels: %L1.").arg(result.tunnels.size())) +
                (result.ignored.empty() ? QString()
                                        : u' ' + Text::tr("Ignored: %L1.").arg(result.ignored.size()));
    }
    std::size_t skipped = 0;
    for (const Skipped& each : source.file().skipped) {
        skipped += each.count;
    }
    if (skipped > 0) {
        text += u' ' + Text::tr("Skipped: %L1.").arg(skipped);
    }
    return (source.file().isAsSaved ? text + u' ' + Text::tr("As saved.") : text) + filterNote();
}

QString SourceBar::filterNote() const {
    const GroupFilter& filter = m_session.scan.filter();
    const bool hidesAny = std::ranges::any_of(
        m_session.scan.groups(), [&](const std::string& group) { return !m_session.scan.isShown(group); });
    return hidesAny || (filter.between && filter.between != m_session.source.file().between)
               ? u' ' + Text::tr("Filtered by group.")
               : QString();
}

void SourceBar::present() {
    const ReplaySource& source = m_session.source;
    if (!m_session.loader.isLoading() && !m_session.scan.isBusy()) {
        m_ticker.stop();
        m_slow = false;
    } else if (!m_ticker.isActive()) {
        m_ticker.start();
    }
    const bool open = m_session.replay.isOpen();
    setVisible(open || m_slow);
    if (isHidden()) {
        return;
    }
    m_text->setText(summary());
    m_text->setToolTip(source.file().isAsSaved ? asSavedSentence() : QString());
    refresh();
    m_progress->setValue(qRound(
        100 * (m_session.loader.isLoading() ? m_session.loader.progress() : m_session.scan.progress())));
    m_progress->setVisible(m_slow);
    m_cancel->setVisible(m_slow);
    m_rescan->setVisible(open && m_session.scan.wasCancelled());
    m_notes->setText(QStringLiteral("⚠ %L1").arg(noteCount(m_session)));
    m_notes->setAccessibleName(Text::tr("Notes: %1").arg(noteCount(m_session)));
    m_notes->setVisible(open && !m_slow && noteCount(m_session) > 0);
    m_follow->setVisible(open && !m_slow && !source.isLive() && source.file().isGameLog());
    m_copy->setVisible(open);
}

} // namespace hitscope

#include "moc_source_bar.cpp"
