#include "core/geometry/orderings.h"
#include "core/rules/judge.h"
#include "core/rules/names.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

struct Pair {
    Interval<std::int64_t> a;
    Interval<std::int64_t> b;
};

std::vector<Pair> orderings() {
    std::vector<Pair> pairs;
    for (const auto& ends : allOrderings()) {
        pairs.push_back({{ends[Role::A].lo, ends[Role::A].hi}, {ends[Role::B].lo, ends[Role::B].hi}});
    }
    return pairs;
}

/// By lengths, as no method does it: two intervals meet if together they are at least as long as their hull.
bool meets(const Pair& pair, Touch touch) {
    const std::int64_t spare = pair.a.hi - pair.a.lo + pair.b.hi - pair.b.lo -
                               (std::max(pair.a.hi, pair.b.hi) - std::min(pair.a.lo, pair.b.lo));
    const bool abut = pair.a.hi == pair.b.lo || pair.b.hi == pair.a.lo;
    return spare >= 0 && (touch == Touch::Hit || !abut);
}

bool methodsMatchReference(const PerAxis<Pair>& pairs, int& hits) {
    Box a;
    Box b;
    for (const Axis axis : allAxes) {
        a.numbers[axis] = {
            {static_cast<double>(pairs[axis].a.lo), static_cast<double>(pairs[axis].a.length())}};
        b.numbers[axis] = {
            {static_cast<double>(pairs[axis].b.lo), static_cast<double>(pairs[axis].b.length())}};
    }
    for (const Touch touch : allOf<Touch>()) {
        const bool expected =
            std::ranges::all_of(pairs.values, [&](const Pair& pair) { return meets(pair, touch); });
        hits += int{expected};
        for (const Method method : allOf<Method>()) {
            const Verdict verdict = judge({.touch = touch, .method = method}, a, b);
            if (verdict.outcome != (expected ? Outcome::Hit : Outcome::Miss) ||
                std::ranges::any_of(allAxes, [&](Axis axis) {
                    return verdict.axes[axis]->hit != meets(pairs[axis], touch);
                })) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

class MethodsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void allMethodsMatchTheReferenceOnEveryOrdering() {
        const std::vector<Pair> all = orderings();
        QCOMPARE(all.size(), 26U);
        int hits = 0;
        for (const Pair& x : all) {
            for (const Pair& y : all) {
                for (const Pair& z : all) {
                    QVERIFY(methodsMatchReference({{x, y, z}}, hits));
                }
            }
        }
        // 18 of the 26 orderings meet when touching counts, and 11 when it does not.
        QCOMPARE(hits, 18 * 18 * 18 + 11 * 11 * 11);
    }

    void allMethodsMatchTheReferenceNearTheLimits() {
        constexpr std::int64_t limit = 1'000'000'000'000'000;
        std::mt19937_64 random(2);
        const auto upTo = [&](std::int64_t bound) {
            return static_cast<std::int64_t>(random() % static_cast<std::uint64_t>(bound + 1));
        };
        const auto corner = [&] { return std::clamp((upTo(2) - 1) * limit + upTo(4) - 2, -limit, limit); };
        const auto size = [&] { return upTo(3) == 0 ? upTo(3) : limit - upTo(3); };
        int hits = 0;
        for (int round = 0; round < 10'000; ++round) {
            PerAxis<Pair> pairs;
            for (Pair& pair : pairs.values) {
                pair = {{corner(), 0}, {corner(), 0}};
                pair.a.hi = pair.a.lo + size();
                pair.b.hi = pair.b.lo + size();
            }
            QVERIFY(methodsMatchReference(pairs, hits));
        }
        QVERIFY(hits > 500);
    }

    void eachMethodReportsItsOwnClauses() {
        const auto clauses = [](Method method, Touch touch) {
            const Verdict verdict = judge({.touch = touch, .method = method}, box("5 0 5 1"), box("7 0 6 1"));
            QStringList texts;
            for (const Clause& clause : verdict.axes[Axis::X]->clauses) {
                QString text;
                for (const auto& each : clause.comparisons) {
                    text += QString::fromStdString(each.left.toString() + '|' + each.right.toString() + ' ');
                }
                texts << text + (clause.holds ? "T" : "F");
            }
            return texts.join(", ");
        };
        QCOMPARE(clauses(Method::Endpoints, Touch::Hit), "5|7 7|10 T, 5|13 13|10 F, 7|5 10|13 F");
        QCOMPARE(clauses(Method::Mirrored, Touch::Miss),
                 "7|5 5|13 F, 7|10 10|13 T, 5|7 13|10 F, 13|5 10|7 T");
        QCOMPARE(clauses(Method::MinMax, Touch::Hit), "5|13 T, 7|10 T");
        QCOMPARE(clauses(Method::Absolute, Touch::Hit), "2.5|5.5 T");
        QCOMPARE(clauses(Method::Squared, Touch::Hit), "6.25|30.25 T");
    }
};

HITSCOPE_TEST(MethodsTest, QCoreApplication)
#include "methods_test.moc"
