#include "core/scene/track.h"

#include "core/rules/estimate.h"
#include "core/scene/frame_scene.h"
#include "core/scene/quick_judge.h"
#include "core/scene/scan.h"

#include <algorithm>
#include <utility>

namespace hitscope {
namespace {

/// A pair's rows in one frame.
class EstimatedPair {
public:
    EstimatedPair(const Recording& recording, const Setup& setup, const PerRole<std::uint32_t>& rows)
        : m_recording(recording), m_rows(rows) {
        for (const Role role : bothRoles) {
            m_estimates[role] = estimateRow(setup, recording.rows[rows[role]]);
        }
    }

    EstimatedRow a() const { return {m_recording, m_rows[Role::A], m_estimates[Role::A]}; }
    EstimatedRow b() const { return {m_recording, m_rows[Role::B], m_estimates[Role::B]}; }
    PerRole<const Row*> rows() const { return {{&a().row(), &b().row()}}; }
    bool isValid() const {
        return a().estimate.trust != Estimate::Trust::Invalid &&
               b().estimate.trust != Estimate::Trust::Invalid;
    }
    PerRole<Bounds> outer(const PerRole<double>& margins) const {
        return {{sweptOuter(a().estimate, margins[Role::A]), sweptOuter(b().estimate, margins[Role::B])}};
    }

private:
    const Recording& m_recording;
    PerRole<std::uint32_t> m_rows;
    PerRole<Estimate> m_estimates;
};

struct JudgedFrame {
    PairState state{};
    TermSet trueTerms{};
    TermSet furtherTerms{};
    bool filtered = false;
    /// The distance between the boxes. It is set only for a miss.
    double distance = 0;
};

JudgedFrame judgeFrame(const Recording& recording, const Setup& setup, std::size_t frame,
                       const PerRole<std::uint32_t>& rows) {
    const EstimatedPair now(recording, setup, rows);
    const auto [outcome, trueTerms, furtherTerms] = quickJudge(setup, now.a(), now.b());
    const std::optional<TermId> failed =
        failedFilter(setup.filters, now.a().row().filter(), now.b().row().filter());
    // A filter that is a factor has a lane of its own, and needs no note.
    const bool failsFactor = failed && outcome != Outcome::Invalid &&
                             failsAFilter(setup.filters, now.a().row().filter(), now.b().row().filter());
    JudgedFrame judged{{outcome, trueTerms.axes()}, trueTerms, furtherTerms, failed && !failsFactor};
    if (outcome != Outcome::Miss) {
        return judged;
    }
    judged.distance = quickDistance(setup, now.a(), now.b());
    if (const auto earlier =
            failsFactor ? std::nullopt : rowsSweptFrom(recording, setup.filters, frame, rows)) {
        const EstimatedPair before(recording, setup, *earlier);
        const PerRole<double> margins{
            {marginBetween(before.a().row(), now.a().row()), marginBetween(before.b().row(), now.b().row())}};
        judged.state.tunnel = before.isValid() && mayMeet(before.outer(margins), now.outer(margins)) &&
                              !quickMeet(setup, before.a(), before.b()) &&
                              quickTunnel(setup, before.rows(), now.rows());
    }
    return judged;
}

Track emptyTrack(const Verdict& probe) {
    Track track;
    for (const Axis axis : probe.setup.shape == Shape::Box ? probe.tested.list() : std::vector<Axis>()) {
        track.terms.insert(termOf(axis));
    }
    track.axes = track.terms.axes();
    track.resumption = {probe.tested, probe.conflict};
    return track;
}

void takeBackLastFrame(Track& track) {
    if (!track.stretches.empty() && track.stretches.back().frames.hi-- == track.stretches.back().frames.lo) {
        track.stretches.pop_back();
    }
    track.trueTerms.resize(track.stretches.size());
    track.furtherTerms.resize(track.stretches.size());
    track.closestMiss = track.resumption.beforeLastFrame;
}

void addFrame(Track& track, std::size_t frame, const JudgedFrame& judged) {
    track.resumption.beforeLastFrame = track.closestMiss;
    track.closestMiss.pass(frame, judged.state, judged.distance);
    track.filtered = track.filtered || judged.filtered;
    if (!track.stretches.empty() && track.stretches.back().state == judged.state &&
        track.trueTerms.back() == judged.trueTerms && track.furtherTerms.back() == judged.furtherTerms) {
        track.stretches.back().frames.hi = frame;
    } else {
        track.stretches.push_back({{frame, frame}, judged.state});
        track.trueTerms.push_back(judged.trueTerms);
        track.furtherTerms.push_back(judged.furtherTerms);
        for (const TermId id : judged.furtherTerms.list()) {
            track.terms.insert(id);
        }
    }
}

} // namespace

void ClosestMiss::pass(std::size_t frame, const PairState& state, double distance) {
    const std::optional<Outcome> outcome = state.outcome;
    const Miss here{{outcome == Outcome::Hit    ? -1
                     : outcome == Outcome::Miss ? distance
                                                : infinity,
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
    const Miss best = pass.gap.first < infinity ? pass : m_ofAll;
    return best.gap.first < infinity ? std::optional(best.frame) : std::nullopt;
}

std::size_t Track::stretchAt(std::size_t frame) const {
    const auto found =
        std::ranges::lower_bound(stretches, frame, {}, [](const Stretch& each) { return each.frames.hi; });
    return static_cast<std::size_t>(found - stretches.begin());
}

std::optional<bool> Track::holds(TermId id, std::size_t stretch) const {
    const PairState& state = stretches[stretch].state;
    if (state.outcome.value_or(Outcome::Invalid) == Outcome::Invalid) {
        return std::nullopt;
    }
    if (axisOf(id) || furtherTerms[stretch].contains(id)) {
        return trueTerms[stretch].contains(id);
    }
    return isFilter(id) || state.trueAxes == axes;
}

void extendTrack(Track& track, const Recording& recording, const Setup& setup, const PerRole<BoxId>& pair,
                 const KeepGoing& keepGoing) {
    const Verdict probe = probeSetup(recording, setup);
    Setup stated = setup;
    stated.axes = probe.tested;
    if (Track empty = emptyTrack(probe); empty.axes != track.axes ||
                                         probe.tested != track.resumption.tested ||
                                         probe.conflict != track.resumption.conflict) {
        track = std::move(empty);
    }
    takeBackLastFrame(track);
    const std::size_t count = recording.frames().size();
    for (std::size_t frame = track.frameCount();
         frame < count && keepGoing(static_cast<double>(frame) / static_cast<double>(count)); ++frame) {
        const auto a = recording.rowOf(pair[Role::A], frame);
        const auto b = a ? recording.rowOf(pair[Role::B], frame) : std::nullopt;
        addFrame(track, frame,
                 !b               ? JudgedFrame()
                 : probe.conflict ? JudgedFrame{{Outcome::Invalid}}
                                  : judgeFrame(recording, stated, frame, {{*a, *b}}));
    }
}

} // namespace hitscope
