#pragma once

#include "core/rules/verdict.h"
#include "core/scene/keep_going.h"
#include "core/scene/recording.h"

#include <memory>

namespace hitscope {

/// Two boxes, each by one of its rows, over a stretch of frames, by their positions.
struct Encounter {
    PerRole<std::uint32_t> rows;
    Interval<std::uint32_t> frames;
};

struct ScanOptions {
    /// Only pairs with A in the one group and B in the other.
    std::optional<PerRole<std::string>> between{};
    std::size_t maxHits = 50'000'000;
};

/// A row that the rule refuses, or that has a negative size.
struct OddRow {
    std::uint32_t row = 0;
    BoxError error;
};

struct ScanResult {
    /// Unbroken runs of frames in which a pair hits, by their first frame. A box with no name is a new box
    /// in each frame, unless it is in every frame.
    std::vector<Encounter> hits;
    /// Pairs that miss in two consecutive frames and meet between them.
    std::vector<Encounter> tunnels;
    std::vector<OddRow> oddRows;
    /// The scan ended at ScanOptions::maxHits.
    bool tooManyHits = false;
    /// The setup cannot judge these boxes, and nothing was scanned.
    std::optional<Conflict> conflict;
    /// How many frames it covers.
    std::size_t frames = 0;
};

/// Gives what judging every pair in every frame would give.
ScanResult scan(const Recording& recording, const ScanOptions& options);

/// Scans a recording that may grow at its end. The recording must outlive it.
class Scanner {
public:
    Scanner(const Recording& recording, const Setup& setup, ScanOptions options);
    ~Scanner();

    /// Goes on to the recording's end, from the last frame that it scanned. Once `keepGoing` has said false,
    /// the scanner is of no more use.
    void advance(const KeepGoing& keepGoing = toTheEnd);

    /// Brings `copy` up to date, at the cost of what has changed. It must be the same copy each time.
    void publishTo(ScanResult& copy);

private:
    class Pass;
    friend ScanResult scan(const Recording& recording, const ScanOptions& options);

    const Recording& m_recording;
    Setup m_setup;
    ScanOptions m_options;
    std::unique_ptr<Pass> m_pass;
};

/// A verdict on one box of each kind that the recording has. It gives the tested axes, and any conflict.
Verdict probeSetup(const Recording& recording, const Setup& setup);

} // namespace hitscope
