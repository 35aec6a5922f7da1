#pragma once

#include "core/rules/names.h"

namespace hitscope {

/// Something small that a verdict depends on: were it otherwise, the answer would flip.
enum class Dependency { Touch, Precision, PrintedDigits };
template <>
inline constexpr std::array enumIds<Dependency>{"touch", "precision", "printed-digits"};

struct Fragility {
    Dependency on = Dependency::Touch;
    /// The axes that take part in the terms below.
    AxisSet axes;
    /// The terms whose answers would change.
    TermSet terms{};
};

struct FieldOfBox {
    Role box = Role::A;
    Field field;
};

/// Reasons to look twice at a verdict.
struct Caveats {
    std::vector<Fragility> dependsOn;
    /// With Dependency::Precision: the answers in exact, float32 and float64 arithmetic.
    struct {
        bool exact = false;
        bool float32 = false;
        bool float64 = false;
    } hitIn;
    std::vector<FieldOfBox> negativeSizes;
    /// Fractions that the engine cuts off.
    std::vector<FieldOfBox> truncated;
};

/// `verdict` must be that of `a` and `b`.
Caveats findCaveats(const Verdict& verdict, const Box& a, const Box& b);

} // namespace hitscope
