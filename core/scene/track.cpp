#include "core/scene/track.h"

#include "core/rules/estimate.h"
#include "core/rules/judge.h"
#include "core/rules/sweep.h"
#include "core/scene/frame_scene.h"
#include "core/scene/scan.h"

#include <algorithm>
#include <utility>

namespace hitscope {
namespace {

struct Sighting {
    PerRole<Box> boxes;
    PerRole<Estimate> estimates;

    PerRole<Bounds> outer() const { return {{estimates[Role::A].outer(), estimates[Role::B].outer()}}; }
};

Sighting sightingOf(const Recording& recording, const Setup& setup, const PerRole<std::uint32_t>& rows) {
    Sighting sighting;
    for (const Role role : bothRoles) {
        sighting.boxes[role] = recording.rows[rows[role]].box();
        sighting.estimates[role] = estimate(setup, sighting.boxes[role]);
    }
    return sighting;
}

PairState stateOf(const Sighting& sighting, const Setup& setup) {
    const auto& [a, b] = sighting.estimates.values;
    PairState state;
    bool certain = a.trust < Estimate::Trust::Odd && b.trust < Estimate::Trust::Odd;
    for (const Axis axis : allAxes) {
        const auto hit =
            certain && setup.axes->contains(axis) ? quickHit(a, b, {axis}, setup.touchInForce()) : false;
        certain = certain && hit.has_value();
        if (hit == true) {
            state.trueAxes.insert(axis);
        }
    }
    if (certain) {
        state.outcome = state.trueAxes == *setup.axes ? Outcome::Hit : Outcome::Miss;
        return state;
    }
    const Verdict verdict = judge(setup, sighting.boxes[Role::A], sighting.boxes[Role::B]);
    state = {verdict.outcome};
    for (const Axis axis : allAxes) {
        if (verdict.axes[axis] && verdict.axes[axis]->hit) {
            state.trueAxes.insert(axis);
        }
    }
    return state;
}

/// Sets `distance` for a miss.
PairState follow(const Recording& recording, const Setup& setup, std::size_t frame,
                 const PerRole<std::uint32_t>& rows, double& distance) {
    const Sighting now = sightingOf(recording, setup, rows);
    PairState state = stateOf(now, setup);
    if (state.outcome != Outcome::Miss) {
        return state;
    }
    distance = distanceBetween(now.estimates[Role::A], now.estimates[Role::B], setup);
    if (const auto earlier = rowsBefore(recording, frame, rows)) {
        const Sighting before = sightingOf(recording, setup, *earlier);
        state.tunnel = mayMeet(before.outer(), now.outer()) && tunnels(setup, before.boxes, now.boxes);
    }
    return state;
}

} // namespace

void ClosestMiss::pass(std::size_t frame, const PairState& state, double distance) {
    const std::optional<Outcome> outcome = state.outcome;
    const Miss here{{outcome == Outcome::Hit    ? -1
                     : outcome == Outcome::Miss ? distance
                                                : far,
                     -state.trueAxes.size()},
                    frame};
    if (outcome == Outcome::Hit) {
        m_approach = {};
    } else if (here.gap < m_lastGap) {
        m_approach = here;
    } else if (here.gap > m_lastGap) {
        m_ofPasses = std::min(m_ofPasses, std::exchange(m_approach, {}));
    }
    m_ofAll = outcome == Outcome::Miss ? std::min(m_ofAll, here) : m_ofAll;
    m_lastGap = here.gap;
}

std::optional<std::size_t> ClosestMiss::frame() const {
    const Miss pass = std::min(m_ofPasses, m_approach);
    const Miss best = pass.gap.first < far ? pass : m_ofAll;
    return best.gap.first < far ? std::optional(best.frame) : std::nullopt;
}

const PairState& Track::at(std::size_t frame) const {
    return std::ranges::lower_bound(stretches, frame, {}, [](const Stretch& each) { return each.frames.hi; })
        ->state;
}

void extendTrack(Track& track, const Recording& recording, const Setup& setup, const PerRole<BoxId>& pair,
                 const KeepGoing& keepGoing) {
    const Verdict probe = probeSetup(recording, setup);
    Setup stated = setup;
    stated.axes = probe.tested;
    const AxisSet axes = setup.shape == Shape::Box ? probe.tested : AxisSet();
    if (axes != track.axes) {
        track = {axes, {}, {}};
    }
    if (!track.stretches.empty() && track.stretches.back().frames.hi-- == track.stretches.back().frames.lo) {
        track.stretches.pop_back();
    }

    const std::size_t count = recording.frames().size();
    for (std::size_t frame = track.frameCount();
         frame < count && keepGoing(static_cast<double>(frame) / static_cast<double>(count)); ++frame) {
        const auto a = recording.rowOf(pair[Role::A], frame);
        const auto b = a ? recording.rowOf(pair[Role::B], frame) : std::nullopt;
        double distance = 0;
        const PairState state = !b               ? PairState()
                                : probe.conflict ? PairState{Outcome::Invalid}
                                                 : follow(recording, stated, frame, {{*a, *b}}, distance);
        track.closestMiss.pass(frame, state, distance);
        if (!track.stretches.empty() && track.stretches.back().state == state) {
            track.stretches.back().frames.hi = frame;
        } else {
            track.stretches.push_back({{frame, frame}, state});
        }
    }
}

} // namespace hitscope
