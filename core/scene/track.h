#pragma once

#include "core/rules/verdict.h"
#include "core/scene/keep_going.h"
#include "core/scene/recording.h"

#include <limits>
#include <utility>

namespace hitscope {

/// How a pair stands in one frame.
struct PairState {
    /// Nothing where A or B is absent.
    std::optional<Outcome> outcome{};
    /// Empty for spheres, whose axes have no answers of their own.
    AxisSet trueAxes{};
    /// They met on the way into this frame, and miss in it and in the one before.
    bool tunnel = false;

    bool operator==(const PairState&) const = default;
};

/// Finds where a pair comes closest and parts again. The frames that lead into or out of a hit are close
/// too, but tell nothing, so they count only if there are no others.
class ClosestMiss {
public:
    /// Frames come in order. The distance matters only for a miss.
    void pass(std::size_t frame, const PairState& state, double distance);
    std::optional<std::size_t> frame() const;

private:
    static constexpr double far = std::numeric_limits<double>::infinity();
    /// The distance; of equals, the one with more true axes is closer.
    using Gap = std::pair<double, int>;
    struct Miss {
        Gap gap{far, 0};
        std::size_t frame = 0;
        auto operator<=>(const Miss&) const = default;
    };

    Miss m_ofAll;
    Miss m_ofPasses;
    /// The closest of an approach that may yet end in a hit.
    Miss m_approach;
    Gap m_lastGap{far, 0};
};

/// One pair through a recording.
struct Track {
    /// Frames in which nothing about the pair's verdict changes.
    struct Stretch {
        Interval<std::size_t> frames;
        PairState state;
        TermSet trueTerms{};
        /// A filter keeps the pair out of a scan.
        bool filtered = false;
    };

    /// The axes that have answers of their own.
    AxisSet axes;
    /// From the first frame on, with no holes.
    std::vector<Stretch> stretches;
    ClosestMiss closestMiss;
    /// The factors of the AND, each of which can have a lane. Empty where one distance decides, as for
    /// spheres.
    TermSet terms{};

    /// What extendTrack needs in order to carry on.
    struct Resumption {
        /// If either of these two changes, every frame is judged again.
        AxisSet tested{};
        std::optional<Conflict> conflict{};
        ClosestMiss beforeLastFrame{};
    } resumption{};

    std::size_t frameCount() const { return stretches.empty() ? 0 : stretches.back().frames.hi + 1; }
    /// Only for a frame below frameCount().
    const Stretch& stretchAt(std::size_t frame) const;
    const PairState& at(std::size_t frame) const { return stretchAt(frame).state; }
};

/// Carries `track` on to the recording's end. Its last frame is judged again, since rows may have joined it.
void extendTrack(Track& track, const Recording& recording, const Setup& setup, const PerRole<BoxId>& pair,
                 const KeepGoing& keepGoing = toTheEnd);

} // namespace hitscope
