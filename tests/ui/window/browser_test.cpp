#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/picture/stage/stage_painter.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLineEdit>
#include <QPainter>
#include <QTableView>
#include <QTest>
#include <QUndoStack>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

Scene fight() {
    return {.boxes = {{"player", box("0 0 4 8"), "hurt"},
                      {"sword", box("3 4 6 1"), "attack"},
                      {"slime", box("8 0 4 5"), "hurt"},
                      {"<b>coin</b>", box("0 10 2 2"), "item"}}};
}

/// The view's shapes, as the QPainter back end draws them.
QImage paintedBy(StageView& view) {
    QImage image(view.size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paintShapes(painter, view.stage());
    painter.end();
    return image;
}

} // namespace

class BrowserTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void theListAppearsWithAThirdBox() {
        Driver ui(scene("0 0 2 2", "5 0 2 2"));
        QVERIFY(!ui.find("browser").isVisible() && !ui.find("timeline").isVisible() &&
                !ui.find("source").isVisible());
        ui.press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(ui.rows("boxes"), (QStringList{"A|box 0|", "|box 1|", "B|box|"}));
        QCOMPARE(ui.box(Role::B), "8,0,2,2");
        ui.click("boxes.delete");
        QVERIFY(!ui.find("browser").isVisible());
        ui.find("a.name").setFocus();
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui.rows("boxes").size(), 3);
    }

    void boxesAreSearchedPickedAndEdited() {
        Driver ui(fight());
        const QAbstractItemModelTester tester(ui.find<QTableView>("boxes").model());
        ui.type("boxes.search", "HURT");
        QCOMPARE(ui.rows("boxes"), (QStringList{"A|player|hurt", "|slime|hurt"}));
        ui.clickRow("boxes", 1);
        QCOMPARE(ui.pair(), "player slime");
        QVERIFY(ui.says("bar").contains("MISS") && !ui.document().isModified());
        ui.click("boxes.duplicate");
        QCOMPARE(ui.rows("boxes").back(), "B|slime 2|hurt");
        ui.click("boxes.rename");
        QTest::keyClicks(QApplication::focusWidget(), "bat");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.pair(), "player bat");
        ui.clickRow("boxes", 1, Qt::ControlModifier);
        QCOMPARE(ui.pair(), "slime bat");
        ui.click("boxes.a");
        ui.click("boxes.delete");
        QCOMPARE(ui.document().scene().boxes.size(), 4);
        QVERIFY(!ui.pair().contains("slime") && ui.pair().contains("bat"));
        for (int step = 0; step < 3; ++step) {
            ui.document().undoStack().undo();
        }
        QVERIFY(ui.document().scene().boxes == fight().boxes);
    }

    void hitsAreFilteredAndSelectTheirPair() {
        Driver ui(fight());
        ui.showTab("Hits");
        QCOMPARE(ui.rows("hits"), (QStringList{"player × sword|0", "sword × slime|0"}));
        ui.choose("hits.a", "attack");
        QCOMPARE(ui.rows("hits"), (QStringList{"sword × player|0", "sword × slime|0"}));
        ui.clickRow("hits", 1);
        QCOMPARE(ui.pair(), "sword slime");
        ui.type("b.x", "10");
        QCOMPARE(ui.rows("hits"), QStringList{"sword × player|0"});
        ui.choose("hits.b", "item");
        QCOMPARE(ui.rows("hits"), QStringList());
    }

    void nearestMissesNameTheirAxis() {
        Driver ui(fight());
        ui.showTab("Near");
        QCOMPARE(ui.rows("near"), (QStringList{"<b>coin</b>|y gap 2", "slime|x gap 4"}));
        ui.clickRow("near", 1);
        QCOMPARE(ui.pair(), "player slime");
    }

    void faintSpheresAreRoundAndHaveTheirOwnRadius() {
        for (const QString depth : {"", "0 "}) {
            const auto at = [&](const char* corner) {
                return box(corner + depth + (depth.isEmpty() ? "2 2" : "2 2 2"));
            };
            Scene spheres{.boxes = {{"a", at("0 0 ")}, {"b", at("3 0 ")}, {"large", at("0 12 ")}},
                          .setup = {.shape = Shape::Sphere}};
            spheres.boxes.back().box.radius = 6;
            spheres.camera = {.angles = frontView, .fit = Fit::All};
            Driver ui(spheres);
            QCOMPARE(ui.view().drawsWithQt3D(), liveBackend == Backend::Qt3D);
            const Stage stage = ui.view().stage();
            const QImage painted = paintedBy(ui.view());
            const auto near = [&](double x, double y) {
                const Vector offset = Vector{{x, y, 0}} * (1 / ui.view().transform().unit);
                return stage.projection.toScreen(centerOf(stage.crowd.front().bounds) + offset).toPoint();
            };
            for (const QImage& image : {painted, ui.view().grab().toImage()}) {
                QVERIFY(!isNear(image.pixelColor(near(3.6, 3.6)), Qt::white, 5));
                QVERIFY(isNear(image.pixelColor(near(5.4, 5.4)), Qt::white, 5));
            }
        }
    }

    void faintBoxesAreDrawnAlikeByBothBackEndsAndCanBePicked() {
        Driver ui(fight());
        QCOMPARE(ui.view().drawsWithQt3D(), liveBackend == Backend::Qt3D);
        ui.press(Qt::Key_9, Qt::ControlModifier);
        const Stage stage = ui.view().stage();
        QCOMPARE(stage.crowd.size(), 2);
        // The box's name stands at its centre.
        const QPoint slime =
            stage.projection.toScreen(centerOf(stage.crowd.front().bounds)).toPoint() + QPoint(3, 12);
        const QImage painted = paintedBy(ui.view());
        const QColor drawn = ui.view().grab().toImage().pixelColor(slime);
        QVERIFY(!isNear(drawn, Qt::white, 5) && isNear(drawn, painted.pixelColor(slime), 3));
        QTest::mouseClick(&ui.view(), Qt::LeftButton, {}, slime);
        QCOMPARE(ui.pair(), "player slime");
    }
};

HITSCOPE_TEST(BrowserTest, QApplication)
#include "browser_test.moc"
