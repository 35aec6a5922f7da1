#pragma once

#include <algorithm>
#include <utility>

// This header is not installed.

namespace hitscope {

/// The corners of the convex hull of flat points, counter-clockwise where y runs up. `coordinatesOf` gives a
/// point's x and y as a pair. A single point has no hull, and gives nothing.
template <class Points, class Coordinates>
Points convexHullOf(Points points, Coordinates coordinatesOf) {
    std::ranges::sort(points, {}, coordinatesOf);
    const auto turnsLeft = [&](const auto& a, const auto& b, const auto& c) {
        const auto [ax, ay] = coordinatesOf(a);
        const auto [bx, by] = coordinatesOf(b);
        const auto [cx, cy] = coordinatesOf(c);
        return (bx - ax) * (cy - ay) > (by - ay) * (cx - ax);
    };
    Points corners;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const auto start = corners.size();
        for (const auto& point : std::as_const(points)) {
            while (corners.size() >= start + 2 &&
                   !turnsLeft(corners[corners.size() - 2], corners.back(), point)) {
                corners.pop_back();
            }
            corners.push_back(point);
        }
        corners.pop_back();
        std::ranges::reverse(points);
    }
    return corners;
}

} // namespace hitscope
