#include "ui/document/replay_source.h"

#include <QFileInfo>

#include <algorithm>

namespace hitscope {
namespace {

/// How many boxes of the pair the recording lacks.
auto missingOf(const ReplayStart& start, const Recording& recording) {
    return std::ranges::count_if(start.pair.value_or(PerRole<std::string>()).values,
                                 [&](const std::string& label) {
                                     return !label.empty() && recording.boxLabelled(label) == BoxId::None;
                                 });
}

} // namespace

ReplaySource::ReplaySource(Document& document, Replay& replay, Playback& playback)
    : m_document(document), m_replay(replay), m_playback(playback) {
    m_poll.setInterval(16);
    connect(&m_poll, &QTimer::timeout, this, &ReplaySource::takeDelivery);
    connect(&m_watch, &FileWatch::changed, this, &ReplaySource::reload);
    connect(&document, &Document::purposeChanged, this, [this] {
        if (!m_document.isReplay()) {
            m_job.cancel();
            keep({}, {});
        }
    });
}

void ReplaySource::keep(const ReplayRequest& request, BoxFile file) {
    m_poll.stop();
    m_feed.reset();
    m_playback.setFeed(Playback::Feed::None);
    m_liveStatus = {};
    m_request = request;
    m_file = std::move(file);
    m_watch.watch(m_file.sources);
    Q_EMIT changed();
}

template <class Value>
void ReplaySource::readThen(std::function<Result<Value>(const KeepGoing&)> read, const QString& complaint,
                            const std::function<void(Value)>& use) {
    const auto outcome = std::make_shared<Result<Value>>(Problem());
    m_job.start([read = std::move(read), outcome](const KeepGoing& keepGoing) { *outcome = read(keepGoing); },
                [this, outcome, complaint, use] {
                    Q_EMIT changed();
                    *outcome ? use(std::move(**outcome))
                             : m_document.announce(
                                   {complaint.arg(outcome->problem().text()), Message::Kind::Error});
                });
    Q_EMIT changed();
}

void ReplaySource::loadThen(const ReplayRequest& request, const QString& complaint,
                            const std::function<void(BoxFile)>& use) {
    const auto read = [request](const KeepGoing& keepGoing) {
        return attempt([&] {
            BoxFile file = loadBoxFile(request.path, request.options, keepGoing).orThrow();
            request.adjust(file.recording);
            return file;
        });
    };
    readThen<BoxFile>(read, complaint, use);
}

void ReplaySource::loadScene(const QString& path, const std::function<void(SceneSource)>& use) {
    constexpr qint64 quickBytes = qint64{256} << 10;
    readThen<SceneSource>([path](const KeepGoing& keepGoing) { return hitscope::loadScene(path, keepGoing); },
                          tr("Not opened: %1"), use);
    if (QFileInfo(path).size() < quickBytes) {
        m_job.finish();
    }
}

void ReplaySource::load(const ReplayRequest& request, const std::function<bool()>& mayOpen) {
    if (request.follow || isPipe(request.path)) {
        return mayOpen() ? follow(request) : void();
    }
    loadThen(request, tr("Not opened: %1"), [this, request, mayOpen](BoxFile file) {
        if (mayOpen()) {
            adopt(request, std::move(file));
        }
    });
}

void ReplaySource::adopt(const ReplayRequest& request, BoxFile file) {
    m_playback.setPlaying(false);
    m_replay.open(std::exchange(file.recording, {}), {request.start.frame ? request.start.frame : file.frame,
                                                      request.start.pair ? request.start.pair : file.pair});
    keep(request, std::move(file));
}

void ReplaySource::reload() {
    loadThen(m_request, tr("The file changed on disk but was not reloaded: %1"), [this](BoxFile file) {
        ReplayStart place = m_replay.place();
        // A pair that the new version lacks would leave nothing to look at.
        if (missingOf(place, file.recording) > 0) {
            place.pair.reset();
        }
        m_replay.replace(std::exchange(file.recording, {}), place);
        keep(m_request, std::move(file));
        m_document.announce(
            {tr("Reloaded %1, which changed on disk.").arg(QFileInfo(m_request.path).fileName())});
    });
}

void ReplaySource::setOptions(const LoadOptions& options) {
    ReplayRequest request = m_request;
    request.options = options;
    const bool onlyDistance = options.action == m_file.action && options.versus && m_request.options.versus &&
                              options.versus->path == m_request.options.versus->path &&
                              options.versus->action == m_request.options.versus->action;
    loadThen(request, tr("Not opened: %1"), [this, request, onlyDistance](BoxFile file) {
        m_replay.replace(std::exchange(file.recording, {}),
                         onlyDistance ? m_replay.place() : ReplayStart{file.frame, file.pair});
        keep(request, std::move(file));
        if (!onlyDistance) {
            m_document.reframe();
        }
    });
}

void ReplaySource::cancel() {
    m_job.cancel();
    Q_EMIT changed();
}

bool ReplaySource::reads(const QString& path) const {
    return QFileInfo::exists(path) &&
           std::ranges::any_of(m_file.sources + QStringList{m_request.path},
                               [&](const QString& source) { return QFileInfo(source) == QFileInfo(path); });
}

void ReplaySource::follow(const ReplayRequest& request) {
    m_job.cancel();
    m_replay.open({}, request.start);
    keep(request, {});
    m_runs = 0;
    m_feed = std::make_unique<LiveFeed>(request.path, request.options.encoding, request.rowLimit);
    m_playback.setFeed(Playback::Feed::Flowing);
    m_playback.startOver();
    m_sinceRows.start();
    m_poll.start();
    takeDelivery();
}

void ReplaySource::beginRecording(Arrivals arrivals) {
    Recording recording;
    absorb(recording, std::move(arrivals));
    m_hasDropped = recording.holdTo(m_request.rowLimit) > 0;
    const Result<bool> adjusted = attempt([&] {
        m_request.adjust(recording);
        return true;
    });
    ReplayStart start{std::nullopt, m_replay.place().pair};
    // One of the last run's pair may be yet to come, but with neither there this is another game.
    if (m_runs > 0 && missingOf(start, recording) == 2 && start.pair != m_request.start.pair) {
        start.pair.reset();
    }
    const bool wasPlaying = m_playback.isPlaying();
    // The game's own rule is no edit, so the first run opens afresh.
    m_runs++ == 0 ? m_replay.open(std::move(recording), start)
                  : m_replay.replace(std::move(recording), start);
    if (wasPlaying) {
        m_playback.startOver();
    }
    if (!adjusted) {
        m_document.announce({adjusted.problem().text(), Message::Kind::Error});
    }
}

void ReplaySource::takeDelivery() {
    if (m_replay.isBusy()) {
        return;
    }
    LiveFeed::Delivery delivery = m_feed->take();
    Arrivals& arrivals = delivery.arrivals;
    const bool hasRows = !arrivals.rows.empty();
    if (hasRows) {
        m_sinceRows.start();
    }
    if (delivery.startsOver) {
        m_opening.emplace();
    }
    if (m_opening) {
        arrivals.texts.insert(arrivals.texts.begin(), m_opening->texts.begin(), m_opening->texts.end());
        arrivals.problems.insert(arrivals.problems.begin(), m_opening->problems.begin(),
                                 m_opening->problems.end());
        m_opening = std::move(arrivals);
        if (hasRows || delivery.ended) {
            beginRecording(*std::exchange(m_opening, std::nullopt));
        }
    } else if (hasRows || !arrivals.texts.empty() || !arrivals.problems.empty()) {
        arrivals.setup = m_replay.recording().setup;
        m_hasDropped = m_replay.append(std::move(arrivals), m_request.rowLimit) > 0 || m_hasDropped;
    }
    showStatus(delivery);
}

void ReplaySource::showStatus(const LiveFeed::Delivery& delivery) {
    const bool quiet = m_sinceRows.elapsed() > 300;
    QStringList sentences{delivery.ended ? tr("The input has ended.")
                          : m_opening    ? tr("Waiting for the first row.")
                          : quiet        ? tr("Live, waiting for more.")
                                         : tr("Live.")};
    if (m_runs > 1) {
        sentences << tr("The file was begun again; this is run %1.").arg(m_runs);
    }
    if (m_hasDropped) {
        sentences << tr("At the limit of %L1 rows, the frames before %2 were dropped.")
                         .arg(m_request.rowLimit)
                         .arg(m_replay.recording().frames().front());
    }
    if (quiet && delivery.unfinishedLine) {
        sentences << tr("Line %1 is unfinished.").arg(*delivery.unfinishedLine);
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
    if (std::exchange(m_liveStatus, status).text != status.text) {
        Q_EMIT changed();
    }
}

} // namespace hitscope
