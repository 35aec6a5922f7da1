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

struct QuickVerdict {
    Outcome outcome = Outcome::Invalid;
    TermSet trueTerms{};
};

/// Whether two rows hit. The setup must state its axes, and both rows must be valid under it.
inline bool quickMeet(const Setup& setup, const EstimatedRow& a, const EstimatedRow& b) {
    const std::optional<bool> quick = quickHit(a.estimate, b.estimate, *setup.axes, setup.touchInForce());
    return quick ? *quick : judge(setup, a.row().box(), b.row().box()).hit();
}

/// The outcome and the true terms for two rows, which may be invalid. The setup must state its axes.
QuickVerdict quickJudge(const Setup& setup, const EstimatedRow& a, const EstimatedRow& b);

} // namespace hitscope
