#pragma once

// Lets `judge` take two shapes, or two colliders. These are templates so that braces still mean a Box.
// No other header may include this one: a caller of judge.h alone can pass `judge` around as one function.

#include "core/rules/judge.h"

#include <concepts>

namespace hitscope {

template <std::convertible_to<Geometry> A, std::convertible_to<Geometry> B>
Verdict judge(const Setup& setup, const A& a, const B& b) {
    return judgeShapes(setup, a, b);
}

template <std::same_as<Collider> Both>
Verdict judge(const Setup& setup, const Both& a, const Both& b) {
    return judgeColliders(setup, a, b);
}

} // namespace hitscope
