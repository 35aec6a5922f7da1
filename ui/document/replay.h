#pragma once

#include "core/scene/series.h"
#include "core/scene/track.h"
#include "ui/document/scan_controller.h"
#include "ui/document/workspace.h"

namespace hitscope {

/// The frame and the pair at which a replay opens. Without a pair, it takes the frame's first pair.
struct ReplayStart {
    std::optional<std::int64_t> frame{};
    /// The labels of A and B. In a live feed, those boxes may not have arrived yet.
    std::optional<PerRole<std::string>> pair{};
    /// The groups that stay on offer even while no box is in them. Replay::replace ignores this member and
    /// those below it.
    std::optional<PerRole<std::string>> offeredGroups{};
    /// The pair is only a suggestion, so a level is shown whole.
    bool fitsAll = false;
    GroupFilter filter{};
    /// The recording is a game's log, and so opens on its whole world and on a pair that moves.
    bool isGameLog = false;

    /// How many boxes of the pair the recording lacks.
    std::ptrdiff_t missingFrom(const Recording& recording) const;
};

/// A recording, with a frame and a pair chosen in it. The replay shows that frame in the document, and closes
/// when the document is reset to any other scene.
class Replay final : public QObject {
    Q_OBJECT

public:
    Replay(Workspace& workspace, ScanController& scan);

    void open(Recording recording, const ReplayStart& start = {});
    /// Swaps in another version of the recording. The camera and the selection stay, and so does the rule
    /// unless the new version states another.
    void replace(Recording recording, const ReplayStart& start);
    /// The current frame number and the pair's labels, which stay meaningful if the recording is replaced.
    ReplayStart place() const;

    bool isOpen() const { return m_document.isReadOnly(); }
    /// Whether the scan or the pair's track is still being computed.
    bool isBusy() const { return m_trackJob.isRunning() || m_scan.isBusy(); }
    /// False while anything on another thread, such as a scan or an export, reads the recording.
    bool canAppend() const { return !isBusy() && m_recording.isEditable(); }
    /// Throws std::logic_error unless canAppend(). Past `rowLimit` it drops the oldest frames, and frees the
    /// texts that only they used. Returns how many frames were dropped.
    std::size_t append(Arrivals arrivals, std::size_t rowLimit);

    const Recording& recording() const { return *m_recording; }
    std::shared_ptr<const Recording> snapshot() const { return m_recording.snapshot(); }
    std::size_t frameCount() const { return m_recording->frames().size(); }
    std::size_t frame() const { return m_frame; }
    const PerRole<BoxId>& pair() const { return m_pair; }
    /// The pair's result in each frame. It is computed in the background, so it may lag behind the recording.
    const Track& track() const { return m_track; }

    /// What is plotted for the pair. Like the track, it may lag behind.
    const Series& series() const { return m_series; }
    void plot(const Quantity& quantity);
    bool isGameLog() const { return isOpen() && m_isGameLog; }

    /// Goes to a frame, clamped to the recording.
    void seek(std::size_t frame);
    /// Goes to `frame`, and makes the boxes of these rows A and B.
    void show(const PerRole<std::uint32_t>& rows, std::size_t frame);

Q_SIGNALS:
    /// The recording was opened, closed, extended or replaced.
    void recordingChanged();
    void moved();
    void trackChanged();

private:
    /// Takes the frame and the pair from `start`.
    void settle(const ReplayStart& start);
    void findPair();
    void setPair(const PerRole<BoxId>& pair);
    void publish();
    void trackAfresh();
    /// Extends the track and the series over the frames that they lack.
    void trackOn();

    Document& m_document;
    ViewState& m_view;
    ScanController& m_scan;
    SharedRecording m_recording;
    std::size_t m_frame = 0;
    PerRole<BoxId> m_pair;
    /// The labels of the requested pair, while one of its boxes has not arrived.
    std::optional<PerRole<std::string>> m_awaited;
    bool m_isGameLog = false;
    /// Nobody has chosen the pair, and it has not been seen to move, so a better one may yet be found.
    bool m_pairIsGuess = false;
    /// The colliders of an earlier frame. Their memory is used again, since a crowd takes a great deal.
    std::vector<Collider> m_spareBoxes;
    Track m_track;
    Series m_series;
    Setup m_trackedUnder;
    Task m_trackJob;
};

} // namespace hitscope
