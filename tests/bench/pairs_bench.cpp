// Times finding all pairs among a million boxes on one thread, beside CGAL and Boost's rtree.

#include "core/geometry/pair_search.h"
#include "tests/bench/measure.h"
#include "tests/bench/peers/peers.h"

#include <cstdio>
#include <cstdlib>
#include <random>
#include <string_view>

using namespace hitscope;

namespace {

constexpr int count = 1'000'000;

std::vector<Bounds> workload(std::string_view name) {
    std::mt19937_64 random(1);
    const auto between = [&](double lo, double hi) {
        return std::floor(std::uniform_real_distribution(lo, hi + 1)(random));
    };
    std::vector<Vector> centers(32);
    for (Vector& center : centers) {
        for (double& each : center.values) {
            each = between(0, name == "islands" ? 16e6 : 1000 * std::cbrt(4.0 * count));
        }
    }
    const double spread = 50 * std::cbrt(count / 32.0);
    const double root = std::cbrt(count);
    const int row = static_cast<int>(std::ceil(std::sqrt(count)));
    std::vector<Bounds> boxes(count);
    for (int index = 0; index < count; ++index) {
        const double scale = 10 / (1 - 0.999 * std::uniform_real_distribution()(random));
        for (const Axis axis : allAxes) {
            Interval<double>& ends = boxes[index][axis];
            const auto set = [&](double corner, double size) { ends = {corner, corner + size}; };
            if (name == "uniform") {
                set(between(0, 100 * std::cbrt(4.0 * count)), between(50, 150));
            } else if (name == "tiles") {
                set(PerAxis<int>{{index % row, 0, index / row}}[axis], 1);
            } else if (name == "mixed") {
                index < 4 ? set(0, 250 * root) : set(between(0, 250 * root), between(scale / 2, scale));
            } else if (name == "rods") {
                set(between(0, 400 * root),
                    index % 3 == static_cast<int>(axis) ? std::round(100 * root) : 10);
            } else {
                set(centers[index % 32][axis] + between(-spread, spread) + between(-spread, spread) +
                        between(-spread, spread),
                    between(50, 150));
            }
        }
    }
    std::ranges::shuffle(boxes, random);
    return boxes;
}

/// The candidates are checked against the doubles, so that all three give the same pairs.
std::size_t countWithHitscope(const std::vector<Bounds>& boxes) {
    std::size_t pairs = 0;
    findCandidatePairs(boxes, [&](std::span<const IndexPair> candidates) {
        for (const IndexPair& pair : candidates) {
            int apart = 0;
            for (const Axis axis : allAxes) {
                apart += int{intersection(boxes[pair.first][axis], boxes[pair.second][axis]).reversed()};
            }
            pairs += std::size_t{apart == 0};
        }
        return true;
    });
    return pairs;
}

} // namespace

int main() {
    double product = 1;
    for (const char* name : {"uniform", "clustered", "islands", "tiles", "mixed", "rods"}) {
        const std::vector<Bounds> boxes = workload(name);
        const std::size_t pairs = countWithHitscope(boxes);
        const auto timed = [&](auto counter) {
            return bench::milliseconds([&] {
                if (counter() != pairs) {
                    std::abort();
                }
            });
        };
        // Each gets the best of three runs; CGAL's differ in the cutoff, which matters much to it.
        std::array<double, 3> best{1e9, 1e9, 1e9};
        for (const int cutoff : {500, 1500, 5000}) {
            best[0] = std::min(best[0], timed([&] { return countWithHitscope(boxes); }));
            best[1] = std::min(best[1], timed([&] { return bench::countWithCgal(boxes, cutoff); }));
            // An rtree that took minutes, and many times as long as CGAL, gains nothing by another try.
            if (cutoff == 500 || best[2] < 10 * best[1]) {
                best[2] = std::min(best[2], timed([&] { return bench::countWithRtree(boxes); }));
            }
        }
        const double ratio = std::min(best[1], best[2]) / best[0];
        product *= ratio;
        std::printf(
            "%-10s %9zu pairs %5.0f ms, CGAL %5.0f ms, rtree %5.0f ms: %.1f times as fast (bound 1)\n", name,
            pairs, best[0], best[1], best[2], ratio);
        std::fflush(stdout);
    }
    std::printf("geometric mean %.2f (bound 4)\n", std::pow(product, 1.0 / 6));
}
