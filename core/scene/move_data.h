#pragma once

#include "core/geometry/interval.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace hitscope {

/// A box relative to a character's origin, with +x forward. Neither interval is reversed.
struct PoseBox {
    Interval<std::int64_t> x;
    Interval<std::int64_t> y;
    /// The box's line in the file that it came from.
    int line = 0;
};

/// A list of boxes that several poses can share. It is never null.
using PoseBoxes = std::shared_ptr<const std::vector<PoseBox>>;

struct Pose {
    PoseBoxes attack;
    PoseBoxes hurt;
    /// How long the pose lasts: at least 1 tick.
    std::int64_t ticks = 1;
};

struct Animation {
    std::vector<Pose> poses;
    /// The index of the pose that follows the last one.
    std::size_t loopStart = 0;
    /// The last pose lasts for ever. It is then stored with one tick, and loopStart points at it.
    bool endless = false;
};

/// A run of ticks in which neither character changes its pose.
struct PoseSpan {
    Interval<std::int64_t> ticks;
    const Pose* own = nullptr;
    /// The opponent's pose, or null if there is no opponent.
    const Pose* opposing = nullptr;
};

using Stretch [[deprecated("use PoseSpan")]] = PoseSpan;

/// A move played once, against an opponent who starts at the same tick and loops.
struct Bout {
    Animation move;
    /// With no opponent, this animation has no poses.
    Animation opponent{};

    /// The bout's length, which is normally the move's. An endless move is extended until its last pose has
    /// met every pose that the opponent will still show.
    std::int64_t ticks() const;
    void forEachPoseSpan(const std::function<void(const PoseSpan&)>& visit) const;
    [[deprecated("use forEachPoseSpan")]] void
    forEachStretch(const std::function<void(const PoseSpan&)>& visit) const {
        forEachPoseSpan(visit);
    }
};

/// A fighting game's figures for one move, in ticks.
struct MoveData {
    /// The ticks before the first one with an attack box, or all ticks if the move has no attack box.
    std::int64_t startup = 0;
    /// The ticks from the first one with an attack box to the last, inclusive.
    std::int64_t active = 0;
    std::int64_t recovery = 0;
    /// The last pose lasts for ever, and counts as one tick.
    bool endless = false;
    /// The distances at which the move connects, as ascending disjoint ranges. It needs an opponent.
    std::optional<std::vector<Interval<double>>> reach{};
};

/// Computes a move's startup, active and recovery ticks. `reach` is left unset.
MoveData timingOf(const Animation& move);

inline constexpr std::size_t maxReachPairs = 10'000'000;

/// The whole distances between the origins at which an attack box of the move touches a hurt box of the
/// opponent, who faces it, in some tick. Returns nothing past maxReachPairs pairs of boxes.
std::optional<std::vector<Interval<double>>> reachOf(const Bout& bout);

} // namespace hitscope
