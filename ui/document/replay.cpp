#include "ui/document/replay.h"

#include "core/formats/recording/recording_file.h"
#include "core/formats/recording/text_index.h"
#include "core/formats/translation.h"
#include "core/scene/frame_scene.h"
#include "core/scene/moving_pair.h"

#include <algorithm>
#include <stdexcept>

namespace hitscope {

namespace {

struct TrackStep {
    Track track;
    Series series;
    std::shared_ptr<const Recording> recording;
    Setup setup;
    PerRole<BoxId> pair;
};

std::pair<Track, Series> extended(TrackStep&& step, const KeepGoing& keepGoing) {
    extendTrack(step.track, *step.recording, step.setup, step.pair, keepGoing);
    extendSeries(step.series, *step.recording, step.setup, step.pair, keepGoing);
    return {std::move(step.track), std::move(step.series)};
}

} // namespace

std::ptrdiff_t ReplayStart::missingFrom(const Recording& recording) const {
    const auto isMissing = [&](const std::string& label) {
        return !label.empty() && recording.boxLabelled(label) == BoxId::None;
    };
    return pair ? std::ranges::count_if(pair->values, isMissing) : 0;
}

Replay::Replay(Workspace& workspace, ScanController& scan)
    : m_document(workspace.document), m_view(workspace.view), m_scan(scan) {
    connect(&m_document, &Document::purposeChanged, this, [this] {
        if (!isOpen()) {
            m_trackJob.cancel();
            m_scan.openWith({}, std::nullopt);
            m_recording = SharedRecording();
            m_frame = 0;
            m_pair = {};
            m_track = {};
            m_series = {};
            m_spareBoxes = {};
            Q_EMIT recordingChanged();
        }
    });
    connect(&m_document, &Document::edited, this, [this] {
        if (isOpen() && m_document.scene().setup != m_trackedUnder) {
            trackAfresh();
            publish();
        }
    });
    connect(&m_document, &Document::pairWanted, this, [this](const PerRole<std::size_t>& indices) {
        const std::vector<std::uint32_t> rows =
            frameCount() > 0 ? m_recording->rowsIn(m_frame) : std::vector<std::uint32_t>();
        const auto idAt = [&](std::size_t index) {
            return index < rows.size()
                       ? m_recording->idOf(rows[index])
                       : m_pair[m_document.scene().pair[Role::A] == index ? Role::A : Role::B];
        };
        setPair({{idAt(indices[Role::A]), idAt(indices[Role::B])}});
        publish();
    });
}

void Replay::open(Recording recording, const ReplayStart& start) {
    m_trackJob.cancel();
    m_scan.cancel();
    m_scan.openWith(start.filter, start.offeredGroups);
    m_isGameLog = start.isGameLog;
    m_series = {};
    m_recording = SharedRecording(std::move(recording));
    m_awaited = start.pair;
    settle(start);
    m_trackedUnder = m_recording->setup;
    Scene scene = sceneAt(*m_recording, m_recording->setup, m_frame, m_pair);
    scene.camera.fit = start.pair && !start.fitsAll ? Fit::Pair
                       : m_isGameLog                ? Fit::All
                                                    : openingFit(*m_recording);
    m_document.reset(std::move(scene), Document::Purpose::Inspection);
    m_scan.scanAfresh(m_recording);
    trackAfresh();
    Q_EMIT recordingChanged();
    Q_EMIT moved();
}

void Replay::replace(Recording recording, const ReplayStart& start) {
    m_trackJob.cancel();
    const bool wasEmpty = frameCount() == 0;
    const Setup stated = m_recording->setup;
    m_recording = SharedRecording(std::move(recording));
    m_awaited = start.pair;
    settle(start);
    m_scan.scanAfresh(m_recording);
    trackAfresh();
    publish();
    if (m_recording->setup != stated) {
        m_document.editSetup(Text::tr("take the file's rule"), m_recording->setup);
    }
    if (wasEmpty) {
        m_view.resetCamera();
    }
    Q_EMIT recordingChanged();
}

ReplayStart Replay::place() const {
    ReplayStart here{frameCount() > 0 ? std::optional(m_recording->frames()[m_frame]) : std::nullopt,
                     m_awaited};
    if (!here.pair && m_pair[Role::B] != BoxId::None && !m_pairIsGuess) {
        here.pair = {{m_recording->labelOf(m_pair[Role::A]), m_recording->labelOf(m_pair[Role::B])}};
    }
    return here;
}

void Replay::settle(const ReplayStart& start) {
    m_frame = start.frame ? m_recording->positionOf(*start.frame) : 0;
    m_pair = {};
    m_pairIsGuess = m_isGameLog && !start.pair;
    findPair();
}

void Replay::findPair() {
    if (m_awaited) {
        for (const Role role : bothRoles) {
            if (m_pair[role] == BoxId::None && !(*m_awaited)[role].empty()) {
                m_pair[role] = m_recording->boxLabelled((*m_awaited)[role]);
            }
        }
    }
    if (std::ranges::count(m_pair.values, BoxId::None) == 0) {
        m_awaited.reset();
    }
    // If no pair is awaited and B is still unset, the first pair from this frame on is used.
    for (std::size_t frame = m_frame; !m_awaited && frame < frameCount() && m_pair[Role::B] == BoxId::None;
         ++frame) {
        const PerRole<BoxId> first = firstPairIn(*m_recording, frame);
        m_pair = first[Role::B] != BoxId::None || frame == m_frame ? first : m_pair;
    }
    if (m_pairIsGuess && m_pair[Role::B] != BoxId::None) {
        const std::optional<PerRole<BoxId>> moving = movingPairIn(*m_recording, m_pair);
        m_pair = moving.value_or(m_pair);
        m_pairIsGuess = !moving && frameCount() < openingFrames;
    }
}

std::size_t Replay::append(Arrivals arrivals, std::size_t rowLimit) {
    if (!canAppend()) {
        throw std::logic_error("rows were appended to a recording that is being read");
    }
    Recording& recording = *m_recording.edit();
    const std::size_t rowsBefore = m_recording->rows.size();
    const std::int64_t number = frameCount() > 0 ? recording.frames()[m_frame] : Row::everyFrame;
    const PerRole<BoxId> pairBefore = m_pair;
    const bool watchChanged = arrivals.reporting != recording.reporting;
    bool onlyAtEnd = appendArrivals(recording, std::move(arrivals));
    std::size_t dropped = 0;
    if (m_recording->rows.size() > rowLimit) {
        const ReplayStart here = place();
        dropped = holdToLimit(recording, rowLimit);
        m_awaited = here.pair;
        m_pair = {};
        onlyAtEnd = false;
    }
    if (m_recording->rows.size() != rowsBefore || !onlyAtEnd || watchChanged) {
        const bool frameMayDiffer = !onlyAtEnd || m_frame + 1 >= m_track.frameCount();
        m_frame = recording.positionOf(number);
        findPair();
        onlyAtEnd ? m_scan.scanOn() : m_scan.restart();
        (onlyAtEnd && m_pair == pairBefore) ? trackOn() : trackAfresh();
        if (frameMayDiffer || m_pair != pairBefore) {
            publish();
        }
    }
    Q_EMIT recordingChanged();
    return dropped;
}

void Replay::seek(std::size_t frame) {
    frame = std::min(frame, std::max<std::size_t>(frameCount(), 1) - 1);
    if (isOpen() && std::exchange(m_frame, frame) != frame) {
        publish();
    }
}

void Replay::show(const PerRole<std::uint32_t>& rows, std::size_t frame) {
    const PerRole<BoxId> pair{{m_recording->idOf(rows[Role::A]), m_recording->idOf(rows[Role::B])}};
    // If these two are already the pair, A and B are not swapped, unless a group filter fixes their order.
    if (m_scan.between() || pair != PerRole<BoxId>{{m_pair[Role::B], m_pair[Role::A]}}) {
        setPair(pair);
    }
    m_frame = frame;
    publish();
}

void Replay::plot(const Quantity& quantity) {
    m_series = {quantity};
    trackOn();
    Q_EMIT trackChanged();
}

void Replay::setPair(const PerRole<BoxId>& pair) {
    m_pairIsGuess = false;
    m_awaited.reset();
    if (std::exchange(m_pair, pair) != pair) {
        trackAfresh();
    }
}

void Replay::publish() {
    Scene scene{.boxes = std::move(m_spareBoxes), .setup = m_document.scene().setup};
    fillFrame(scene, *m_recording, m_frame, m_pair);
    for (const Role role : bothRoles) {
        if (m_awaited) {
            scene[role].name = (*m_awaited)[role];
        }
    }
    m_spareBoxes = m_document.showFrame(std::move(scene));
    Q_EMIT moved();
}

void Replay::trackAfresh() {
    m_trackedUnder = m_document.scene().setup;
    // The lanes keep their names, so that the chart does not change its height meanwhile.
    m_track = {.axes = m_track.axes, .stretches = {}, .closestMiss = {}, .terms = m_track.terms};
    plot(Quantity(m_series.quantity));
}

void Replay::trackOn() {
    m_trackJob.start(extended, {m_track, m_series, m_recording.snapshot(), m_trackedUnder, m_pair},
                     [this](std::pair<Track, Series> extension) {
                         std::tie(m_track, m_series) = std::move(extension);
                         Q_EMIT trackChanged();
                     });
}

} // namespace hitscope

#include "moc_replay.cpp"
