#include "core/rules/judge_any.h"
#include "core/rules/shapes/contact.h"
#include "core/rules/shapes/shape_errors.h"
#include "core/rules/shapes/shape_sweep.h"
#include "core/rules/sweep.h"
#include "core/scene/shape_edits.h"
#include "tests/support/cases.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numbers>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

struct SweptPair {
    PerRole<Geometry> before;
    PerRole<Geometry> after;

    PerRole<Geometry> when(double time) const {
        return {{geometryBetween(before[Role::A], after[Role::A], time),
                 geometryBetween(before[Role::B], after[Role::B], time)}};
    }
    QByteArray text() const { return (spelled(before) + " => " + spelled(after)).toUtf8(); }
};

struct SweepCounts {
    int tunnels = 0;
    int passes = 0;
};

void compareWithSamples(const SweptPair& swept, AxisSet tested, Touch touch, SweepCounts& counts) {
    constexpr int samples = 100;
    const auto meeting = sweepShapes(swept.before, swept.after, tested, touch);
    VERIFY_OR_TELL(shapesMeetBetween(swept.before, swept.after, tested, touch) == meeting.has_value(),
                   swept.text());
    std::vector<double> hits;
    for (int sample = 0; sample <= samples; ++sample) {
        const double time = static_cast<double>(sample) / samples;
        const auto [a, b] = swept.when(time).values;
        // Halfway to its mirror image, a polygon is squeezed flat, and so is invalid.
        if (time == 0.5 && !findShapeErrors(exactRule(), b, Role::B).empty()) {
            continue;
        }
        // A sample is rounded, so a mere touch may show as a slight overlap, and a slight gap as a touch.
        if (shapesMeet(a, b, tested, touch) &&
            std::ranges::all_of(tested.list(), [&, &a = a, &b = b](Axis axis) {
                return shapesMeet(a, movedBy(b, unitVector(axis) * 1e-9), tested, touch) &&
                       shapesMeet(a, movedBy(b, unitVector(axis) * -1e-9), tested, touch);
            })) {
            hits.push_back(time);
        }
    }
    const auto meets = [&](const PerRole<Geometry>& pair) {
        return shapesMeet(pair[Role::A], pair[Role::B], tested, touch);
    };
    const bool atAnEnd = meets(swept.before) || meets(swept.after);
    VERIFY_OR_TELL(meeting || (hits.empty() && !atAnEnd), swept.text());
    VERIFY_OR_TELL(shapesTunnel({.rule = &exactRule(), .touch = touch, .axes = tested}, swept.before,
                                swept.after) == (meeting && !atAnEnd),
                   swept.text());
    if (!meeting) {
        ++counts.passes;
        return;
    }
    counts.tunnels += int{!atAnEnd};
    VERIFY_OR_TELL(0 <= meeting->period.lo && meeting->period.lo <= meeting->time &&
                       meeting->time <= meeting->period.hi && meeting->period.hi <= 1,
                   swept.text());
    VERIFY_OR_TELL(hits.empty() || meeting->period.lo < hits.front() + 1e-6, swept.text());
    // Only a meeting that lasts one instant, or never gets beyond a touch, may be lost to rounding.
    const auto [a, b] = swept.when(meeting->time).values;
    VERIFY_OR_TELL(meets({{a, b}}) || (hits.empty() &&
                                       judge({.rule = &exactRule(), .axes = tested}, a, b).distance() < 1e-8),
                   swept.text());
}

/// The shape turned a little or a lot, or for a kind that has no orientation with its points moved.
Geometry twisted(const Geometry& shape, ShapeSource& source) {
    const bool flat = isFlat(shape);
    if (const Box* box = boxOf(shape)) {
        return TurnedBox{*box, Orientation::ofDegrees(flat ? at(0, 0, source.real(-180, 180))
                                                           : source.offset(180, false))};
    }
    if (const auto* capsule = std::get_if<CapsuleShape>(&shape)) {
        return CapsuleShape{capsule->from, capsule->to + source.offset(3, flat),
                            capsule->radius * source.real(0.5, 1.5), flat};
    }
    if (const auto* polygon = std::get_if<PolygonShape>(&shape)) {
        const Orientation turn = Orientation::ofDegrees(source.real(-170, 170));
        std::vector<Vector> vertices = polygon->vertices();
        std::ranges::transform(vertices, vertices.begin(),
                               [&](const Vector& each) { return turn.turn(each); });
        return PolygonShape(vertices, polygon->closure());
    }
    const auto& sphere = std::get<SphereShape>(shape);
    return SphereShape{sphere.center, sphere.radius * source.real(0.5, 1.5), flat};
}

