#pragma once

#include "core/rules/collider.h"
#include "core/rules/verdict.h"

namespace hitscope {

/// Do the two boxes hit, and why? Takes any input: what cannot be judged comes back as Outcome::Invalid.
Verdict judge(const Setup& setup, const Box& a, const Box& b);

/// The same for two colliders, with the terms of their filters. If either is absent, so is the answer.
Verdict judgeColliders(const Setup& setup, const Collider& a, const Collider& b);

/// The verdict with its answer hidden. Only where the two stand can still be read from its terms and ends.
Verdict hidden(Verdict verdict);

struct RuleAnswer {
    const Rule* rule = nullptr;
    Verdict verdict;
};

/// The same question under each of allRules().
std::vector<RuleAnswer> judgeUnderAllRules(Setup setup, const Box& a, const Box& b);

} // namespace hitscope
