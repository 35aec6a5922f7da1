#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/window/results/term_card.h"

#include <QApplication>
#include <QDialog>
#include <QTest>
#include <QUndoStack>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

void dragHandle(Driver& ui, Axis axis, std::optional<End> face, double distance) {
    const Stage stage = ui.view().stage();
    const auto handle = std::ranges::find_if(
        stage.handles, [&](const Handle& each) { return each.axis == axis && each.face == face; });
    QVERIFY(handle != stage.handles.end());
    const Vector target = handle->anchor + unitVector(axis) * (distance / ui.view().transform().unit);
    const QPointF from = handle->onScreen.center();
    ui.drag(ui.view(), from,
            from + stage.projection.toScreen(target) - stage.projection.toScreen(handle->anchor));
}

} // namespace

class DraggingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void handlesMoveAndResizeInOneStepEach() {
        for (const Lens lens : allOf<Lens>()) {
            Scene given = scene("5 5 5 5 5 5", "7 7 14 5 5 3");
            given.camera.lens = lens;
            Driver ui(given);
            const QPointF onB =
                ui.view().stage().projection.toScreen(centerOf(*ui.view().stage().placement.boxes[Role::B]));
            ui.drag(ui.view(), onB, onB);
            QCOMPARE(ui.viewState().selection(), Role::B);
            dragHandle(ui, Axis::Z, std::nullopt, -5.2);
            QCOMPARE(ui.box(Role::B), "7,7,9,5,5,3");
            dragHandle(ui, Axis::Y, End::High, 1.9);
            QCOMPARE(ui.box(Role::B), "7,7,9,5,7,3");
            QCOMPARE(ui.document().undoStack().count(), 2);
            ui.drag(ui.view(), {9, 9}, {9, 9});
            QVERIFY(!ui.viewState().selection());
        }
    }

    void aDragSnapsToTheOtherBox() {
        Driver ui(scene("0 0 0 5.037 5 5", "9 0 0 5 5 5", "exact"));
        ui.press(Qt::Key_B);
        dragHandle(ui, Axis::X, std::nullopt, -3.9);
        QCOMPARE(ui.box(Role::B), "5.037,0,0,5,5,5");
    }

    void aFlatBoxIsDraggedByItsBodyWithYEitherWay() {
        for (const Up up : allOf<Up>()) {
            Scene given = scene("0 0 10 10", "20 0 10 10");
            given.up = up;
            Driver ui(given);
            QVERIFY(ui.view().camera().angles == frontView);
            const Stage stage = ui.view().stage();
            const QPointF onB = stage.projection.toScreen(centerOf(*stage.placement.boxes[Role::B]));
            ui.drag(ui.view(), onB,
                    onB + QPointF(-6, 3) * stage.projection.pixelsPerUnit() / ui.view().transform().unit);
            QCOMPARE(ui.box(Role::B), up == Up::Y ? "14,-3,10,10" : "14,3,10,10");
        }
    }

    void barsAndTheirEndsAreDragged() {
        Driver ui(scene("5 5 5 5 5 5", "7 7 14 5 5 3"));
        auto& card = ui.find<TermCard>("card.z");
        QRectF bar = card.barRect(Role::B);
        ui.drag(card, bar.center(), bar.center() - QPointF(bar.width() * 2, 0));
        QCOMPARE(ui.box(Role::B), "7,7,8,5,5,3");
        bar = card.barRect(Role::A);
        ui.drag(card, {bar.right(), bar.center().y()}, {bar.right() - bar.width() * 0.6, bar.center().y()});
        QCOMPARE(ui.box(Role::A), "5,5,5,5,5,2");
        QCOMPARE(ui.document().undoStack().count(), 2);
    }

    void aPasteEndsADrag() {
        Driver ui(scene("5 5 5 5 5 5", "7 7 14 5 5 3"));
        auto& card = ui.find<TermCard>("card.x");
        QWindow* window = ui.window.windowHandle();
        const QPoint start = card.mapTo(&ui.window, card.barRect(Role::B).center().toPoint());
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        QTest::mouseMove(window, start - QPoint(40, 0));
        QVERIFY(ui.viewState().isDragging() && ui.box(Role::B) != "7,7,14,5,5,3");
        ui.paste("0 0 1 1\n2 2 1 1");
        QTest::mouseMove(window, start - QPoint(80, 0));
        QTest::mouseRelease(window, Qt::LeftButton, {}, start - QPoint(80, 0));
        QCOMPARE(ui.box(Role::B), "2,2,1,1");
    }

    void arrowKeysNudge() {
        Driver ui(scene("5 5 5 5 5 5", "7 7 14 5 5 3"));
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_Right, Qt::Key_Down, Qt::Key_PageUp}) {
            ui.press(key);
        }
        QCOMPARE(ui.box(Role::A), "6,4,6,5,5,5");
        ui.find("card.z").setFocus();
        ui.press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(ui.box(Role::A), "6,4,-4,5,5,5");
    }

    void theCameraMovesWithoutEditing() {
        Driver ui(scene("5 5 5 5 5 5", "7 7 14 5 5 3"));
        const Angles opening = *ui.view().camera().angles;
        ui.drag(ui.view(), {20, 20}, {70, 45});
        QVERIFY(ui.view().camera().angles == (Angles{opening.yaw - 20, opening.pitch + 10}));
        const auto origin = [&] { return ui.view().stage().projection.toScreen({}); };
        const QPointF before = origin();
        ui.drag(ui.view(), {20, 20}, {70, 45}, Qt::RightButton);
        QVERIFY((origin() - before - QPointF(50, 25)).manhattanLength() < 0.1);
        ui.press(Qt::Key_Plus);
        QCOMPARE(ui.view().camera().zoom, 1.2);
        ui.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(origin(), before);
        ui.press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(ui.view().camera().angles == topView && !ui.document().isModified());
    }

    void buttonsSwapMoveAndMirror() {
        Driver ui(scene("5 5 5 5 5 5", "7 7 14 5 5 3"));
        ui.click("move");
        QCOMPARE(ui.box(Role::B), "7,7,10,5,5,3");
        ui.click("swap");
        QCOMPARE(ui.box(Role::B), "5,5,5,5,5,5");
        ui.click("mirror");
        ui.type("mirror.x", "1");
        ui.window.findChild<QDialog*>()->accept();
        QCOMPARE(ui.box(Role::B), "-8,5,5,5,5,5");
    }
};

HITSCOPE_TEST(DraggingTest, QApplication)
#include "dragging_test.moc"
