#pragma once

#include "core/scene/track.h"
#include "ui/document/scan_controller.h"
#include "ui/document/workspace.h"

namespace hitscope {

/// Where a replay opens. Without a pair, it takes the frame's first.
struct ReplayStart {
    std::optional<std::int64_t> frame{};
    /// By their labels. They may be boxes that are yet to arrive.
    std::optional<PerRole<std::string>> pair{};
};

/// A recording, with a frame and a pair chosen in it. It hands that frame to the document, and closes when
/// the document is given anything else.
class Replay final : public QObject {
    Q_OBJECT

public:
    Replay(Workspace& workspace, ScanController& scan);

    void open(Recording recording, const ReplayStart& start = {});
    /// Another version of the same boxes. The rule, the camera and the selection stay.
    void replace(Recording recording, const ReplayStart& start);
    /// The frame and the pair, in terms that outlast the recording.
    ReplayStart place() const;

    bool isOpen() const { return m_document.isReadOnly(); }
    /// The scan or the pair's track is still being worked out.
    bool isBusy() const { return m_trackJob.isRunning() || m_scan.isBusy(); }
    /// False while anything on another thread, such as a scan or an export, reads the recording.
    bool canAppend() const { return !isBusy() && m_recording.isEditable(); }
    /// Throws std::logic_error unless canAppend(). Past `rowLimit` the oldest frames go, and the texts that
    /// only they used; it returns how many frames went.
    std::size_t append(Arrivals arrivals, std::size_t rowLimit);

    const Recording& recording() const { return *m_recording; }
    std::shared_ptr<const Recording> snapshot() const { return m_recording.snapshot(); }
    std::size_t frameCount() const { return m_recording->frames().size(); }
    std::size_t frame() const { return m_frame; }
    const PerRole<BoxId>& pair() const { return m_pair; }
    /// It may lag behind the recording.
    const Track& track() const { return m_track; }

    /// Stays within the recording.
    void seek(std::size_t frame);
    /// The frame in which a hit or a tunnel first shows, with its pair.
    void show(const PerRole<std::uint32_t>& rows, std::size_t frame);

Q_SIGNALS:
    /// It has opened, closed, grown or been replaced.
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
    /// The labels of a pair that has not fully arrived.
    std::optional<PerRole<std::string>> m_awaited;
    Track m_track;
    Setup m_trackedUnder;
    Task m_trackJob;
};

} // namespace hitscope
