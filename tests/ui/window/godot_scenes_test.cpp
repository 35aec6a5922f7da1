#include "core/scene/frame_scene.h"
#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/window/export/render_command.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QPainter>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

QPointF pixelOfScene(Driver& ui, double x, double y) {
    return ui.view().stage().backdrop->toPicture.map(QPointF(x, y)) * drawingScale(ui.view());
}

QColor colorOfScene(Driver& ui, double x, double y) {
    settle();
    return ui.view().grab().toImage().pixelColor(pixelOfScene(ui, x, y).toPoint());
}

bool showsColor(Driver& ui, const QColor& color) {
    const QImage view = ui.view().grab().toImage().convertToFormat(QImage::Format_RGB32);
    const std::span pixels(reinterpret_cast<const QRgb*>(view.constBits()),
                           view.sizeInBytes() / sizeof(QRgb));
    return std::ranges::count(pixels, color.rgb()) > 0;
}

bool isMagenta(const QColor& color) {
    return color.red() > 220 && color.green() < 130 && color.blue() > 220;
}

} // namespace

class GodotScenesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        useFreshFolder();
        useFreshHome();
        QCOMPARE(shell("cp -r '" SOURCE_ROOT "/tests/cases/engines/godot/.' '" SOURCE_ROOT
                       "/tests/cases/engine_faults' .")
                     .status,
                 0);
        QImage sheet(32, 16, QImage::Format_RGB32);
        sheet.fill(Qt::magenta);
        QPainter(&sheet).fillRect(16, 0, 16, 16, Qt::yellow);
        QVERIFY(sheet.save("parts/sheet.png"));
    }

    void theArtFollowsTheClipAndOneSwitchHidesIt() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open("knight.tscn");
        QVERIFY(ui.says("source.text").endsWith("As saved.") && !ui.find("timeline").isVisible());
        QCOMPARE(ui.pair(), "Arm/Sword/Shape Torso");
        QVERIFY(isMagenta(colorOfScene(ui, -7, -7)));
        ui.choose("action", "thrust");
        ui.waitUntilIdle();
        QCOMPARE(ui.says("move.data"), "Ticks: startup 3, active 7, recovery 3.");
        ui.window.session().replay.seek(6);
        settle();
        const QColor art = colorOfScene(ui, -7, -7);
        QVERIFY(art.blue() < 130 && showsColor(ui, art));
        ui.press(Qt::Key_7, Qt::ControlModifier);
        settle();
        QVERIFY(!ui.view().stage().backdrop);
        QVERIFY(!showsColor(ui, art));
    }

    void anOpponentIsDraggedIntoReach() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open("knight.tscn");
        ui.window.session().source.setOptions(
            {.clip = "thrust", .versus = Opponent{"slime.tscn", {}, {{70, 0, 0}}}});
        ui.waitUntilIdle();
        ui.window.session().replay.seek(9);
        settle();
        QVERIFY(ui.says("bar").contains("MISS"));
        ui.drag(ui.view(), pixelOfScene(ui, 72, 3), pixelOfScene(ui, 52, 7));
        QTRY_COMPARE(ui.box(Role::B), "circle center=50,4 radius=8");
        ui.waitUntilIdle();
        QVERIFY(ui.says("bar").contains("HIT") && ui.window.session().replay.frame() == 9);
        QTRY_COMPARE(ui.find<QDoubleSpinBox>("versus.y").value(), 4);

        const QString command = renderCommandFor(ShownScene::of(ui.window.session(), {}), {}, "a.svg");
        QVERIFY2(command.contains("--animation thrust --versus slime.tscn --at 50,4"), qPrintable(command));
        QVERIFY(shell(command + " --alt").out.contains("A Sword and B opponent Hurtbox hit."));
    }

    void theOtherSpaceCanBeChosen() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open("solid.tscn");
        ui.choose("space", "2D");
        ui.waitUntilIdle();
        QCOMPARE(ui.document().scene().setup.rule, findRule("godot-physics2d"));
        QVERIFY(ui.view().transform().isFlat() && ui.document().scene().up == Up::MinusY);
        ui.open("knight.tscn");
        QVERIFY(!ui.find("space").isVisible());
    }

    void notesAndTheBarSayWhyNothingHappens() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open("engine_faults/area-without-shape.tscn");
        QCOMPARE(ui.says("source.text"), "No collider: its areas and bodies have no shapes as saved.");
        ui.open("engine_faults/one-way-mask.tscn");
        const QString sentence = "Only Axe sees Bush, but area_entered is connected on Bush";
        QVERIFY(ui.says("bar").contains(sentence));
        ui.click("source.notes");
        QVERIFY(ui.rows("notes").join(u' ').contains(sentence));
    }

    void theFixCanBeTriedOnACopy() {
        Driver file(scene("0 0 1 1", "0 0 1 1"));
        file.open("engine_faults/not-monitorable.tscn");
        Driver copy(pairAlone(file.document().scene()));
        QVERIFY(copy.says("bar").contains("NO EVENT"));
        copy.click("b.monitorable");
        QVERIFY(copy.says("bar").contains("HIT"));
    }

    void aLevelIsPannedPickedAndPaintedAlike() {
        QByteArray cells;
        for (int index = 0; index < 60 * 60; ++index) {
            cells += index % 7 == 0 ? "2," : "1,";
        }
        store("map.tmx",
              "<map tilewidth='16' tileheight='16'><tileset firstgid='1' tilewidth='16' "
              "tileheight='16'><image source='parts/sheet.png'/>"
              "<tile id='1'><objectgroup><object width='16' height='16'/></objectgroup></tile></tileset>"
              "<layer name='g' width='60' height='60'><data encoding='csv'>" +
                  cells.chopped(1) + "</data></layer></map>");
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open("map.tmx");
        QVERIFY(ui.view().stage().backdrop->crowd && ui.view().stage().crowd.empty());
        QVERIFY(isMagenta(colorOfScene(ui, 16 * 31.5, 16 * 30.5)));
        QTest::mouseClick(&ui.view(), Qt::LeftButton, {}, pixelOfScene(ui, 16 * 34.5, 16 * 30.5).toPoint());
        QCOMPARE(ui.pair(), "g 0,0 g 34,30");

        for (int step = 0; step < 6; ++step) {
            ui.press(Qt::Key_Plus);
        }
        settle();
        ui.drag(ui.view(), {200, 200}, {263, 151}, Qt::RightButton);
        settle();
        const QImage panned = ui.view().grab().toImage();
        ui.viewState().showImages(false);
        settle();
        ui.viewState().showImages(true);
        settle();
        QVERIFY(shareDiffering(panned, ui.view().grab().toImage()) < 0.001);
    }
};

HITSCOPE_TEST(GodotScenesTest, QApplication)
#include "godot_scenes_test.moc"
