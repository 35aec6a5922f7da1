#pragma once

#include "core/rules/names.h"

namespace hitscope {

enum class Lens { Orthographic, Perspective };
template <>
inline constexpr std::array enumIds<Lens>{"orthographic", "perspective"};

/// Which way y runs in the picture. It never changes a verdict.
enum class Up { Y, MinusY };
template <>
inline constexpr std::array enumIds<Up>{"y", "-y"};

/// What the camera fits, in a scene of more than two boxes.
enum class Fit { Pair, All };
template <>
inline constexpr std::array enumIds<Fit>{"pair", "all"};

/// Where the viewer stands, in degrees. At 0, 0 they look along −z, with x to the right.
struct Angles {
    double yaw = 0;
    double pitch = 0;

    bool operator==(const Angles&) const = default;
};

inline constexpr Angles frontView{0, 0};
inline constexpr Angles topView{0, 90};
inline constexpr Angles sideView{-90, 0};

/// A camera is relative to the automatic framing, so it suits any scene and any size of picture.
struct Camera {
    static constexpr Interval<double> zoomRange{0.1, 1000};
    static constexpr double maxPan = 10;

    /// If unset, the angles that show the verdict best are chosen.
    std::optional<Angles> angles{};
    Lens lens = Lens::Orthographic;
    double zoom = 1;
    /// How far the point looked at lies from the middle of the scene, in lengths of the scene.
    PerAxis<double> pan{};
    Fit fit = Fit::Pair;

    bool operator==(const Camera&) const = default;
};

} // namespace hitscope
