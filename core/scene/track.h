#pragma once

#include "core/rules/verdict.h"
#include "core/scene/keep_going.h"
#include "core/scene/recording.h"

#include <limits>
#include <utility>

namespace hitscope {

/// A pair's result in one frame.
struct PairState {
    /// The outcome is unset where A or B is absent.
    std::optional<Outcome> outcome{};
    /// Empty for spheres, whose axes have no answers of their own.
    AxisSet trueAxes{};
    /// The boxes miss in this frame and in the one before, but met between the two.
    bool tunnel = false;

    bool operator==(const PairState&) const = default;
};

/// Finds the frame in which a pair comes closest and then parts without hitting. Frames that lead into or out
/// of a hit are close too, but count only if there is no such near miss.
class ClosestMiss {
public:
    /// Takes the next frame; call it in frame order. `distance` is used only for a miss.
    void pass(std::size_t frame, const PairState& state, double distance);
    std::optional<std::size_t> frame() const;

private:
    static constexpr double infinity = std::numeric_limits<double>::infinity();
    /// The distance, then minus the number of true axes, so that more true axes break a tie.
    using Gap = std::pair<double, int>;
    struct Miss {
        Gap gap{infinity, 0};
        std::size_t frame = 0;
        auto operator<=>(const Miss&) const = default;
    };

    Miss m_ofAll;
    Miss m_ofPasses;
    /// The closest frame of the current approach, which may yet end in a hit.
    Miss m_approach;
    Gap m_lastGap{infinity, 0};
};

/// One pair's results in every frame of a recording.
struct Track {
    /// A run of frames in which nothing about the pair's verdict changes.
    struct Stretch {
        Interval<std::size_t> frames;
        PairState state;
    };

    /// The axes that have answers of their own.
    AxisSet axes;
    /// The stretches cover the frames from the first on, with no holes.
    std::vector<Stretch> stretches;
    ClosestMiss closestMiss;
    /// The terms whose AND is the outcome; each can have a timeline lane. They are those of all
    /// frames together. Boxes tested as spheres have none but filters, since one distance decides.
    TermSet terms{};
    /// For each stretch, the terms that are true in it.
    std::vector<TermSet> trueTerms{};
    /// For each stretch, the factors besides x, y and z that the pair has in it.
    std::vector<TermSet> furtherTerms{};
    /// In some frame, a remark keeps the pair out of a scan.
    bool filtered = false;

    /// What extendTrack needs in order to carry on.
    struct Resumption {
        /// If `tested` or `conflict` changes, every frame is judged again.
        AxisSet tested{};
        std::optional<Conflict> conflict{};
        ClosestMiss beforeLastFrame{};
    } resumption{};

    std::size_t frameCount() const { return stretches.empty() ? 0 : stretches.back().frames.hi + 1; }
    /// The pair's state in `frame`, which must be below frameCount().
    const PairState& at(std::size_t frame) const { return stretches[stretchAt(frame)].state; }
    /// The index in `stretches` of the one that contains `frame`, which must be below frameCount().
    std::size_t stretchAt(std::size_t frame) const;
    /// The answer of one of `terms` in a stretch, or nothing if the pair is absent or invalid there. If the
    /// pair lacks the term in that stretch, a filter counts as true, and `shapes` as the AND of x, y and z.
    std::optional<bool> holds(TermId id, std::size_t stretch) const;
};

/// Extends `track` to the recording's end. Its last frame is judged again, since rows may have joined it.
void extendTrack(Track& track, const Recording& recording, const Setup& setup, const PerRole<BoxId>& pair,
                 const KeepGoing& keepGoing = toTheEnd);

} // namespace hitscope
