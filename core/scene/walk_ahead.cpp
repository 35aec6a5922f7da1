#include "core/scene/walk_ahead.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <deque>
#include <future>
#include <thread>

namespace hitscope {
namespace {

/// Where a share of the frames that begins at `first` ends. A share is long enough to repay starting a
/// thread and reading the frame before it again.
std::size_t endOfShare(const Recording& recording, std::size_t first) {
    constexpr std::size_t leastRows = 16'384;
    constexpr std::size_t leastFrames = 16;
    std::size_t end = first;
    for (std::size_t rows = 0;
         end < recording.frames().size() && (rows < leastRows || end - first < leastFrames); ++end) {
        rows += recording.ownRowsIn(end).size();
    }
    return end;
}

/// The shares that other threads are walking, the earliest first.
class SharesAhead {
public:
    struct Share {
        std::size_t end = 0;
        /// The log lacks the share's last frames if it grew too long.
        std::future<ChangeLog> log;
    };

    SharesAhead(const ScanSource& source, std::size_t first) : m_source(source), m_next(first) {}
    ~SharesAhead() {
        m_stopped = true;
        m_shares.clear();
    }

    /// Starts shares until there are `count`, and returns the earliest, or null if no frames are left.
    Share* fillTo(std::size_t count) {
        while (m_shares.size() < count && m_next < m_source.recording.frames().size()) {
            const std::size_t first = std::exchange(m_next, endOfShare(m_source.recording, m_next));
            // If no thread can be started, the share is walked when its log is asked for.
            m_shares.push_back({m_next, std::async(std::launch::async | std::launch::deferred,
                                                   &SharesAhead::walk, this, first, m_next)});
        }
        return m_shares.empty() ? nullptr : &m_shares.front();
    }
    void dropEarliest() { m_shares.pop_front(); }

private:
    ChangeLog walk(std::size_t first, std::size_t end) const {
        constexpr std::size_t mostChanges = 1'000'000;
        ChangeLog log;
        FrameWalk frames(m_source, first, [this] { return !m_stopped; });
        do {
            frames.step(log);
        } while (first + log.frames.size() < end && log.frames.back().isWhole &&
                 log.changes.size() < mostChanges && !m_stopped);
        return log;
    }

    const ScanSource& m_source;
    std::size_t m_next;
    std::atomic<bool> m_stopped = false;
    std::deque<Share> m_shares;
};

/// Walks from `first` up to `end` on this thread. Returns false if it was stopped.
bool walkHere(const ScanSource& source, std::size_t first, std::size_t end,
              const std::function<bool()>& keepGoing, const FrameSink& sink) {
    if (first == end) {
        return true;
    }
    FrameWalk frames(source, first, keepGoing);
    ChangeLog log;
    for (std::size_t frame = first; frame < end; ++frame) {
        if (!keepGoing()) {
            return false;
        }
        log.clear();
        frames.step(log);
        if (!sink(log, 0)) {
            return false;
        }
    }
    return true;
}

} // namespace

void walkFrames(const ScanSource& source, std::size_t first, const std::function<bool()>& keepGoing,
                const FrameSink& sink) {
    const std::size_t count = source.recording.frames().size();
    constexpr unsigned mostThreads = 8;
    const unsigned threads = endOfShare(source.recording, first) < count
                                 ? std::min(std::thread::hardware_concurrency(), mostThreads)
                                 : 1;
    if (threads < 2) {
        walkHere(source, first, count, keepGoing, sink);
        return;
    }
    SharesAhead ahead(source, first);
    // One share more than there are cores keeps them all busy while the earliest is waited for.
    for (std::size_t frame = first; SharesAhead::Share* share = ahead.fillTo(threads + 1);) {
        while (share->log.wait_for(std::chrono::milliseconds(10)) == std::future_status::timeout) {
            if (!keepGoing()) {
                return;
            }
        }
        const ChangeLog log = share->log.get();
        for (std::size_t at = 0; at < log.frames.size(); ++at) {
            if (!keepGoing() || !sink(log, at)) {
                return;
            }
        }
        if (!walkHere(source, frame + log.frames.size(), share->end, keepGoing, sink)) {
            return;
        }
        frame = share->end;
        ahead.dropEarliest();
    }
}

} // namespace hitscope
