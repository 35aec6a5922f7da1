#pragma once

#include "core/rules/estimate.h"
#include "core/rules/judge.h"
#include "core/scene/recording.h"

namespace hitscope {

// The answers of `judge` without its evidence, for the scan and the timeline's lanes, which ask millions of
// times. The estimates settle what they can, and `judge` settles the rest. This header is not installed.

struct EstimatedRow {
    const Recording& recording;
    std::uint32_t index;
    const Estimate& estimate;

    const Row& row() const { return recording.rows[index]; }
};

/// The setup must state its axes.
inline Estimate estimateRow(const Setup& setup, const Row& row) {
    return row.shape() ? estimateShape(setup, *row.shape(), row.numbers) : estimate(setup, row.box());
}

struct QuickVerdict {
    Outcome outcome = Outcome::Invalid;
    TermSet trueTerms{};
    /// The factors that the pair has besides x, y and z.
    TermSet furtherTerms{};
};

/// The part of quickMeet that the estimates could not settle. `bounds` is what quickHit said.
bool slowMeet(const Setup& setup, const EstimatedRow& a, const EstimatedRow& b, std::optional<bool> bounds);

/// Whether two rows overlap, whatever their filters say. The setup must state its axes, and both rows must be
/// valid under it.
inline bool quickMeet(const Setup& setup, const EstimatedRow& a, const EstimatedRow& b) {
    const std::optional<bool> quick = quickHit(a.estimate, b.estimate, *setup.axes, setup.touchInForce());
    const bool settled = quick == false || (quick && !a.estimate.boundsOnly && !b.estimate.boundsOnly);
    return settled ? *quick : slowMeet(setup, a, b, quick);
}

/// Bounds that hold a row between two frames while they move evenly. Those of a shape that turns are widened.
inline Bounds sweptOuter(const Estimate& estimate, double margin) {
    return Estimate{estimate.ends, estimate.slack + margin}.outer();
}

/// The turningMargin of a collider between two of its rows.
double marginBetween(const Row& before, const Row& after);

/// Whether two colliders tunnel, given their rows in two frames, all of which are valid. They must overlap in
/// neither frame. Filters are not asked.
bool quickTunnel(const Setup& setup, const PerRole<const Row*>& before, const PerRole<const Row*>& after);

/// The approximate distance between two valid rows. It only ranks misses.
double quickDistance(const Setup& setup, const EstimatedRow& a, const EstimatedRow& b);

/// The outcome and the true terms for two rows, which may be invalid. The setup must state its axes.
QuickVerdict quickJudge(const Setup& setup, const EstimatedRow& a, const EstimatedRow& b);

} // namespace hitscope
