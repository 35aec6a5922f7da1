#pragma once

#include "core/rules/verdict.h"

namespace hitscope {

/// Do the two boxes hit, and why? Takes any input: what cannot be judged comes back as Outcome::Invalid.
Verdict judge(const Setup& setup, const Box& a, const Box& b);

struct RuleAnswer {
    const Rule* rule = nullptr;
    Verdict verdict;
};

/// The same question under each of allRules().
std::vector<RuleAnswer> judgeUnderAllRules(Setup setup, const Box& a, const Box& b);

} // namespace hitscope
