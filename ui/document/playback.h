#pragma once

#include "ui/document/replay.h"

#include <QElapsedTimer>

namespace hitscope {

/// Moves a replay through its frames: by the clock, or as a live game delivers them.
class Playback final : public QObject {
    Q_OBJECT

public:
    Playback(Workspace& workspace, ScanController& scan, Replay& replay);

    bool isPlaying() const { return m_clock.isActive(); }
    /// From the last frame of a finished recording, it starts again at the first.
    void setPlaying(bool playing);
    /// Pauses, and moves by `frames`, which is negative to go back.
    void step(std::ptrdiff_t frames);
    int framesPerSecond() const { return m_rate; }
    void setFramesPerSecond(int rate);
    /// Takes the rate that a newly opened clip states, or the usual one. The user's own choice is kept until
    /// the stated rate changes.
    void followStatedRate(std::optional<int> rate);

    /// The events at whose beginning playing stops and selects their pair. Only those that the scan lists
    /// count.
    struct Pauses {
        /// Tunnels count as hits.
        bool onHit = false;
        bool onDisagreement = false;
    };
    Pauses pauses() const { return m_pauses; }
    void setPauses(Pauses pauses);

    enum class Feed {
        None,
        /// Rows are arriving, so the newest frame may be incomplete.
        Flowing,
        Quiet,
        /// Playing stops at the newest frame, and the feed is then None.
        Ended
    };
    /// With a feed, playing keeps up with the newest frame.
    void setFeed(Feed feed);
    /// Plays a feed from its very first frame.
    void startOver();

Q_SIGNALS:
    void changed();

private:
    static constexpr int usualRate = 30;

    void tick();
    void advanceTo(std::size_t frame);

    ViewState& m_view;
    ScanController& m_scan;
    Replay& m_replay;
    QTimer m_clock;
    QElapsedTimer m_sinceTick;
    /// The fraction of a frame that is carried over to the next tick.
    double m_due = 0;
    int m_rate = usualRate;
    int m_statedRate = usualRate;
    Pauses m_pauses;
    /// False until the current frame has been checked for a hit to pause on.
    bool m_frameSeen = true;
    Feed m_feed = Feed::None;
};

} // namespace hitscope
