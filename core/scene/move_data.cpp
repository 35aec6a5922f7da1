#include "core/scene/move_data.h"

#include <algorithm>
#include <set>

namespace hitscope {
namespace {

std::int64_t ticksFrom(const Animation& animation, std::size_t first) {
    std::int64_t ticks = 0;
    for (std::size_t pose = first; pose < animation.poses.size(); ++pose) {
        ticks += animation.poses[pose].ticks;
    }
    return ticks;
}

/// Plays an animation in a loop.
class Playhead {
public:
    explicit Playhead(const Animation& animation) : m_animation(animation) {}

    const Pose* pose() const { return m_animation.poses.empty() ? nullptr : &m_animation.poses[m_pose]; }

    /// The ticks until the pose changes, capped at `most`.
    std::int64_t steadyFor(std::int64_t most) const {
        return isSettled() ? most : std::min(most, pose()->ticks - m_shown);
    }

    /// `ticks` must be at most what steadyFor returns.
    void advance(std::int64_t ticks) {
        m_shown += ticks;
        if (!isSettled() && m_shown == pose()->ticks) {
            m_shown = 0;
            m_pose = m_pose + 1 < m_animation.poses.size() ? m_pose + 1 : m_animation.loopStart;
        }
    }

private:
    bool isSettled() const {
        return m_animation.loopStart == m_pose && m_pose + 1 >= m_animation.poses.size();
    }

    const Animation& m_animation;
    std::size_t m_pose = 0;
    std::int64_t m_shown = 0;
};

/// Sorts and merges ranges of whole numbers. Adjacent ranges such as 1..2 and 3..4 merge too.
std::vector<Interval<double>> merged(std::vector<Interval<double>> ranges) {
    std::ranges::sort(ranges, {}, &Interval<double>::lo);
    std::vector<Interval<double>> apart;
    for (const Interval<double>& range : ranges) {
        if (!apart.empty() && range.lo <= apart.back().hi + 1) {
            apart.back() = hull(apart.back(), range);
        } else {
            apart.push_back(range);
        }
    }
    return apart;
}

} // namespace

std::int64_t Bout::ticks() const {
    const std::int64_t own = ticksFrom(move, 0);
    if (!move.endless || opponent.poses.empty()) {
        return own;
    }
    return std::max(ticksFrom(opponent, 0), own - 1 + ticksFrom(opponent, opponent.loopStart));
}

void Bout::forEachPoseSpan(const std::function<void(const PoseSpan&)>& visit) const {
    Playhead own(move);
    Playhead opposing(opponent);
    for (std::int64_t tick = 0, end = ticks(); tick < end;) {
        const std::int64_t length = opposing.steadyFor(own.steadyFor(end - tick));
        visit({{tick, tick + length - 1}, own.pose(), opposing.pose()});
        own.advance(length);
        opposing.advance(length);
        tick += length;
    }
}

MoveData timingOf(const Animation& move) {
    MoveData data{.endless = move.endless};
    for (const Pose& pose : move.poses) {
        if (!pose.attack->empty()) {
            data.active += data.recovery + pose.ticks;
            data.recovery = 0;
        } else {
            (data.active == 0 ? data.startup : data.recovery) += pose.ticks;
        }
    }
    return data;
}

std::optional<std::vector<Interval<double>>> reachOf(const Bout& bout) {
    using Boxes = const std::vector<PoseBox>*;
    std::set<std::pair<Boxes, Boxes>> meetings;
    std::size_t pairs = 0;
    bout.forEachPoseSpan([&](const PoseSpan& span) {
        const std::size_t count = span.opposing ? span.own->attack->size() * span.opposing->hurt->size() : 0;
        if (count > 0 && pairs <= maxReachPairs &&
            meetings.emplace(span.own->attack.get(), span.opposing->hurt.get()).second) {
            pairs += count;
        }
    });
    if (pairs > maxReachPairs) {
        return std::nullopt;
    }
    std::vector<Interval<double>> ranges;
    for (const auto& [attacks, hurts] : meetings) {
        for (const PoseBox& attack : *attacks) {
            for (const PoseBox& hurt : *hurts) {
                // At distance d the hurt box spans d − hi .. d − lo.
                if (!intersection(attack.y, hurt.y).reversed()) {
                    ranges.push_back({static_cast<double>(attack.x.lo + hurt.x.lo),
                                      static_cast<double>(attack.x.hi + hurt.x.hi)});
                }
            }
        }
    }
    return merged(std::move(ranges));
}

} // namespace hitscope
