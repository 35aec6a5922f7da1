#include "ui/document/playback.h"

#include <algorithm>
#include <utility>

namespace hitscope {

Playback::Playback(Workspace& workspace, ScanController& scan, Replay& replay)
    : m_view(workspace.view), m_scan(scan), m_replay(replay) {
    m_clock.setInterval(16);
    connect(&m_clock, &QTimer::timeout, this, &Playback::tick);
    connect(&workspace.document, &Document::purposeChanged, this, [this] { setPlaying(false); });
}

void Playback::setPlaying(bool playing) {
    if (playing && m_feed == Feed::None && m_replay.frame() + 1 >= m_replay.frameCount()) {
        m_replay.seek(0);
    }
    playing ? m_clock.start() : m_clock.stop();
    m_sinceTick.start();
    m_due = 0;
    m_frameSeen = true;
    m_view.setPlaying(playing);
    Q_EMIT changed();
}

void Playback::step(std::ptrdiff_t frames) {
    setPlaying(false);
    m_replay.seek(static_cast<std::size_t>(
        std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(m_replay.frame()) + frames, 0)));
}

void Playback::setFramesPerSecond(int rate) {
    m_rate = rate;
    Q_EMIT changed();
}

void Playback::followStatedRate(std::optional<int> rate) {
    if (std::exchange(m_statedRate, rate.value_or(usualRate)) != rate.value_or(usualRate)) {
        setFramesPerSecond(m_statedRate);
    }
}

void Playback::setPauses(Pauses pauses) {
    m_pauses = pauses;
    Q_EMIT changed();
}

void Playback::setFeed(Feed feed) {
    m_feed = feed;
}

void Playback::startOver() {
    setPlaying(true);
    m_frameSeen = false;
}

void Playback::tick() {
    // When pausing on hits, playback must not run ahead of the scan, or it would pass a hit.
    const bool scanCounts = (m_pauses.onHit || m_pauses.onDisagreement) && !m_scan.wasCancelled() &&
                            !m_scan.result().tooManyHits && !m_scan.result().conflict;
    const std::size_t count = m_replay.frameCount();
    const std::size_t ready = std::min(scanCounts ? m_scan.result().frames : count,
                                       count - (m_feed == Feed::Flowing && count > 0 ? 1 : 0));
    m_due += static_cast<double>(m_sinceTick.restart()) * m_rate / 1000;
    const auto due = static_cast<std::size_t>(m_due);
    m_due -= static_cast<double>(due);
    if (ready > m_replay.frame()) {
        advanceTo(m_feed == Feed::None ? std::min(m_replay.frame() + due, ready - 1) : ready - 1);
    }
}

void Playback::advanceTo(std::size_t frame) {
    const std::size_t first = m_replay.frame() + (m_frameSeen ? 1 : 0);
    // More rows may arrive for the newest frame and add a hit, so that frame is checked again.
    if (frame != m_replay.frame()) {
        m_frameSeen = frame + 1 < m_scan.result().frames;
    }
    std::optional<ScanEvent> stop;
    for (const ScanEvent::Kind kind :
         {ScanEvent::Kind::Disagreement, ScanEvent::Kind::Hit, ScanEvent::Kind::Tunnel}) {
        const bool counts = kind == ScanEvent::Kind::Disagreement ? m_pauses.onDisagreement : m_pauses.onHit;
        const auto frameOf = [kind](const Encounter& each) { return ScanEvent{kind, each}.frame(); };
        const std::vector<Encounter>& list = m_scan.found(kind);
        const auto next = std::ranges::lower_bound(list, first, {}, frameOf);
        if (counts && next != list.end() && frameOf(*next) <= frame &&
            (!stop || frameOf(*next) < stop->frame())) {
            stop = {kind, *next};
        }
    }
    const bool atEnd = (m_feed == Feed::None || m_feed == Feed::Ended) && frame + 1 == m_replay.frameCount();
    if (stop || atEnd) {
        m_feed = m_feed == Feed::Ended ? Feed::None : m_feed;
        setPlaying(false);
    }
    stop ? m_replay.show(stop->encounter.rows, stop->frame()) : m_replay.seek(frame);
}

} // namespace hitscope

#include "moc_playback.cpp"
