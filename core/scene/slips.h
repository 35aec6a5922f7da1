#pragma once

#include "core/rules/names.h"
#include "core/scene/scene.h"

// This header is not installed.

namespace hitscope {

/// A common mistake in a game's collision code. Each says what the game does with the numbers at hand.
enum class Slip {
    CornerAsCenter,
    CenterAsCorner,
    SizeAsHalf,
    HalfAsSize,
    MaxAsSize,
    SizeAsMax,
    RadiusAsDiameter,
    DiameterAsRadius,
    NotMirrored,
    HeightReversed,
    YNegated,
    FractionsCut,
    RotationLeftOut,
};
template <>
inline constexpr std::array enumIds<Slip>{
    "corner-as-center", "center-as-corner",   "size-as-half",       "half-as-size", "max-as-size",
    "size-as-max",      "radius-as-diameter", "diameter-as-radius", "not-mirrored", "height-reversed",
    "y-negated",        "fractions-cut",      "rotation-left-out"};

/// A slip that flips a verdict.
struct WhatIf {
    Slip slip = Slip::CornerAsCenter;
    /// Which of the two the slip changes.
    PerRole<bool> changes;
    /// A and B alone, as the slip leaves them.
    Scene pair;
    /// For Slip::NotMirrored, the x about which the shape is mirrored.
    Decimal mirrorAt{};

    bool operator==(const WhatIf&) const = default;
};

/// The slips that would flip the verdict on the scene's pair, each for A, for B and for both where it does.
/// There are none unless the pair is judged and its answer is shown.
std::vector<WhatIf> whatIfs(const Scene& scene);

} // namespace hitscope
