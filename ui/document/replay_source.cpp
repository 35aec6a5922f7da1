#include "ui/document/replay_source.h"

#include "core/formats/translation.h"
#include "ui/document/image_files.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace hitscope {
namespace {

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
    m_wantedPlace.reset();
    m_live.reset();
    m_playback.setFeed(Playback::Feed::None);
    m_request = request;
    m_file = std::move(file);
    m_watch.watch(m_file.sources, m_file.readAt);
    Q_EMIT changed();
}

void ReplaySource::loadThen(Loader::Job job, const ReplayRequest& request, const QString& complaint,
                            const std::function<void(BoxFile)>& use) {
    m_loader.start(job, loadRequested, request, [this, complaint, use](Result<BoxFile> file) {
        if (!file) {
            m_pendingOptions.reset();
            m_wantedPlace.reset();
            return m_workspace.messages.announce(
                {complaint.arg(file.problem().text()), Message::Kind::Error});
        }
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
                  {.frame = request.start.frame ? request.start.frame : file.frame,
                   .pair = request.start.pair ? request.start.pair : file.pair,
                   .offeredGroups = file.between,
                   .fitsAll = !request.start.pair && !file.between,
                   .filter = rememberedFilter(request.path).value_or(GroupFilter{file.between}),
                   .isGameLog = file.isGameLog()});
    keep(request, std::move(file));
    announcePairRemark();
}

void ReplaySource::announcePairRemark() {
    if (!m_file.pairRemark.isEmpty() && !m_request.start.pair) {
        m_workspace.messages.announce({m_file.pairRemark});
    }
}

void ReplaySource::reload(const QString& changedPath) {
    if (m_pendingOptions && m_loader.isLoading()) {
        return setOptions(*m_pendingOptions);
    }
    loadThen(
        Loader::Job::Reload, m_request, Text::tr("The file changed on disk but was not reloaded: %1"),
        [this, changedPath](BoxFile file) {
            ReplayStart place = m_replay.place();
            // A pair that the new version lacks would leave nothing to look at.
            if (place.missingFrom(file.recording) > 0) {
                place.pair.reset();
            }
            m_replay.replace(std::exchange(file.recording, {}), place);
            keep(m_request, std::move(file));
            m_workspace.messages.announce(
                {Text::tr("Reloaded %1, which changed on disk.").arg(QFileInfo(changedPath).fileName())});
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
    m_replay.open({}, LiveReplay::startWith(request.start.pair,
                                            rememberedFilter(request.path).value_or(GroupFilter())));
    keep(request, {});
    m_live = std::make_unique<LiveReplay>(request, m_workspace.messages, m_scan, m_replay, m_playback);
    connect(m_live.get(), &LiveReplay::changed, this, [this] {
        m_file.warnings = m_live->warnings();
        Q_EMIT changed();
    });
    m_live->start();
}

} // namespace hitscope

#include "moc_replay_source.cpp"
