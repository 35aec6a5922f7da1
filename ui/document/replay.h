#pragma once

#include "core/scene/track.h"
#include "ui/document/scan_controller.h"
#include "ui/document/workspace.h"

namespace hitscope {

/// The frame and the pair at which a replay opens. Without a pair, it takes the frame's first pair.
struct ReplayStart {
    std::optional<std::int64_t> frame{};
    /// The labels of A and B. In a live feed, those boxes may not have arrived yet.
    std::optional<PerRole<std::string>> pair{};
    /// The groups whose pairs are listed at first. Only Replay::open reads it.
    std::optional<PerRole<std::string>> between{};
    /// The pair is only a suggestion, so a level is shown whole.
    bool fitsAll = false;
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
    void settle(const ReplayStart& start);
    void findPair();
    void setPair(const PerRole<BoxId>& pair);
    void publish();
    void trackAfresh();
    void trackOn();

    Document& m_document;
    ViewState& m_view;
    ScanController& m_scan;
    SharedRecording m_recording;
    std::size_t m_frame = 0;
    PerRole<BoxId> m_pair;
    /// The labels of the requested pair, while one of its boxes has not arrived.
    std::optional<PerRole<std::string>> m_awaited;
    Track m_track;
    Setup m_trackedUnder;
    Task m_trackJob;
};

} // namespace hitscope
