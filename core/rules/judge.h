#pragma once

#include "core/rules/collider.h"
#include "core/rules/verdict.h"

namespace hitscope {

/// Do the two boxes hit, and why? Takes any input: what cannot be judged comes back as Outcome::Invalid.
Verdict judge(const Setup& setup, const Box& a, const Box& b);

/// Judges any two shapes. x, y and z test their bounding boxes, and unless both are plain boxes the term
/// `shapes` tests the shapes themselves.
Verdict judgeShapes(const Setup& setup, const Geometry& a, const Geometry& b);

/// Judges two colliders' shapes and adds the terms of their filters. If either collider is absent, the answer
/// is Answer::Absent.
Verdict judgeColliders(const Setup& setup, const Collider& a, const Collider& b);

/// Returns the verdict with its answer and evidence removed. The boxes' ends stay, so they can be drawn.
Verdict hidden(Verdict verdict);

struct RuleAnswer {
    const Rule* rule = nullptr;
    Verdict verdict;
};

/// Judges the two boxes under each of allRules().
std::vector<RuleAnswer> judgeUnderAllRules(Setup setup, const Box& a, const Box& b);

/// Gives judgeColliders() under each of allRules(), and measures the shapes only once.
std::vector<RuleAnswer> judgeCollidersUnderAllRules(const Setup& setup, const Collider& a, const Collider& b);

} // namespace hitscope
