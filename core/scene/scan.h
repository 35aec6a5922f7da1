#pragma once

#include "core/rules/verdict.h"
#include "core/scene/keep_going.h"
#include "core/scene/recording.h"

#include <memory>

namespace hitscope {

/// A hit or a tunnel: one row of each box, and the range of frame positions that it covers.
struct Encounter {
    PerRole<std::uint32_t> rows;
    Interval<std::uint32_t> frames;
};

struct ScanOptions {
    /// If set, only pairs with A in the first group and B in the second are scanned.
    std::optional<PerRole<std::string>> between{};
    std::size_t maxHits = 50'000'000;
    /// The boxes of these groups are in no pair. Empty text stands for the boxes that have no group.
    std::vector<std::string> skippedGroups{};
};

/// A row that the rule refuses, or that has a negative size.
struct OddRow {
    std::uint32_t row = 0;
    BoxError error;
};

struct ScanResult {
    /// Unbroken runs of frames in which a pair hits, sorted by first frame. An unnamed box counts as a new
    /// box in each frame, unless its row is a Row::everyFrame row.
    std::vector<Encounter> hits;
    /// Pairs that miss in two consecutive frames and meet between them.
    std::vector<Encounter> tunnels;
    std::vector<OddRow> oddRows;
    /// The scan ended at ScanOptions::maxHits.
    bool tooManyHits = false;
    /// The setup cannot judge these boxes, and nothing was scanned.
    std::optional<Conflict> conflict;
    /// How many frames were scanned.
    std::size_t frames = 0;
    /// Like `hits`, for pairs that overlap and fail a filter. A run also ends when its reason changes.
    std::vector<Encounter> ignored{};
};

/// The first false filter term of one of ScanResult::ignored. `filters` must be those of the scan.
TermId reasonIgnored(const Recording& recording, Filters filters, const Encounter& ignored);

/// The frame that tells most about one of ScanResult::ignored: the first in which A or B is switched on, if
/// there is one, and else the first.
std::size_t mostEnabledFrame(const Recording& recording, const Encounter& ignored);

/// For one of ScanResult::tunnels whose pair is not two plain boxes: a time from 0 to 1 at which they hit.
std::optional<double> timeOfTunnel(const Recording& recording, const Setup& setup, const Encounter& tunnel);

/// Finds all hits and tunnels. The result equals that of judging every pair in every frame.
ScanResult scan(const Recording& recording, const ScanOptions& options);

/// Scans a recording that may grow at its end. The recording must outlive it.
class Scanner {
public:
    Scanner(const Recording& recording, const Setup& setup, ScanOptions options);
    ~Scanner();

    /// Scans to the recording's end, starting again at the last frame scanned. Once `keepGoing` has returned
    /// false, the scanner must not be used again. A long recording is shared among threads, but `keepGoing`
    /// is called only on the caller's.
    void advance(const KeepGoing& keepGoing = toTheEnd);

    /// What has been found so far. advance() must have been called.
    const ScanResult& result() const;

    /// Brings `copy` up to date by copying only what has changed. Pass the same object each time.
    void publishTo(ScanResult& copy);

private:
    class Pass;
    friend ScanResult scan(const Recording& recording, const ScanOptions& options);

    const Recording& m_recording;
    Setup m_setup;
    ScanOptions m_options;
    std::unique_ptr<Pass> m_pass;
};

/// Judges dummy boxes that are flat or solid like the recording's, to find the tested axes and any conflict.
Verdict probeSetup(const Recording& recording, const Setup& setup);

} // namespace hitscope
