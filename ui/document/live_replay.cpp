#include "ui/document/live_replay.h"

#include "core/formats/translation.h"

#include <algorithm>
#include <utility>

namespace hitscope {

LiveReplay::LiveReplay(ReplayRequest request, Messages& messages, const ScanController& scan, Replay& replay,
                       Playback& playback)
    : m_request(std::move(request)), m_messages(messages), m_scan(scan), m_replay(replay),
      m_playback(playback), m_feed(m_request.path, m_request.options.encoding, m_request.rowLimit) {
    m_poll.setInterval(16);
    connect(&m_poll, &QTimer::timeout, this, &LiveReplay::takeDelivery);
}

ReplayStart LiveReplay::startWith(const std::optional<PerRole<std::string>>& pair,
                                  const GroupFilter& filter) {
    return {.pair = pair, .offeredGroups = filter.between, .filter = filter, .isGameLog = true};
}

void LiveReplay::start() {
    m_playback.setFeed(Playback::Feed::Flowing);
    m_playback.startOver();
    m_sinceRows.start();
    m_poll.start();
    takeDelivery();
}

void LiveReplay::beginRecording(Arrivals arrivals, Up up) {
    Recording recording;
    recording.up = up;
    appendArrivals(recording, TextIndex().continuing(std::move(arrivals)));
    const bool dropped = holdToLimit(recording, m_request.rowLimit) > 0;
    const Failure failure = m_request.overrides.applyTo(recording.setup, recording.up);
    m_texts = TextIndex(recording);
    m_keptFrom = dropped ? std::optional(recording.frames().front()) : std::nullopt;
    ReplayStart start = startWith(m_replay.place().pair, m_scan.filter());
    // The previous run's pair is kept if one of its boxes is here, as the other may still arrive. If neither
    // is here, this is taken to be another game.
    if (m_runs > 0 && start.missingFrom(recording) == 2 && start.pair != m_request.start.pair) {
        start.pair.reset();
    }
    // Whoever waits for a hit or a disagreement wants the next run watched too.
    const bool plays =
        m_playback.isPlaying() || m_playback.pauses().onHit || m_playback.pauses().onDisagreement;
    // The first run opens the replay afresh, so that taking the game's rule is not an undo step.
    m_runs++ == 0 ? m_replay.open(std::move(recording), start)
                  : m_replay.replace(std::move(recording), start);
    if (plays) {
        m_playback.startOver();
    }
    if (failure) {
        m_messages.announce({failure->text(), Message::Kind::Error});
    }
}

void LiveReplay::takeDelivery() {
    if (!m_replay.canAppend()) {
        return;
    }
    LiveFeed::Delivery delivery = m_feed.take();
    Arrivals& arrivals = delivery.arrivals;
    const bool hasRows = !arrivals.rows.empty();
    if (hasRows) {
        m_sinceRows.start();
    }
    if (delivery.startsOver) {
        m_opening.emplace();
    }
    if (m_opening) {
        appendBatch(*m_opening, std::move(arrivals));
        if (hasRows || delivery.ended) {
            beginRecording(*std::exchange(m_opening, std::nullopt), delivery.header.up);
        }
    } else if (hasRows || !arrivals.texts.empty() || !arrivals.problems.empty() ||
               arrivals.unlistedProblems > 0 || arrivals.reporting != m_replay.recording().reporting) {
        arrivals.setup = m_replay.recording().setup;
        const bool overLimit = m_replay.recording().rows.size() + arrivals.rows.size() > m_request.rowLimit;
        if (m_replay.append(m_texts.continuing(std::move(arrivals)), m_request.rowLimit) > 0) {
            m_keptFrom = m_replay.recording().frames().front();
        }
        if (overLimit) {
            m_texts = TextIndex(m_replay.recording());
        }
    }
    showWarnings(std::move(delivery.header.warnings));
    showStatus(delivery);
}

void LiveReplay::showWarnings(std::vector<Problem> warnings) {
    if (std::ranges::equal(warnings, m_warnings, {}, &Problem::cause, &Problem::cause)) {
        return;
    }
    m_warnings = std::move(warnings);
    m_messages.warn(m_warnings);
    Q_EMIT changed();
}

void LiveReplay::showStatus(const LiveFeed::Delivery& delivery) {
    const bool quiet = m_sinceRows.elapsed() > 300;
    QStringList sentences{delivery.ended ? Text::tr("The input has ended.")
                          : m_opening    ? Text::tr("Waiting for the first row.")
                          : quiet        ? Text::tr("Live, waiting for more.")
                                         : Text::tr("Live.")};
    if (m_runs > 1) {
        sentences << Text::tr("The file was truncated or replaced; this is run %1.").arg(m_runs);
    }
    if (m_keptFrom) {
        sentences << Text::tr("At the limit of %L1 rows, the frames before %2 were dropped.")
                         .arg(m_request.rowLimit)
                         .arg(*m_keptFrom);
    }
    if (quiet && delivery.unfinishedLine) {
        sentences << Text::tr("Line %1 is unfinished.").arg(*delivery.unfinishedLine);
    }
    if (delivery.failure) {
        sentences << delivery.failure->text();
    }

    using enum Playback::Feed;
    m_playback.setFeed(!delivery.ended ? (quiet ? Quiet : Flowing) : m_playback.isPlaying() ? Ended : None);
    if (delivery.ended) {
        m_poll.stop();
    }
    const Message status{sentences.join(u' '),
                         delivery.failure ? Message::Kind::Error : Message::Kind::Information};
    if (std::exchange(m_status, status).text != status.text) {
        Q_EMIT changed();
    }
}

} // namespace hitscope

#include "moc_live_replay.cpp"
