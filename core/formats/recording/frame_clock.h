#pragma once

#include "core/formats/result.h"
#include "core/scene/recording.h"

#include <deque>
#include <vector>

namespace hitscope::recording {

/// Reads a time such as 16ms, 12:00:01.016 or 2024-05-01T12:00:01.016Z, in seconds.
std::optional<double> readClockTime(const QString& text);

/// Gives frames to the rows of a recording that has no frame numbers: its distinct times, counted from 0.
class FrameClock {
public:
    /// A note makes no frame of its own, since an empty frame would keep every box from being swept.
    enum class Kind : std::uint8_t { Box, Note };

    /// Says that a row has a frame number. From then on times are only data.
    void noteFrames() { m_isNeeded = false; }
    bool isNeeded() const { return m_isNeeded; }
    bool hasTimes() const { return !m_stamps.empty() || !m_numbered.empty(); }

    /// Notes the time of a waiting row. If it `counts`, a whole number is the frame's number. Returns false
    /// if the time would need a new frame between those that have been numbered.
    bool stamp(std::size_t row, double time, bool counts, Kind kind);
    /// Sets the frames of the rows that were stamped since the last call.
    void number(Arrivals& batch, bool hasEnded);
    /// A warning if the frames are probably not what the game meant.
    Failure doubt() const { return m_isNeeded ? m_doubt : std::nullopt; }

private:
    /// Consecutive rows with one time.
    struct Stamp {
        double time = 0;
        std::size_t first = 0;
        std::uint32_t count = 1;
        Kind kind = Kind::Box;
    };
    struct Numbered {
        double time = 0;
        std::int64_t frame = 0;
    };

    void numberNewTimes();
    std::int64_t frameAt(double time, Kind kind) const;
    /// Whether a whole file is one list of boxes. Its times are then of something else, or of when each was
    /// written.
    bool isSnapshot(const Arrivals& batch) const;
    void countGaps(const Arrivals& batch);

    bool m_isNeeded = true;
    /// Every time so far has been a whole number in a column that counts frames.
    bool m_keepsNumbers = true;
    std::vector<Stamp> m_stamps;
    /// The latest frames, in order.
    std::deque<Numbered> m_numbered;
    /// How many rows followed one of the same name, and how many of those did so after a gap.
    std::size_t m_followers = 0;
    std::size_t m_gaps = 0;
    Failure m_doubt;
};

} // namespace hitscope::recording
