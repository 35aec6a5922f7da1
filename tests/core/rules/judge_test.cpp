#include "core/formats/number_text.h"
#include "core/rules/collision.h"
#include "core/rules/judge.h"
#include "core/rules/names.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

QString errors(const QString& a, const QString& b) {
    QStringList texts;
    for (const BoxError& error : judge({}, box(a), box(b)).errors) {
        texts << QString("%1.%2 %3").arg(idOf(error.box), fieldId(error), idOf(error.fault));
    }
    return texts.join(", ");
}

QString move(const QString& a, const QString& b) {
    return joinNumbers(judge({}, box(a), box(b)).move->values, " ");
}

} // namespace

class JudgeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void integerCases() {
        for (const auto& row : readCases("integer.csv")) {
            for (const Method method : allOf<Method>()) {
                const Verdict verdict = judge({.method = method}, box(row["a"]), box(row["b"]));
                QVERIFY2(idOf(verdict.outcome) == row["result"], qPrintable(row["a"] + " / " + row["b"]));
                for (const Axis axis : allAxes) {
                    QCOMPARE(!verdict.axes[axis]       ? ""
                             : verdict.axes[axis]->hit ? "true"
                                                       : "false",
                             row[idOf(axis)]);
                }
            }
        }
    }

    void errorsNameBoxFieldAndReason() {
        QCOMPARE(errors("5.5 5 5 5 5 5", "7 7 7 -5 5 0.5"), "a.x fraction, b.w negative, b.d fraction");
        QCOMPARE(errors("0 0 1 1", "1000000000000001 nan inf 1"), "b.x range, b.y range, b.w range");
        QCOMPARE(errors("1e16 0 -3 1", "0 0 1 1"), "a.x range, a.w negative");
        QCOMPARE(errors("0 0 1 1", "center=7.5,0 half=2.5,1"), "");
        QCOMPARE(errors("0 0 1 1", "center=0,0 size=1,2"), "b.x fraction");
        QCOMPARE(errors("min=0,3 max=1,2", "center=0,0 size=2,2 radius=-1"),
                 "a.h negative, b.radius negative");
    }

    void theMoveIsTheShortestThatLeavesThemTouching() {
        QCOMPARE(move("5 5 5 5 5 5", "7 7 12 5 5 4"), "0 0 -2");
        QCOMPARE(move("5 5 5 5 5 5", "13 1 7 1 1 1"), "-3 3 0");
        QCOMPARE(move("0 0 0 10 10 10", "4 1 4 2 2 2"), "0 -3 0");
        QCOMPARE(move("0 0 0 10 10 10", "0 0 0 10 10 10"), "10 0 0");
        QCOMPARE(move("0 0 0 10 10 10", "-8 8 0 10 10 10"), "-2 0 0");
        QCOMPARE(move("0 0 0 10 10 10", "10 5 5 1 1 1"), "0 0 0");
    }

    void aPointInsideHitsUnderBothTouchSettings() {
        const Verdict verdict = judge({.touch = Touch::Miss}, box("0 0 10 10"), box("5 5 0 0"));
        QVERIFY(verdict.hit() && verdict.axes[Axis::X]->overlap.isZero());
        QCOMPARE(verdict.axes[Axis::X]->contact, Contact::Inside);
    }

    void axesCanBeSwitchedOff() {
        const Box solid = box("5 5 5 5 5 5");
        const Verdict verdict = judge({.axes = AxisSet::xy()}, solid, box("7 7 12 5 5 4"));
        QVERIFY(verdict.hit() && !verdict.axes[Axis::Z]);
        QCOMPARE(judge({}, solid, box("7 7 1 1")).conflict, Conflict::FlatAgainstSolid);
        QVERIFY(judge({.axes = AxisSet::xy()}, solid, box("7 7 1 1")).hit());
        QCOMPARE(judge({.axes = AxisSet::xyz()}, solid, box("7 7 1 1")).conflict, Conflict::FlatBoxHasNoZ);
        QCOMPARE(judge({.axes = AxisSet()}, solid, solid).outcome, Outcome::Invalid);
        QCOMPARE(judge({.axes = AxisSet::xy()}, solid, box("7 7 7 1 1 -1")).outcome, Outcome::Invalid);
    }

    void ballAndCharacter() {
        const Box character = box("center=0,0 size=32,64");
        for (int dx = -50; dx <= 50; ++dx) {
            for (int dy = -50; dy <= 50; ++dy) {
                Box ball = box("center=0,0 size=32,32");
                ball[{Axis::X, Slot::Place}] = dx;
                ball[{Axis::Y, Slot::Place}] = dy;
                for (const Method method : {Method::Absolute, Method::Squared}) {
                    QCOMPARE(judge({.touch = Touch::Miss, .method = method}, ball, character).hit(),
                             std::abs(dx) < 32 && std::abs(dy) < 48);
                }
                QCOMPARE(judge({.touch = Touch::Miss, .shape = Shape::Sphere}, ball, character).hit(),
                         dx * dx + dy * dy < 40 * 40);
            }
        }
    }

    void spheresAreExactEvenWithThirds() {
        // The mean half-sizes are 7/3 and 2/3, which add up to exactly 3.
        const Box a = box("center=0,0,0 half=2,2,3");
        const Box b = box("center=3,0,0 half=1,1,0");
        QVERIFY(judge({.shape = Shape::Sphere}, a, b).hit());
        QVERIFY(!judge({.touch = Touch::Miss, .shape = Shape::Sphere}, a, b).hit());
        QCOMPARE(numberText(judge({.shape = Shape::Sphere}, a, b).sphere->limitSquared.value), "9");
        const Verdict close = judge({.rule = &exactRule(), .shape = Shape::Sphere}, a,
                                    box("center=2.333333333333333,0,0 half=0,0,0"));
        QVERIFY(close.hit() && !close.sphere->limitSquared.exact &&
                close.sphere->distanceSquared < close.sphere->limitSquared.value);
        QVERIFY(judge({.shape = Shape::Sphere}, a, box("center=12,0,0 half=0,0,0 radius=10")).hit());
        QCOMPARE(judge({.rule = findRule("float32"), .shape = Shape::Sphere}, a, b).conflict,
                 Conflict::SphereNeedsExactRule);
    }

    void collisionAnswersEveryIntegerCase() {
        for (const auto& row : readCases("integer.csv")) {
            const auto call = [](Collision& collision, auto function, const Box& given) {
                const auto& [x, y, z] = given.numbers.values;
                return (collision.*function)(x.values[0], y.values[0], z.values[0], x.values[1], y.values[1],
                                             z.values[1]);
            };
            Collision collision;
            call(collision, &Collision::set, box(row["a"]));
            for (const auto function : {&Collision::check, &Collision::otherCheck}) {
                QCOMPARE(call(collision, function, box(row["b"])), row["result"] == "hit");
                QCOMPARE(collision.reason().empty(), row["result"] == "hit");
            }
        }
    }

    void collisionNeedsASuccessfulSet() {
        Collision collision;
        QVERIFY(!collision.check(0, 0, 0, 1, 1, 1) && !collision.otherCheck(0, 0, 0, 1, 1, 1));
        QCOMPARE(collision.reason().c_str(), "no box has been set");
        QVERIFY(collision.set(0, 0, 0, 1, 1, 1) && collision.check(0, 0, 0, 1, 1, 1));
        QVERIFY(!collision.check(0, 2, 2, 1, 1, 1));
        QCOMPARE(collision.reason().c_str(), "apart on yz");
        QVERIFY(!collision.set(0, 0, 0, 1, -1, 1));
        QVERIFY(!collision.check(0, 0, 0, 1, 1, 1) && !collision.otherCheck(0, 0, 0, 1, 1, 1));
        QCOMPARE(collision.reason().c_str(), "box A: h is negative");
    }
};

HITSCOPE_TEST(JudgeTest, QCoreApplication)
#include "judge_test.moc"
