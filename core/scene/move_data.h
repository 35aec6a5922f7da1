#pragma once

#include "core/geometry/interval.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace hitscope {

/// From a character's origin, with +x forward. Both ends are sorted.
struct PoseBox {
    Interval<std::int64_t> x;
    Interval<std::int64_t> y;
    /// In the file that it came from.
    int line = 0;
};

/// Never null. Poses share their boxes.
using PoseBoxes = std::shared_ptr<const std::vector<PoseBox>>;

struct Pose {
    PoseBoxes attack;
    PoseBoxes hurt;
    /// At least 1.
    std::int64_t ticks = 1;
};

struct Animation {
    std::vector<Pose> poses;
    /// The pose that follows the last.
    std::size_t loopStart = 0;
    /// The last pose lasts for ever. It has one tick, and is the loop.
    bool endless = false;
};

/// Ticks in which neither character changes its pose.
struct PoseSpan {
    Interval<std::int64_t> ticks;
    const Pose* own = nullptr;
    /// Null without an opponent.
    const Pose* opposing = nullptr;
};

using Stretch [[deprecated("use PoseSpan")]] = PoseSpan;

/// A move played once, against an opponent who starts at the same tick and loops.
struct Bout {
    Animation move;
    /// It has no poses if there is none.
    Animation opponent{};

    /// Those of the move. An endless one is held until its last pose has met all that the opponent has left.
    std::int64_t ticks() const;
    void forEachPoseSpan(const std::function<void(const PoseSpan&)>& visit) const;
    [[deprecated("use forEachPoseSpan")]] void
    forEachStretch(const std::function<void(const PoseSpan&)>& visit) const {
        forEachPoseSpan(visit);
    }
};

/// A fighting game's figures for one move, in ticks.
struct MoveData {
    /// Before the first tick that has an attack box; all of them if none has.
    std::int64_t startup = 0;
    /// From that tick to the last that has one.
    std::int64_t active = 0;
    std::int64_t recovery = 0;
    /// The last pose lasts for ever, and counts as one tick.
    bool endless = false;
    /// With an opponent: the distances at which the move connects, ascending and apart.
    std::optional<std::vector<Interval<double>>> reach{};
};

/// All but the reach.
MoveData timingOf(const Animation& move);

inline constexpr std::size_t maxReachPairs = 10'000'000;

/// The whole distances between the origins at which an attack box of the move touches a hurt box of the
/// opponent, who faces it, in some tick. Nothing if that takes more than maxReachPairs pairs of boxes.
std::optional<std::vector<Interval<double>>> reachOf(const Bout& bout);

} // namespace hitscope