/// B flies past or through A, which drifts.
SweptPair flyBy(ShapeSource& source, const KindPair& kinds) {
    const auto [a, b] = source.pair(kinds).values;
    return {{{a, movedBy(b, source.offset(7, kinds.flat))}},
            {{movedBy(a, source.offset(source.whole(0, 1), kinds.flat)),
              movedBy(b, source.offset(7, kinds.flat))}}};
}

/// Fails the test if the two sweeps differ.
bool meetWithBMoved(SweptPair swept, const Vector& by, AxisSet tested) {
    swept.before[Role::B] = movedBy(swept.before[Role::B], by);
    swept.after[Role::B] = movedBy(swept.after[Role::B], by);
    const bool meet = sweepShapes(swept.before, swept.after, tested, Touch::Hit).has_value();
    if (shapesMeetBetween(swept.before, swept.after, tested, Touch::Hit) != meet) {
        QTest::qFail(swept.text().constData(), __FILE__, __LINE__);
    }
    return meet;
}

QString periodOf(const Geometry& wall, const Geometry& from, const Vector& by, Touch touch = Touch::Hit) {
    const auto meeting = sweepShapes({{wall, from}}, {{wall, movedBy(from, by)}}, axesOf(wall), touch);
    return meeting ? QString("%1 %2").arg(meeting->period.lo, 0, 'g', 8).arg(meeting->period.hi, 0, 'g', 8)
                   : "never";
}

} // namespace

class ShapeSweepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void translationsMatchWorkedCases() {
        QCOMPARE(periodOf(box("5 -5 1 10"), circleAt(0, 0, 1), at(10, 0)), "0.4 0.7");
        QCOMPARE(periodOf(circleAt(5, 3, 4), circleAt(0, 0, 1), at(10, 0)), "0.1 0.9");
        // A graze, a slide along a face, and a point through a wall with no thickness.
        QCOMPARE(periodOf(circleAt(5, 0.3, 0.2), circleAt(0, 0, 0.1), at(10, 0)), "0.5 0.5");
        QCOMPARE(periodOf(circleAt(5, 0.3, 0.2), circleAt(0, 0, 0.1), at(10, 0), Touch::Miss), "never");
        QCOMPARE(periodOf(box("4 1 2 2"), circleAt(0, 0, 1), at(10, 0)), "0.4 0.6");
        QCOMPARE(periodOf(box("4 1 2 2"), circleAt(0, 0, 1), at(10, 0), Touch::Miss), "never");
        QCOMPARE(periodOf(flatCapsule(at(2, -1), at(4, 1)), circleAt(0, 0, 0), at(10, 0)), "0.3 0.3");
        QCOMPARE(periodOf(box("1e12 -5 0.001 10"), circleAt(1e12 - 5, 0, 1), at(10, 0)), "0.4 0.6001");
    }

    void aPeriodOfOneInstantIsNotReversed() {
        const Geometry chain = chainOf({-0.1, 0.8, -0.3, 0.8, 0.1, 0.5, -0.2, 0.4, 0, 0.2});
        const auto meeting =
            sweepShapes({{circleAt(0.1, 0.2, 0), chain}},
                        {{circleAt(0.2, 0.2, 0), movedBy(chain, at(0.7, 0))}}, AxisSet::xy(), Touch::Hit);
        QVERIFY(meeting && meeting->period.lo <= meeting->time && meeting->time <= meeting->period.hi);
        QCOMPARE(meeting->time, 1.0 / 6);
    }

    void aPointMayPassAlongASeam() {
        const PolygonShape corner = polygonOf({0, 0, 4, 0, 4, 2, 2, 2, 2, 4, 0, 4});
        QCOMPARE(periodOf(corner, circleAt(-4, -4, 0), at(10, 10), Touch::Miss), "0.4 0.6");
        QCOMPARE(periodOf(corner, circleAt(-4, 0, 0), at(10, 0), Touch::Miss), "never");
    }

    void aTurnTakesTheShorterWayAtAnEvenRate() {
        const auto angleAt = [](double from, double to, double time) {
            const Box plank = box("center=0,0 size=10,1");
            const Geometry between = geometryBetween(TurnedBox{plank, Orientation::ofDegrees(from)},
                                                     TurnedBox{plank, Orientation::ofDegrees(to)}, time);
            const Vector along = std::get<TurnedBox>(between).orientation.turn(at(1, 0));
            return std::atan2(along[Axis::Y], along[Axis::X]) * 180 / std::numbers::pi;
        };
        QCOMPARE(angleAt(10, 130, 0.25), 40.0);
        QCOMPARE(angleAt(350, 30, 0.5), 10.0);
        QCOMPARE(angleAt(-170, 150, 0.75), 160.0);
    }

    void aSwordThatOnlyTurnsTunnels() {
        const auto sword = [](double degrees) {
            return TurnedBox{box("center=0,0 size=20,0.01"), Orientation::ofDegrees(degrees)};
        };
        for (const Touch touch : {Touch::Hit, Touch::Miss}) {
            for (const auto& [x, cut] : {std::pair(9.9, true), std::pair(10.1, false)}) {
                const SweptPair swept{{{sword(-60), circleAt(x, 0, 0.01)}},
                                      {{sword(60), circleAt(x, 0, 0.01)}}};
                QCOMPARE(shapesTunnel(under("exact", touch), swept.before, swept.after), cut);
                if (cut) {
                    const auto [a, b] =
                        swept.when(sweepShapes(swept.before, swept.after, AxisSet::xy(), touch).value().time)
                            .values;
                    QVERIFY(judge(under("exact", touch), a, b).hit());
                }
            }
        }
    }

    void anExactHalfTurnSweepsItsCircleAndNoMore() {
        const Box plank = box("center=0,0 size=20,1");
        const PolygonShape dart = polygonOf({10, 0, -5, 1, -5, -1});
        for (const auto& [before, after] :
             {std::pair<Geometry, Geometry>(plank, TurnedBox{plank, Orientation::ofDegrees(180)}),
              {dart, polygonOf({-10, 0, 5, -1, 5, 1})}}) {
            for (const auto& [y, cut] : {std::pair(4.0, true), std::pair(10.5, false)}) {
                for (const double side : {1, -1}) {
                    const Geometry dot = circleAt(0, side * y, 0.1);
                    QCOMPARE(shapesMeetBetween({{before, dot}}, {{after, dot}}, AxisSet::xy(), Touch::Hit),
                             cut);
                    QCOMPARE(shapesTunnel(under("exact"), {{before, dot}}, {{after, dot}}), cut);
                }
            }
        }
    }

    void aBulletCrossesABladeThatTurns() {
        const CapsuleShape first = flatCapsule(at(3, -4), at(4, 5));
        const CapsuleShape last = flatCapsule(at(5, -4), at(2, 5));
        const SweptPair swept{{{first, circleAt(-7, 1.3, 0)}}, {{last, circleAt(12, 2.1, 0)}}};
        QVERIFY(shapesTunnel(under("exact"), swept.before, swept.after));
        QVERIFY(!shapesTunnel(under("exact", Touch::Miss), swept.before, swept.after));
        const auto [a, b] =
            swept.when(sweepShapes(swept.before, swept.after, AxisSet::xy(), Touch::Hit).value().time).values;
        QVERIFY(judge(under("exact"), a, b).distance() < 1e-9);
    }

    void aShapeThatFacesAboutGoesStraightToItsImage_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("polygon") << "polygon 2,5 30,5 2,8" << "polygon -2,5 -30,5 -2,8";
        QTest::newRow("box") << "center=16,6 size=28,2" << "center=-16,6 size=28,2 matrix=-1,0,0,1";
        QTest::newRow("3D box") << "center=16,6,0 size=28,2,2"
                                << "center=-16,6,0 size=28,2,2 matrix=1,0,0,0,-1,0,0,0,1";
        QTest::newRow("box from nothing")
            << "center=16,6 size=2,28 matrix=0,0,0,0" << "center=-16,6 size=2,28 matrix=0,1,-1,0";
        QTest::newRow("longer capsule")
            << "capsule from=2,6 to=30,6 radius=1" << "capsule from=-2,6 to=-40,6.001 radius=1";
        QTest::newRow("capsule") << "capsule from=2.1,6 to=30.2,6 radius=1"
                                 << "capsule from=-2.3,6 to=-30.4,6 radius=1";
    }

    void aShapeThatFacesAboutGoesStraightToItsImage() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const auto tunnelsThrough = [&](Box still) {
            if (!isFlat(colliderFrom(before).geometry())) {
                still.flat = false;
                still.numbers[Axis::Z] = {{-50, 100}};
            }
            return shapesTunnel(under("exact"), {{still, colliderFrom(before).geometry()}},
                                {{still, colliderFrom(after).geometry()}});
        };
        QVERIFY(!tunnelsThrough(box("-100 -10 200 14.9")));
        QVERIFY(tunnelsThrough(box("-0.5 0 1 20")));
    }

    void mirroredShapesAgreeWithSamples() {
        ShapeSource source(15);
        SweepCounts counts;
        for (const KindPair& kinds : kindPairs()) {
            for (int round = 0; round < 10 * effort() && !QTest::currentTestFailed(); ++round) {
                SweptPair swept = flyBy(source, kinds);
                swept.after[Role::B] =
                    mirroredShape(swept.after[Role::B], round % 3 == 0 ? kinds.axes() : AxisSet{Axis::X}, {});
                if (auto* turned = std::get_if<TurnedBox>(&swept.after[Role::A])) {
                    PerAxis<Vector> columns = turned->orientation.columns();
                    Vector& column = columns[round % 2 == 0 ? Axis::X : Axis::Y];
                    column = column * -1;
                    turned->orientation = Orientation::ofMatrix(columns);
                }
                compareWithSamples(swept, kinds.axes(), round % 2 == 0 ? Touch::Hit : Touch::Miss, counts);
            }
        }
        QVERIFY(counts.tunnels > 80 && counts.passes > 200);
    }

    void aShapeThatOnlySlidesHasNoMargin() {
        ShapeSource source(14);
        source.grid = {10, 100};
        for (int round = 0; round < 500; ++round) {
            const Geometry shape = source.anyShape(round % 2 == 0);
            VERIFY_OR_TELL(turningMargin(shape, movedBy(shape, source.offset(50, isFlat(shape)))) == 0,
                           spelled(shape));
        }
    }

    void translationsAgreeWithSamples() {
        ShapeSource source(9);
        SweepCounts counts;
        for (const KindPair& kinds : kindPairs()) {
            for (int round = 0; round < 12 * effort() && !QTest::currentTestFailed(); ++round) {
                source.grid = round % 3 == 0 ? std::nullopt
                                             : std::optional(ShapeSource::Grid{round % 3 == 1 ? 1.0 : 10.0});
                compareWithSamples(flyBy(source, kinds), kinds.axes(),
                                   round % 2 == 0 ? Touch::Hit : Touch::Miss, counts);
            }
        }
        QVERIFY(counts.tunnels > 80 && counts.passes > 200);
    }

    void turnsAgreeWithSamples() {
        ShapeSource source(10);
        SweepCounts counts;
        for (const KindPair& kinds : kindPairs()) {
            for (int round = 0; round < 10 * effort() && !QTest::currentTestFailed(); ++round) {
                SweptPair swept = flyBy(source, kinds);
                for (const Role role : bothRoles) {
                    if (round % 3 != static_cast<int>(role)) {
                        swept.after[role] = twisted(swept.after[role], source);
                    }
                }
                const AxisSet tested = round % 5 == 4 ? AxisSet::xy() : kinds.axes();
                compareWithSamples(swept, tested, round % 2 == 0 ? Touch::Hit : Touch::Miss, counts);
            }
        }
        QVERIFY(counts.tunnels > 80 && counts.passes > 200);
    }

    void noTurningShapeSlipsThroughAThinWall() {
        ShapeSource source(11);
        for (int round = 0; round < 300 * effort(); ++round) {
            const bool flat = round % 2 == 0;
            const double thickness = std::array{0.0, 1e-6, 0.01}.at(static_cast<std::size_t>(round % 3));
            Box wall = Box::cornerSize(0, -50, flat ? 0 : -50, thickness, 100, flat ? 0 : 100);
            wall.flat = flat;
            const Geometry shape = source.anyShape(flat);
            const SweptPair swept{{{wall, movedBy(shape, at(-source.real(20, 900), 0))}},
                                  {{wall, movedBy(twisted(shape, source), at(source.real(20, 900), 0))}}};
            const bool instant = thickness == 0 && primitiveOf(shape) == Primitive::Point;
            const Touch touch = instant || round % 4 < 2 ? Touch::Hit : Touch::Miss;
            const auto meeting = sweepShapes(swept.before, swept.after, wall.axes(), touch);
            VERIFY_OR_TELL(meeting && shapesTunnel(under("exact", touch), swept.before, swept.after),
                           swept.text());
            const auto [a, b] = swept.when(meeting->time).values;
            VERIFY_OR_TELL(instant || judge(under("exact", touch), a, b).hit(), swept.text());
        }
    }

    void bothSweepsAgreeWhereTurningShapesGraze() {
        ShapeSource source(13);
        int grazes = 0;
        for (const KindPair& kinds : kindPairs()) {
            for (int round = 0; round < 6 * effort(); ++round) {
                SweptPair swept = flyBy(source, kinds);
                swept.after[Role::A] = twisted(swept.after[Role::A], source);
                const Vector aside = source.offset(30, kinds.flat);
                // B's path is moved aside until the two only just meet.
                if (Interval<double> shares{0, 1};
                    meetWithBMoved(swept, {}, kinds.axes()) && !meetWithBMoved(swept, aside, kinds.axes())) {
                    for (int halving = 0; halving < 12; ++halving) {
                        const bool meet = meetWithBMoved(swept, aside * shares.center(), kinds.axes());
                        shares[meet ? End::Low : End::High] = shares.center();
                    }
                    ++grazes;
                }
            }
        }
        QVERIFY(grazes > 100);
    }

    void aTurningShapeStaysWithinItsMargin() {
        ShapeSource source(12);
        int strays = 0;
        for (int round = 0; round < 1000 * effort(); ++round) {
            const Geometry before = source.anyShape(round % 2 == 0);
            const Geometry after = movedBy(twisted(before, source), source.offset(5, isFlat(before)));
            const double time = source.real(0, 1);
            const auto endsOn = [](const Geometry& shape, Axis axis) {
                const Box bounds = boundingBox(shape);
                return endsOf(bounds.form, bounds[{axis, Slot::Place}], bounds[{axis, Slot::Extent}]);
            };
            for (const Axis axis : axesOf(before).list()) {
                const Interval<double> then = endsOn(geometryBetween(before, after, time), axis);
                const double stray =
                    std::max(std::lerp(endsOn(before, axis).lo, endsOn(after, axis).lo, time) - then.lo,
                             then.hi - std::lerp(endsOn(before, axis).hi, endsOn(after, axis).hi, time));
                VERIFY_OR_TELL(stray < turningMargin(before, after) + 1e-9, spelled({{before, after}}));
                strays += int{stray > 0.01};
            }
        }
        QVERIFY(strays > 200);
    }
};

HITSCOPE_TEST(ShapeSweepTest, QCoreApplication)
#include "shape_sweep_test.moc"
