#pragma once

#include "core/formats/recording/text_index.h"
#include "ui/document/live_feed.h"
#include "ui/document/playback.h"
#include "ui/document/replay_request.h"

namespace hitscope {

/// Moves the rows of a LiveFeed into a replay as they arrive, for as long as it lives. Each time that the
/// game starts its file over is a new run.
class LiveReplay final : public QObject {
    Q_OBJECT

public:
    LiveReplay(ReplayRequest request, Messages& messages, const ScanController& scan, Replay& replay,
               Playback& playback);

    /// How a replay opens for a feed. The filter's groups stay on offer, since their boxes may not have
    /// arrived yet.
    static ReplayStart startWith(const std::optional<PerRole<std::string>>& pair, const GroupFilter& filter);

    /// Begins to take rows and to play them. The replay must be open.
    void start();

    /// The state of the feed, including any frames that were dropped.
    const Message& status() const { return m_status; }
    const std::vector<Problem>& warnings() const { return m_warnings; }

Q_SIGNALS:
    /// The status or the warnings have changed.
    void changed();

private:
    void takeDelivery();
    void beginRecording(Arrivals arrivals, Up up);
    void showWarnings(std::vector<Problem> warnings);
    void showStatus(const LiveFeed::Delivery& delivery);

    ReplayRequest m_request;
    Messages& m_messages;
    const ScanController& m_scan;
    Replay& m_replay;
    Playback& m_playback;
    LiveFeed m_feed;
    QTimer m_poll;
    QElapsedTimer m_sinceRows;
    /// This is set from the start of a run until its first row. The previous run stays on screen meanwhile.
    std::optional<Arrivals> m_opening;
    int m_runs = 0;
    TextIndex m_texts;
    /// The number of the oldest frame, once older ones have been dropped.
    std::optional<std::int64_t> m_keptFrom;
    Message m_status;
    std::vector<Problem> m_warnings;
};

} // namespace hitscope
