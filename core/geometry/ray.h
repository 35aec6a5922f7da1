#pragma once

#include "core/geometry/vector.h"

#include <limits>
#include <optional>

namespace hitscope {

struct Ray {
    Vector origin;
    Vector direction;
};

/// The range of t for which origin + t × direction is inside `bounds`, or nothing if the line passes by.
inline std::optional<Interval<double>> rayInterval(const Ray& ray, const Bounds& bounds) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    Interval<double> inside{-endless, endless};
    for (const Axis axis : allAxes) {
        const Interval<double> ahead{bounds[axis].lo - ray.origin[axis], bounds[axis].hi - ray.origin[axis]};
        const double speed = ray.direction[axis];
        if (speed != 0) {
            inside = intersection(inside, Interval<double>{ahead.lo / speed, ahead.hi / speed}.sorted());
        } else if (ahead.lo > 0 || ahead.hi < 0) {
            return std::nullopt;
        }
    }
    return inside.reversed() ? std::nullopt : std::optional(inside);
}

[[deprecated("use rayInterval")]] inline std::optional<Interval<double>> passage(const Ray& ray,
                                                                                 const Bounds& bounds) {
    return rayInterval(ray, bounds);
}

} // namespace hitscope
