#include "core/geometry/pair_search.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>

using namespace hitscope;

namespace {

std::vector<IndexPair> everyMeetingPair(const std::vector<Bounds>& boxes) {
    std::vector<IndexPair> pairs;
    for (std::uint32_t a = 0; a < boxes.size(); ++a) {
        for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
            if (std::ranges::none_of(allAxes, [&](Axis axis) {
                    return intersection(boxes[a][axis], boxes[b][axis]).reversed();
                })) {
                pairs.push_back({a, b});
            }
        }
    }
    return pairs;
}

} // namespace

class PairSearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void proposesExactlyThePairsThatMeet() {
        std::mt19937 random(6);
        for (int round = 0; round < 16; ++round) {
            // Enough boxes to be cut again and again, full of ties: even, clustered, flat, and with long
            // ones.
            std::vector<Bounds> boxes(round < 4 ? round : 12'000);
            const unsigned world = round % 2 == 0 ? 25 : 90;
            for (Bounds& each : boxes) {
                const double island = round % 4 == 1 ? 1e5 * static_cast<double>(random() % 3) : 0;
                for (const Axis axis : allAxes) {
                    const double lo = 1e12 + island + static_cast<double>(random() % world);
                    const double size =
                        round >= 12 && random() % 30 == 0 ? world / 2.0 : static_cast<double>(random() % 3);
                    each[axis] = round % 4 == 3 && axis == Axis::Y ? Interval<double>()
                                                                   : Interval<double>{lo, lo + size};
                }
            }
            std::vector<IndexPair> found;
            findCandidatePairs(boxes, [&](std::span<const IndexPair> pairs) {
                for (const auto& [a, b] : pairs) {
                    found.push_back({std::min(a, b), std::max(a, b)});
                }
                return true;
            });
            std::ranges::sort(found);
            QVERIFY2(found == everyMeetingPair(boxes), qPrintable(QString::number(round)));
        }
    }

    void stopsWhenAsked() {
        int calls = 0;
        findCandidatePairs(std::vector<Bounds>(50'000),
                           [&](std::span<const IndexPair>) { return ++calls < 2; });
        QCOMPARE(calls, 2);
    }
};

HITSCOPE_TEST(PairSearchTest, QCoreApplication)
#include "pair_search_test.moc"
