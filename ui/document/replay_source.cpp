#include "ui/document/replay_source.h"

#include "core/formats/translation.h"
#include "ui/document/image_files.h"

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

/// The filter's groups stay on offer, since their boxes may not have arrived yet.
ReplayStart liveStart(const std::optional<PerRole<std::string>>& pair, const GroupFilter& filter) {
    return {.pair = pair, .offeredGroups = filter.between, .filter = filter, .isGameLog = true};
}

Result<BoxFile> loadRequested(ReplayRequest&& request, const KeepGoing& keepGoing) {
    request.options.readImage = decodeImage;
    Result<BoxFile> file = loadBoxFile(request.path, request.options, keepGoing);
    const Failure failure =
        file ? request.overrides.applyTo(file->recording.setup, file->recording.up) : Failure();
    return failure ? *failure : std::move(file);
}

} // namespace

ReplaySource::ReplaySource(Workspace& workspace, Loader& loader, ScanController& scan, Replay& replay,
                           Playback& playback)
    : m_workspace(workspace), m_loader(loader), m_scan(scan), m_replay(replay), m_playback(playback) {
    connect(this, &ReplaySource::changed, this, [this] {
        const Clip* clip = file().clips.playing();
        m_playback.followStatedRate(clip ? std::optional(clip->framesPerSecond) : std::nullopt);
    });
    connect(&scan, &ScanController::filterChosen, this, [this] {
        if (QFileInfo(m_request.path).isFile()) {
            rememberFilter(m_request.path, m_scan.filter());
        }
    });
    m_poll.setInterval(16);
    connect(&m_poll, &QTimer::timeout, this, &ReplaySource::takeDelivery);
    connect(&workspace.view, &ViewState::opponentDragged, this, &ReplaySource::moveOpponent);
    connect(&m_watch, &FileWatch::changed, this, &ReplaySource::reload);
    connect(&workspace.document, &Document::purposeChanged, this, [this] {
        if (!m_replay.isOpen()) {
            m_loader.cancelAll();
            keep({}, {});
        }
    });
}

void ReplaySource::keep(const ReplayRequest& request, BoxFile file) {
    m_loader.cancel(Loader::Job::Reload);
    m_pendingOptions.reset();
    m_poll.stop();
    m_feed.reset();
    m_playback.setFeed(Playback::Feed::None);
    m_liveStatus = {};
    m_request = request;
    m_file = std::move(file);
    m_watch.watch(m_file.sources, std::exchange(m_readAt, {}));
    Q_EMIT changed();
}

void ReplaySource::loadThen(Loader::Job job, const ReplayRequest& request, const QString& complaint,
                            const std::function<void(BoxFile)>& use) {
    m_loader.start(job, loadRequested, request,
                   [this, complaint, use, begun = QDateTime::currentDateTimeUtc()](Result<BoxFile> file) {
                       if (!file) {
                           m_pendingOptions.reset();
                           return m_workspace.messages.announce(
                               {complaint.arg(file.problem().text()), Message::Kind::Error});
                       }
                       m_readAt = begun;
                       use(std::move(*file));
                   });
}

void ReplaySource::load(const ReplayRequest& request, const std::function<bool()>& mayOpen) {
    if (request.follow || isPipe(request.path)) {
        return mayOpen() ? follow(request) : void();
    }
    loadThen(Loader::Job::Open, request, Text::tr("Not opened: %1"), [this, request, mayOpen](BoxFile file) {
        if (mayOpen()) {
            adopt(request, std::move(file));
        }
    });
}

void ReplaySource::loadAtOnce(const ReplayRequest& request) {
    adopt(request, loadRequested(ReplayRequest(request), toTheEnd).orThrow());
}

void ReplaySource::adopt(const ReplayRequest& request, BoxFile file) {
    m_playback.setPlaying(false);
    m_replay.open(std::exchange(file.recording, {}),
                  {request.start.frame ? request.start.frame : file.frame,
                   request.start.pair ? request.start.pair : file.pair, file.between,
                   !request.start.pair && !file.between,
                   rememberedFilter(request.path).value_or(GroupFilter{file.between}), file.isGameLog()});
    keep(request, std::move(file));
    announcePairRemark();
}

void ReplaySource::announcePairRemark() {
    if (!m_file.pairRemark.isEmpty() && !m_request.start.pair) {
        m_workspace.messages.announce({m_file.pairRemark});
    }
}

void ReplaySource::reload() {
    if (m_pendingOptions && m_loader.isLoading()) {
        return setOptions(*m_pendingOptions);
    }
    loadThen(
        Loader::Job::Reload, m_request, Text::tr("The file changed on disk but was not reloaded: %1"),
        [this](BoxFile file) {
            ReplayStart place = m_replay.place();
            // A pair that the new version lacks would leave nothing to look at.
            if (missingOf(place, file.recording) > 0) {
                place.pair.reset();
            }
            m_replay.replace(std::exchange(file.recording, {}), place);
            keep(m_request, std::move(file));
            m_workspace.messages.announce(
                {Text::tr("Reloaded %1, which changed on disk.").arg(QFileInfo(m_request.path).fileName())});
        });
}

