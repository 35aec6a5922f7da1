// Times the hit test of every pair of kinds beside Bullet's GJK on the same pairs.

#include "core/rules/shapes/contact.h"
#include "tests/bench/measure.h"
#include "tests/support/bullet_shape.h"
#include "tests/support/shapes.h"

#include <BulletCollision/NarrowPhaseCollision/btConvexPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>

#include <cstdio>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

constexpr std::size_t pairCount = 1000;
constexpr int repeats = 5;

Bounds boundsOf(const Geometry& shape) {
    const Box box = boundingBox(shape);
    Bounds bounds;
    for (const Axis axis : allAxes) {
        bounds[axis] = endsOf(box.form, box[{axis, Slot::Place}], box[{axis, Slot::Extent}]);
    }
    return bounds;
}

/// Pairs whose bounding boxes are within 0.1 of each other on every axis, as a broad phase would pass them
/// on.
std::vector<PerRole<Geometry>> candidatesOf(const KindPair& kinds) {
    ShapeSource source(1);
    std::vector<PerRole<Geometry>> pairs;
    while (pairs.size() < pairCount) {
        PerRole<Geometry> pair = source.pair(kinds);
        const Bounds a = boundsOf(pair[Role::A]);
        const Bounds b = boundsOf(pair[Role::B]);
        if (std::ranges::all_of(allAxes,
                                [&](Axis axis) { return intersection(a[axis], b[axis]).length() > -0.1; })) {
            pairs.push_back(std::move(pair));
        }
    }
    return pairs;
}

/// Notes that GJK found the cores to meet. Bullet would go on to find the depth, which a hit test does not
/// need.
struct NoDepthSolver : btConvexPenetrationDepthSolver {
    bool asked = false;

    bool calcPenDepth(btSimplexSolverInterface& /*simplex*/, const btConvexShape* /*a*/,
                      const btConvexShape* /*b*/, const btTransform& /*ofA*/, const btTransform& /*ofB*/,
                      btVector3& /*axis*/, btVector3& /*onA*/, btVector3& /*onB*/,
                      btIDebugDraw* /*drawer*/) override {
        asked = true;
        return false;
    }
};

/// Bullet has its shapes and transforms ready, and may stop as soon as it knows that two pieces are apart.
bool bulletMeets(const std::vector<BulletPiece>& first, const std::vector<BulletPiece>& second) {
    btVoronoiSimplexSolver simplex;
    for (const BulletPiece& a : first) {
        for (const BulletPiece& b : second) {
            btGjkPairDetector::ClosestPointInput input;
            input.m_transformA = a.transform;
            input.m_transformB = b.transform;
            const btScalar reach = a.shape->getMargin() + b.shape->getMargin() + 1e-3F;
            input.m_maximumDistanceSquared = reach * reach;
            NoDepthSolver depth;
            btPointCollector result;
            btGjkPairDetector(a.shape.get(), b.shape.get(), &simplex, &depth)
                .getClosestPoints(input, result, nullptr);
            // Flat shapes that overlap have no depth, so Bullet puts them a rounding apart.
            if (result.m_hasResult ? result.m_distance <= 1e-4F : depth.asked) {
                return true;
            }
        }
    }
    return false;
}

/// Returns our time over Bullet's.
double compare(const KindPair& kinds) {
    const std::vector<PerRole<Geometry>> pairs = candidatesOf(kinds);
    std::vector<PerRole<std::vector<BulletPiece>>> theirs;
    theirs.reserve(pairs.size());
    for (const auto& [pair] : pairs) {
        theirs.push_back({{toBullet(pair[0]), toBullet(pair[1])}});
    }
    std::array<std::array<bool, pairCount>, 2> hits{};
    std::array<std::vector<double>, 2> times;
    const auto nanoseconds = [](auto& answers, auto meets) {
        return 1e6 / (repeats * pairCount) * bench::cpuMilliseconds([&] {
                   for (std::size_t index = 0; index < repeats * pairCount; ++index) {
                       answers[index % pairCount] = meets(index % pairCount);
                   }
               });
    };
    for (int round = 0; round < 9; ++round) {
        times[0].push_back(nanoseconds(hits[0], [&](std::size_t index) {
            return shapesMeet(pairs[index][Role::A], pairs[index][Role::B], kinds.axes(), Touch::Hit);
        }));
        times[1].push_back(nanoseconds(hits[1], [&](std::size_t index) {
            return bulletMeets(theirs[index][Role::A], theirs[index][Role::B]);
        }));
    }
    int differing = 0;
    for (std::size_t index = 0; index < pairCount; ++index) {
        differing += int{hits[0][index] != hits[1][index]};
    }
    const double ratio = bench::median(times[0]) / bench::median(times[1]);
    std::printf("%-28s %5.0f ns, Bullet %5.0f ns: %.2f   %4td hits, %d answers differ\n",
                kinds.name().c_str(), bench::median(times[0]), bench::median(times[1]), ratio,
                std::ranges::count(hits[0], true), differing);
    return ratio;
}

} // namespace

int main() {
    for (const bool flat : {true, false}) {
        double logarithms = 0;
        int count = 0;
        for (const KindPair& kinds : kindPairs()) {
            if (kinds.flat == flat) {
                logarithms += std::log(compare(kinds));
                ++count;
            }
        }
        std::printf("geometric mean of the %d %s pairs of kinds: %.2f (bound 1)\n", count,
                    flat ? "flat" : "3D", std::exp(logarithms / count));
    }
}
