#include "core/geometry/path_search.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>

using namespace hitscope;

namespace {

/// Unit cubes on a grid, of which the first `jumpers` jump in three groups.
std::vector<BoundsPath> gridPaths(std::mt19937& random, std::size_t count, std::size_t jumpers) {
    std::vector<BoundsPath> paths(count);
    for (std::size_t at = 0; at < count; ++at) {
        for (const Axis axis : allAxes) {
            const double place = 1e9 + static_cast<double>(random() % 16);
            const auto step = static_cast<double>(at < jumpers ? 7 * (1 + at % 3) : random() % 2);
            paths[at].first[axis] = {place, place + 1};
            paths[at].last[axis] = {place + step, place + step + 1};
        }
    }
    return paths;
}

/// Whether the search proposes every pair that meets, and none twice.
bool proposesEveryPair(PathSearch& search, const std::vector<BoundsPath>& paths) {
    search.assign(paths);
    std::vector<int> proposed(paths.size() * paths.size());
    search.findPairs([&](std::span<const IndexPair> pairs) {
        for (const auto& [one, another] : pairs) {
            ++proposed[std::min(one, another) * paths.size() + std::max(one, another)];
        }
        return true;
    });
    for (std::uint32_t a = 0; a < paths.size(); ++a) {
        std::vector<std::uint32_t> around;
        search.findNear(paths[a], around);
        for (std::uint32_t b = a; b < paths.size(); ++b) {
            const int times = proposed[a * paths.size() + b] + int{a == b};
            if (times > 1 ||
                (pathsMayMeet(paths[a], paths[b]) && (times == 0 || std::ranges::count(around, b) != 1))) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

class PathSearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPairThatMeetsIsProposedOnce() {
        std::mt19937 random(3);
        PathSearch search;
        for (const std::size_t count : {0, 1, 2, 32, 33, 48, 256, 257, 400, 401, 700}) {
            for (const std::size_t jumpers : {std::size_t{0}, count / 2, count}) {
                std::vector<BoundsPath> paths = gridPaths(random, count, jumpers);
                QVERIFY(proposesEveryPair(search, paths));
                // On the way back, the tree keeps its order.
                for (BoundsPath& path : paths) {
                    std::swap(path.first, path.last);
                }
                QVERIFY(proposesEveryPair(search, paths));
            }
        }
    }
};

HITSCOPE_TEST(PathSearchTest, QCoreApplication)
#include "path_search_test.moc"
