#include "core/rules/judge_any.h"
#include "core/rules/shapes/contact.h"
#include "tests/core/rules/shapes/reference.h"
#include "tests/support/cases.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

#include <map>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// Compares the quick test, and the verdict under both touch settings, with the reference's answer.
void compareWithReference(const PerRole<Geometry>& pair, AxisSet tested, const ReferenceAnswer& expected) {
    const auto& [a, b] = pair.values;
    const auto message = [&] {
        return QString("%1, on %2 axes, has contact %3 at distance %4")
            .arg(spelled(pair))
            .arg(tested.size())
            .arg(static_cast<int>(expected.contact))
            .arg(expected.distance)
            .toUtf8();
    };
    VERIFY_OR_TELL(contactBetween(a, b, tested) == expected.contact, message());
    VERIFY_OR_TELL(contactBetween(b, a, tested) == expected.contact, message());
    for (const Touch touch : {Touch::Hit, Touch::Miss}) {
        const Verdict verdict = judge({.rule = &exactRule(), .touch = touch, .axes = tested}, a, b);
        const bool hit = expected.contact == Contact::Overlap ||
                         (expected.contact == Contact::Touch && touch == Touch::Hit);
        VERIFY_OR_TELL(verdict.outcome == (hit ? Outcome::Hit : Outcome::Miss), message());
        VERIFY_OR_TELL(std::abs(verdict.distance() - expected.distance) < 1e-9, message());
    }
}

using ContactCounts = std::map<Contact, int>;

/// Draws pairs until it has seen a gap, an overlap and `wanted` touches. It also tries each touch one ulp to
/// either side.
void compareTouches(ShapeSource& source, const KindPair& kinds, AxisSet tested, int wanted,
                    ContactCounts& drawn, ContactCounts& beside) {
    drawn.clear();
    const auto hasEnough = [&] {
        return drawn[Contact::Touch] >= wanted && drawn[Contact::Gap] > 0 &&
               (drawn[Contact::Overlap] > 0 || !kinds.canOverlap());
    };
    for (int round = 0; round < 20'000 && (!hasEnough() || round < 3 * wanted); ++round) {
        const PerRole<Geometry> pair = source.pair(kinds);
        const ReferenceAnswer expected = referenceAnswer(pair, tested);
        // Some kinds touch once in hundreds of pairs, and their gaps need not all be judged.
        if (++drawn[expected.contact] <= 2 * wanted) {
            compareWithReference(pair, tested, expected);
        }
        if (expected.contact == Contact::Touch && drawn[Contact::Touch] <= wanted) {
            const Axis axis = tested.list().at(static_cast<std::size_t>(source.whole(0, tested.size() - 1)));
            for (const double limit : {-maxMagnitude, maxMagnitude}) {
                const PerRole<Geometry> near{{pair[Role::A], nudged(pair[Role::B], axis, limit)}};
                const ReferenceAnswer there = referenceAnswer(near, tested);
                ++beside[there.contact];
                compareWithReference(near, tested, there);
            }
        }
        if (QTest::currentTestFailed()) {
            return;
        }
    }
}

} // namespace

class ExactContactTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReferenceKnowsWorkedCases() {
        const auto flat = [](const Geometry& a, const Geometry& b) {
            return referenceAnswer({{a, b}}, AxisSet::xy());
        };
        QCOMPARE(flat(box("0 0 10 10"), circleAt(10.3, 10.4, 0.5)).contact, Contact::Touch);
        QCOMPARE(flat(box("0 0 10 10"), circleAt(13, 14, 1)).distance, 4.0);
        QCOMPARE(flat(box("0 0 10 10"), circleAt(10, 4, 0)).contact, Contact::Touch);
        QCOMPARE(flat(box("0 0 10 10"), circleAt(5, 5, 0)).contact, Contact::Overlap);
        QCOMPARE(flat(polygonOf({0, 0, 4, 0, 4, 2, 2, 2, 2, 4, 0, 4}), circleAt(1, 1, 0)).contact,
                 Contact::Overlap);
        QCOMPARE(flat(chainOf({-1, 1, 0, 0, 1, 1}), flatCapsule(at(0, -1), at(0, 1))).contact,
                 Contact::Overlap);
        QCOMPARE(flat(chainOf({-1, 1, 0, 0, 1, 1}), flatCapsule(at(-1, 0), at(1, 0))).contact,
                 Contact::Touch);
    }

    void everyPairOfKindsTouchesExactly_data() {
        QTest::addColumn<double>("divisor");
        QTest::addColumn<double>("origin");
        QTest::addRow("whole numbers") << 1.0 << 0.0;
        QTest::addRow("tenths") << 10.0 << 10.0;
        QTest::addRow("tenths at 10^12") << 10.0 << 1e12;
    }

    void everyPairOfKindsTouchesExactly() {
        QFETCH(double, divisor);
        QFETCH(double, origin);
        const int wanted = 6 * effort();
        ShapeSource source(1);
        source.grid = {divisor, origin};
        ContactCounts drawn;
        ContactCounts beside;
        for (const KindPair& kinds : kindPairs()) {
            compareTouches(source, kinds, kinds.axes(), wanted, drawn, beside);
            if (QTest::currentTestFailed()) {
                return;
            }
            QVERIFY2(drawn[Contact::Touch] >= 6 && drawn[Contact::Gap] > 0, kinds.name().c_str());
            QVERIFY2(drawn[Contact::Overlap] > 0 || !kinds.canOverlap(), kinds.name().c_str());
        }
        QVERIFY(beside[Contact::Gap] > 150 && beside[Contact::Overlap] > 150 && beside[Contact::Touch] > 50);
    }

    void switchingAxesOffProjectsTheShapes() {
        ShapeSource source(2);
        source.grid = {10, 10};
        ContactCounts drawn;
        ContactCounts beside;
        for (const KindPair& kinds : kindPairs()) {
            for (const Axis axis : kinds.axes().list()) {
                AxisSet others = kinds.axes();
                others.erase(axis);
                for (const AxisSet tested : {others, AxisSet{axis}}) {
                    compareTouches(source, kinds, tested, effort(), drawn, beside);
                    if (QTest::currentTestFailed()) {
                        return;
                    }
                    QVERIFY2(drawn[Contact::Touch] > 0, kinds.name().c_str());
                }
            }
        }
        QVERIFY(beside[Contact::Gap] > 150 && beside[Contact::Overlap] > 150);
    }

    /// Seams and joints are met far more often by thin shapes on a grid than by others.
    void thinShapesMeetSeamsAndJoints() {
        ShapeSource source(3);
        source.grid = ShapeSource::Grid();
        ContactCounts seen;
        for (int round = 0; round < 2500 * effort() && !QTest::currentTestFailed(); ++round) {
            const std::array thin{ShapeKind::Point, ShapeKind::Segment, ShapeKind::Chain, ShapeKind::Segment,
                                  ShapeKind::Box};
            const PerRole<Geometry> pair =
                source.pair({{{round % 2 == 0 ? ShapeKind::Concave : ShapeKind::Chain,
                               thin.at(static_cast<std::size_t>(round % 5))}},
                             true});
            const ReferenceAnswer expected = referenceAnswer(pair, AxisSet::xy());
            ++seen[expected.contact];
            compareWithReference(pair, AxisSet::xy(), expected);
        }
        QVERIFY(seen[Contact::Gap] > 300 && seen[Contact::Touch] > 200 && seen[Contact::Overlap] > 300);
    }

    /// B is slid toward A until two neighbouring doubles give different answers, where doubles alone cannot
    /// decide.
    void shapesInGeneralPositionAreExactAtTheLastDigit() {
        ShapeSource source(4);
        int edges = 0;
        for (const KindPair& kinds : kindPairs()) {
            for (int round = 0; round < 6 * effort() && !QTest::currentTestFailed(); ++round) {
                const auto [a, b] = source.pair(kinds).values;
                const Vector away = source.offset(1, kinds.flat);
                const auto placed = [&, &b = b](double by) { return movedBy(b, away * (by / length(away))); };
                if (!shapesMeet(a, b, kinds.axes(), Touch::Hit)) {
                    continue;
                }
                Interval<double> range{0, 30};
                for (int step = 0; step < 58; ++step) {
                    range[shapesMeet(a, placed(range.center()), kinds.axes(), Touch::Hit) ? End::Low
                                                                                          : End::High] =
                        range.center();
                }
                for (const double by : {range.lo, range.hi}) {
                    const PerRole<Geometry> pair{{a, placed(by)}};
                    compareWithReference(pair, kinds.axes(), referenceAnswer(pair, kinds.axes()));
                }
                ++edges;
            }
        }
        QVERIFY(edges > 80);
    }
};

HITSCOPE_TEST(ExactContactTest, QCoreApplication)
#include "exact_contact_test.moc"