void ReplaySource::setOptions(const LoadOptions& options) {
    ReplayRequest request = m_request;
    request.options = options;
    m_pendingOptions = options;
    LoadOptions moved = optionsInForce();
    if (moved.versus && options.versus) {
        moved.versus->at = options.versus->at;
    }
    const bool onlyMoves = moved == options;
    loadThen(Loader::Job::Reload, request, Text::tr("Not opened: %1"),
             [this, request, onlyMoves](BoxFile file) {
                 const bool changesSpace = file.space != m_file.space;
                 const std::optional<Vector> wanted = std::exchange(m_wantedPlace, std::nullopt);
                 if (changesSpace) {
                     // The rule, the way up and the camera all differ between 2D and 3D.
                     return adopt({request.path, request.options}, std::move(file));
                 }
                 m_replay.replace(std::exchange(file.recording, {}),
                                  onlyMoves ? m_replay.place() : ReplayStart{file.frame, file.pair});
                 keep(request, std::move(file));
                 if (!onlyMoves) {
                     m_workspace.view.setCamera({.angles = m_workspace.view.camera().angles,
                                                 .lens = m_workspace.view.camera().lens});
                     m_workspace.view.reframe();
                     announcePairRemark();
                 } else if (wanted) {
                     moveOpponent(*wanted);
                 }
             });
}

LoadOptions ReplaySource::optionsInForce() const {
    const auto nameIn = [](const ClipList& clips) {
        return clips.playing() ? std::optional(clips.playing()->name) : std::nullopt;
    };
    LoadOptions options = m_request.options;
    options.clip = nameIn(m_file.clips);
    if (options.versus) {
        options.versus->clip = nameIn(m_file.opponentClips);
    }
    return options;
}

void ReplaySource::moveOpponent(Vector place) {
    // A load is left to finish, or a steady drag would cancel every one.
    if (m_pendingOptions && m_loader.isLoading()) {
        m_wantedPlace = place;
        return;
    }
    LoadOptions options = optionsInForce();
    if (!m_file.isAsSaved) {
        // A fighter stays on the ground, at a whole distance.
        place = {{std::round(place[Axis::X]), 0, 0}};
    }
    if (options.versus && std::exchange(options.versus->at, place) != place) {
        setOptions(options);
    }
}

bool ReplaySource::reads(const QString& path) const {
    return QFileInfo::exists(path) &&
           std::ranges::any_of(m_file.sources + QStringList{m_request.path},
                               [&](const QString& source) { return QFileInfo(source) == QFileInfo(path); });
}

void ReplaySource::follow(const ReplayRequest& request) {
    m_loader.cancelAll();
    m_replay.open({}, liveStart(request.start.pair, rememberedFilter(request.path).value_or(GroupFilter())));
    keep(request, {});
    m_runs = 0;
    m_keptFrom.reset();
    m_feed = std::make_unique<LiveFeed>(request.path, request.options.encoding, request.rowLimit);
    m_playback.setFeed(Playback::Feed::Flowing);
    m_playback.startOver();
    m_sinceRows.start();
    m_poll.start();
    takeDelivery();
}

void ReplaySource::beginRecording(Arrivals arrivals, Up up) {
    Recording recording;
    recording.up = up;
    appendArrivals(recording, TextIndex().continuing(std::move(arrivals)));
    const bool dropped = holdToLimit(recording, m_request.rowLimit) > 0;
    const Failure failure = m_request.overrides.applyTo(recording.setup, recording.up);
    m_texts = TextIndex(recording);
    m_keptFrom = dropped ? std::optional(recording.frames().front()) : std::nullopt;
    ReplayStart start = liveStart(m_replay.place().pair, m_scan.filter());
    // The previous run's pair is kept if one of its boxes is here, as the other may still arrive. If neither
    // is here, this is taken to be another game.
    if (m_runs > 0 && missingOf(start, recording) == 2 && start.pair != m_request.start.pair) {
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
        m_workspace.messages.announce({failure->text(), Message::Kind::Error});
    }
}

void ReplaySource::takeDelivery() {
    if (!m_replay.canAppend()) {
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

void ReplaySource::showWarnings(std::vector<Problem> warnings) {
    if (std::ranges::equal(warnings, m_file.warnings, {}, &Problem::cause, &Problem::cause)) {
        return;
    }
    m_file.warnings = std::move(warnings);
    m_workspace.messages.warn(m_file.warnings);
    Q_EMIT changed();
}

void ReplaySource::showStatus(const LiveFeed::Delivery& delivery) {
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
    if (std::exchange(m_liveStatus, status).text != status.text) {
        Q_EMIT changed();
    }
}

} // namespace hitscope

#include "moc_replay_source.cpp"
