#include "core/rules/caveats.h"
#include "core/rules/judge_any.h"
#include "tests/support/cases.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numbers>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// "gap", "touch" or "overlap", from the verdicts under both touch settings.
QString lie(const Geometry& a, const Geometry& b, std::optional<AxisSet> axes = {}) {
    const auto outcome = [&](Touch touch) {
        return judge({.rule = &exactRule(), .touch = touch, .axes = axes}, a, b).outcome;
    };
    const Outcome closed = outcome(Touch::Hit);
    const Outcome open = outcome(Touch::Miss);
    if (closed == Outcome::Hit) {
        return open == Outcome::Hit ? "overlap" : "touch";
    }
    return closed == Outcome::Miss && open == Outcome::Miss ? "gap" : "neither";
}

TurnedBox turnedBy(const QString& text, double degrees) {
    return {box(text), Orientation::ofDegrees(degrees)};
}

bool pairDependsOn(Dependency what, const Geometry& a, const Geometry& b) {
    return std::ranges::count(findShapeCaveats(judge(under("exact"), a, b), {{a, b}}).dependsOn, what,
                              &Fragility::on) > 0;
}

} // namespace

class WorkedShapesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCircleJustTouchesACorner() {
        QCOMPARE(lie(box("0 0 10 10"), circleAt(10.3, 10.4, 0.5)), "touch");
        QCOMPARE(lie(box("0 0 10 10"), circleAt(10.3, 10.4, std::nextafter(0.5, 0))), "gap");
        QCOMPARE(lie(box("0 0 10 10"), circleAt(10.3, 10.4, std::nextafter(0.5, 1))), "overlap");
        QCOMPARE(lie(box("1e12 1e12 10 10"), circleAt(1e12 + 10.3, 1e12 + 10.4, 0.5)), "touch");
        QCOMPARE(lie(box("0 0 1e-200 1e-200"), circleAt(4e-200, 5e-200, 5e-200)), "touch");
        QCOMPARE(lie(box("0 0 1e-200 1e-200"), circleAt(4e-200, 5e-200, 4.9e-200)), "gap");
        QCOMPARE(lie(box("0 0 1e-200 1e-200"), circleAt(4e-200, 5e-200, 5.1e-200)), "overlap");
    }

    void boundingBoxesOverlapWhileTheShapesAreApart() {
        const Verdict verdict =
            judge(under("exact"), turnedBy("center=0,0 size=60,8", 45), circleAt(18, -14, 10));
        QCOMPARE(verdict.falseTerms().list(), std::vector{TermId::Shapes});
        QCOMPARE(verdict.distance(), 16 * std::numbers::sqrt2 - 14);
        const Vector axis = verdict.evidence<ShapesEvidence>(TermId::Shapes)->decidingAxis().direction;
        QVERIFY(length(axis - at(1, -1) * std::sqrt(0.5)) < 1e-12);
    }

    void parallelEdges() {
        const Orientation turn = Orientation::ofMatrix({{at(0.6, 0.8), at(-0.8, 0.6), at(0, 0, 1)}});
        const TurnedBox plank{box("center=0,0,0 half=9,2,1"), turn};
        QCOMPARE(lie(plank, TurnedBox{box("center=-4,3,0 half=9,3,1"), turn}), "touch");
        QCOMPARE(lie(plank, TurnedBox{box("center=-4,3,0 half=9,2.999999999999999,1"), turn}), "gap");
        QCOMPARE(lie(plank, TurnedBox{box("center=-4,3,0 half=9,3.000000000000001,1"), turn}), "overlap");
        QCOMPARE(lie(plank, plank), "overlap");
        QCOMPARE(lie(CapsuleShape{at(0, 0, 0), at(3, 4, 0), 2}, CapsuleShape{at(-4, 3, 0), at(2, 11, 0), 3}),
                 "touch");
        QCOMPARE(lie(flatCapsule(at(0, 0), at(2, 2)), flatCapsule(at(1, 1), at(3, 3))), "touch");
        QCOMPARE(lie(flatCapsule(at(0, 0), at(1, 1)), flatCapsule(at(2, 2), at(3, 3))), "gap");
    }

    void nearlyParallelEdges() {
        const CapsuleShape rail = flatCapsule(at(0, 0), at(1e15, 1e15 - 1));
        QCOMPARE(lie(rail, flatCapsule(at(1, 1), at(1e15 - 1, 1e15 - 2))), "overlap");
        QCOMPARE(lie(rail, flatCapsule(at(1, 1), at(1e15 - 1, 1e15 - 1))), "gap");
        const CapsuleShape rod{at(-1e9, -1e-9, 0), at(1e9, 1e-9, 0), 1};
        QCOMPARE(lie(rod, CapsuleShape{at(-1e9, 1e-9, 2), at(1e9, -1e-9, 2), 1}), "touch");
        QCOMPARE(lie(rod, CapsuleShape{at(-1e9, 3e-9, 2), at(1e9, 2e-9, 2), 1}), "gap");
        QCOMPARE(lie(turnedBy("0 0 100 1", 1e-13), box("0 1 100 1")), "overlap");
        QCOMPARE(lie(turnedBy("0 0 100 1", 1e-13), box("0 1 40 1")), "gap");
    }

    void zeroSizes() {
        QCOMPARE(lie(circleAt(1, 2, 0), circleAt(1, 2, 0)), "touch");
        QCOMPARE(lie(circleAt(1, 2, 0), circleAt(1, 2, 1)), "overlap");
        QCOMPARE(lie(flatCapsule(at(1, 1), at(1, 1), 5), circleAt(4, 5, 0)), "touch");
        QCOMPARE(lie(polygonOf({0, 0, 3, 3, 1, 1}), circleAt(2, 2, 0)), "touch");
        QCOMPARE(lie(polygonOf({1, 1, 1, 1, 1, 1}), box("0 0 2 2")), "overlap");
        QCOMPARE(lie(turnedBy("1 1 0 0", 30), box("0 0 2 2")), "overlap");
        QCOMPARE(lie(turnedBy("1 1 0 0", 30), box("1 1 0 0")), "touch");
        QCOMPARE(lie(turnedBy("center=0,0 size=4,0", 30), turnedBy("center=0,0 size=4,0", 60)), "overlap");
        QCOMPARE(lie(CapsuleShape{at(-1, -1, 0), at(1, 1, 0)}, CapsuleShape{at(-1, 1, 0), at(1, -1, 0)}),
                 "touch");
        QCOMPARE(lie(box("-1 -1 0 2 2 0"), CapsuleShape{at(-1, 0, -1), at(1, 0, 1)}), "overlap");
    }

    void onlyAnEdgeEdgeAxisSeparates() {
        const TurnedBox a{box("center=0,0,0 half=5,1,1"), Orientation::ofDegrees(at(40, 10, 5))};
        const TurnedBox b{box("center=0,0,3 half=1,5,1"), Orientation::ofDegrees(at(10, 50, 15))};
        const Verdict verdict = judge(under("exact"), a, b);
        QCOMPARE(verdict.falseTerms().list(), std::vector{TermId::Shapes});
        const ShapesEvidence& evidence = *verdict.evidence<ShapesEvidence>(TermId::Shapes);
        QCOMPARE(std::ranges::count(evidence.testedAxes, TestedAxis::Source::OwnAxis, &TestedAxis::source),
                 6);
        QCOMPARE(std::ranges::count(evidence.testedAxes, TestedAxis::Source::EdgeCross, &TestedAxis::source),
                 9);
        QCOMPARE(evidence.decidingAxis().source, TestedAxis::Source::EdgeCross);
        for (const TestedAxis& axis : evidence.testedAxes) {
            QVERIFY(axis.source != TestedAxis::Source::OwnAxis || axis.overlap > 0);
        }
        const Verdict hit = judge(under("exact"), a, movedBy(b, at(0, 0, -1)));
        QVERIFY(hit.hit());
        QCOMPARE(hit.evidence<ShapesEvidence>(TermId::Shapes)->testedAxes.size(), 15);
    }

    void aCircleInANotch() {
        const PolygonShape cup = polygonOf({0, 0, 10, 0, 10, 10, 7, 10, 7, 3, 3, 3, 3, 10, 0, 10});
        QCOMPARE(lie(cup, circleAt(5, 7, 1.5)), "gap");
        QCOMPARE(judge(under("exact"), cup, circleAt(5, 7, 1.5)).distance(), 0.5);
        QCOMPARE(lie(cup, circleAt(5, 5, 2)), "touch");
        QCOMPARE(lie(cup, box("3 3 4 4")), "touch");
        // Each arm alone would let this box out sideways as soon.
        QVERIFY(judge(under("exact"), cup, box("2 9 6 5")).move ==
                (PerAxis<Decimal>{{Decimal(), Decimal(1), Decimal()}}));
        // Too wide for the notch, it must rise until it rests on both corners.
        const Verdict jammed = judge(under("exact"), cup, circleAt(5, 8, 2.5));
        QVERIFY(jammed.hit() && std::abs(jammed.move.value()[Axis::X].toDouble()) < 1e-9);
        QVERIFY(std::abs(jammed.move.value()[Axis::Y].toDouble() - 3.5) < 1e-9);
    }

    void seamsAndJointsSeparateNothing() {
        const PolygonShape corner = polygonOf({0, 0, 4, 0, 4, 2, 2, 2, 2, 4, 0, 4});
        for (const Vector& inside : {at(1, 1), at(2, 1), at(1, 2), at(3, 1), at(1, 3)}) {
            QCOMPARE(lie(corner, SphereShape{inside, 0, true}), "overlap");
        }
        QCOMPARE(lie(corner, flatCapsule(at(0, 0), at(2, 2))), "overlap");
        QCOMPARE(lie(corner, flatCapsule(at(2, 2), at(4, 4))), "touch");
        QCOMPARE(lie(corner, corner), "overlap");
        const PolygonShape vee = chainOf({-2, 2, 0, 0, 2, 2});
        QCOMPARE(lie(vee, flatCapsule(at(0, -1), at(0, 1))), "overlap");
        QCOMPARE(lie(vee, flatCapsule(at(-1, 0), at(1, 0))), "touch");
        QCOMPARE(lie(vee, chainOf({0, 3, 0, 0, 3, 0})), "overlap");
        QCOMPARE(lie(vee, chainOf({-1, 3, 0, 0, 1, 3})), "touch");
    }

    void anAxisThatIsOffProjects() {
        QCOMPARE(lie(SphereShape{at(0, 0, 0), 2}, SphereShape{at(3, 4, 50), 3}), "gap");
        QCOMPARE(lie(SphereShape{at(0, 0, 0), 2}, SphereShape{at(3, 4, 50), 3}, AxisSet::xy()), "touch");
        QCOMPARE(lie(SphereShape{at(0, 0, 0), 2}, SphereShape{at(3, 4, 50), 3}, AxisSet{Axis::Y}), "overlap");
        QCOMPARE(lie(circleAt(0, 0, 2), SphereShape{at(3, 4, 50), 3}, AxisSet::xy()), "touch");
        QVERIFY(judge(under("exact"), circleAt(0, 0, 2), SphereShape{at(3, 4, 50), 3}).conflict ==
                Conflict::FlatAgainstSolid);
    }

    void quarterTurnsLeaveAPlainBox() {
        for (const Orientation& turn :
             {Orientation::ofDegrees(90), Orientation::ofDegrees(-450),
              Orientation::ofDegrees(at(180, 0, 270)), Orientation::ofQuaternion({0, 0, 3, 3}),
              Orientation::ofQuaternion({0, 0, std::sqrt(0.5), std::sqrt(0.5)})}) {
            const TurnedBox turned{box("0.1 0.2 0 0.6 0.2 1"), turn};
            const Verdict verdict = judge(under("exact"), turned, box("0.5 0 0 1 1 1"));
            QVERIFY(isAxisAligned(turned) && verdict.hit() && !verdict.find(TermId::Shapes) &&
                    !verdict.hasFurtherTerms());
            QCOMPARE(verdict.endsOn(Axis::Y, Role::A).hi.toString(), "0.6");
            QCOMPARE(lie(turned, box("0.5 0 0 1 1 1")), "touch");
        }
    }

    void turnsGoAboutXThenYThenZ() {
        const Orientation turn = Orientation::ofDegrees(at(90, 90, 0));
        QVERIFY(turn.turn(at(1, 2, 3)) == at(2, -3, -1));
        QVERIFY(Orientation::ofDegrees(90).turn(at(1, 0)) == at(0, 1));
        // Angles that are worked out have nine decimals.
        const Orientation any = Orientation::ofQuaternion({0.1, -0.7, 0.4, 0.5});
        QVERIFY(length(Orientation::ofDegrees(any.degrees()).turn(at(1, 2, 3)) - any.turn(at(1, 2, 3))) <
                1e-9);
    }

    void aRoundedRotationIsACaveat() {
        const TurnedBox diamond = turnedBy("center=0,0 size=2,2", 45);
        QVERIFY(pairDependsOn(Dependency::Precision, diamond, circleAt(std::numbers::sqrt2 + 1, 0, 1)));
        QVERIFY(!pairDependsOn(Dependency::Precision, diamond, circleAt(2.4, 0, 1)));
        QVERIFY(!pairDependsOn(Dependency::Precision, diamond, circleAt(2.5, 0, 1)));
        // On paper these touch, since the sine of 30° is a half, and so do two planks that are turned alike.
        QVERIFY(
            pairDependsOn(Dependency::Precision, turnedBy("center=0,0 size=20,2", 60), circleAt(0, 4, 1)));
        QVERIFY(pairDependsOn(Dependency::Precision, turnedBy("center=0,0 size=20,2", 60),
                              turnedBy("center=0,4 size=20,2", 60)));
        QVERIFY(pairDependsOn(Dependency::Touch, box("0 0 10 10"), circleAt(13, 14, 5)));
        QVERIFY(!pairDependsOn(Dependency::Precision, box("0 0 10 10"), circleAt(13, 14, 5)));
        QVERIFY(!pairDependsOn(Dependency::Touch, box("0 0 10 10"), circleAt(15, 14, 5)));
    }

    void anEngineLendsItsTouchSetting() {
        for (const Rule& rule : allRules()) {
            for (const Touch touch : {Touch::Hit, Touch::Miss}) {
                const Verdict verdict = judge(Setup{&rule, touch}, box("0 0 10 10"), circleAt(13, 14, 5));
                const bool hit = rule.touch.value_or(touch) == Touch::Hit && rule.highEnd == HighEnd::Edge;
                QVERIFY2(verdict.isJudged() && verdict.hit() == hit &&
                             verdict.find(TermId::Shapes)->holds == hit,
                         rule.id);
            }
        }
    }

    void anEngineJudgesTheBoundingBoxes() {
        // A float rounds this circle's left end back to the box's right end.
        const SphereShape circle = circleAt(16777217.5, 0, 2);
        QVERIFY(judge(under("exact"), box("16777206 -5 10 10"), circle).hit());
        QCOMPARE(judge(under("float32", Touch::Miss), box("16777206 -5 10 10"), circle).falseTerms().list(),
                 std::vector{TermId::X});
    }

    void twoSpheresShowTheirSumOfSquares() {
        const Verdict verdict =
            judge(under("exact"), SphereShape{at(0, 0, 0), 0.1}, SphereShape{at(0.1, 0.2, 0.2), 0.2});
        const SphereVerdict& sum = verdict.evidence<ShapesEvidence>(TermId::Shapes)->spheres.value();
        QCOMPARE(sum.distanceSquared.toString(), "0.09");
        QCOMPARE(sum.limitSquared.value.toString(), "0.09");
    }
};

HITSCOPE_TEST(WorkedShapesTest, QCoreApplication)
#include "worked_shapes_test.moc"
