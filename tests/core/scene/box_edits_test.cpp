#include "core/formats/box_text.h"
#include "core/scene/box_edits.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

class BoxEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void formsHoldTheSameBox() {
        const Box given = box("0.1 0 0.2 1");
        QCOMPARE(boxText(inForm(given, Form::MinMax)), "min=0.1,0 max=0.3,1");
        QCOMPARE(boxText(inForm(given, Form::CenterSize)), "center=0.2,0.5 size=0.2,1");
        QCOMPARE(boxText(inForm(given, Form::CenterHalf)), "center=0.2,0.5 half=0.1,0.5");
    }

    void editingOneNumberRoundsNoOther() {
        const Field top{Axis::Y, Slot::Extent};
        QCOMPARE(boxText(withNumber(box("1 1 2 2"), Form::MinMax, top, Decimal(9))), "min=1,1 max=3,9");
        QCOMPARE(boxText(withNumber(box("1 1 1e-20 2"), Form::MinMax, top, Decimal(9))), "1,1,1e-20,8");
        QCOMPARE(boxText(withNumber(box("1e15 1 1e15 2"), Form::MinMax, top, Decimal(9))),
                 "1000000000000000,1,1000000000000000,8");
    }

    void mirroringAndSorting() {
        QCOMPARE(boxText(mirrored(box("12 1 3 4"), {Axis::X}, {{Decimal(105, -1), Decimal(), Decimal()}})),
                 "6,1,3,4");
        QCOMPARE(boxText(withSortedEnds(box("15 15 -10 2"))), "5,15,10,2");
        QCOMPARE(boxText(withSortedEnds(box("center=1,1 half=-2,2"))), "center=1,1 half=2,2");
    }

    void dragsSnap() {
        const auto drag = [](const Drag& how, const Rule& rule) {
            return boxText(dragged(box("0 0 2 2"), how, box("7.123 0 1 1"), rule));
        };
        QCOMPARE(drag({Axis::X, {}, 3.4, 0.02}, integerRule()), "3,0,2,2");
        QCOMPARE(drag({Axis::X, {}, -3.46, 0.02}, exactRule()), "-3.5,0,2,2");
        QCOMPARE(drag({Axis::X, {}, 5.06, 0.02}, exactRule()), "5.123,0,2,2");
        QCOMPARE(drag({Axis::X, {}, 5.06, 0.02}, integerRule()), "5,0,2,2");
        QCOMPARE(drag({Axis::X, End::High, 6.1, 0.02}, exactRule()), "0,0,8.123,2");
        QCOMPARE(drag({Axis::X, End::Low, 4, 0.02}, exactRule()), "2,0,0,2");
    }
};

HITSCOPE_TEST(BoxEditsTest, QCoreApplication)
#include "box_edits_test.moc"
