#include "core/formats/scene_file.h"
#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/window/replay/lanes_view.h"

#include <QApplication>
#include <QJsonArray>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

QString frameOf(Driver& ui) {
    return ui.find<QLineEdit>("frame").text();
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        useFreshFolder();
        QCOMPARE(shell("example-game --fast > trace.csv").status, 0);
    }
    void init() { useFreshHome(); }

    void clicksMoveThroughTheFrames() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open("trace.csv");
        QCOMPARE(ui.says("source.text"), "Frames: 120. Disagreements: 1. Hits: 1. Tunnels: 1.");
        ui.click("nextHit");
        ui.waitUntilIdle();
        QCOMPARE(frameOf(ui) + ' ' + ui.pair(), "69 slime sword");
        QCOMPARE(ui.says("lanes"), "x ✓, y ✓, z ✓, AND ✓, game, disagree, notes");
        ui.click("closestMiss");
        QCOMPARE(ui.says("lanes"), "x ✓, y ✓, z ✗, AND ✗, game, disagree, notes");
        QVERIFY(ui.says("bar").contains("Only z separates"));

        auto& lanes = ui.find<LanesView>("lanes");
        ui.drag(lanes, lanes.placeOf(10), lanes.placeOf(50));
        QCOMPARE(frameOf(ui), "50");
        QVERIFY(ui.says("bar").contains("no B here"));
        ui.click("forward");
        ui.click("forward");
        ui.click("back");
        QCOMPARE(frameOf(ui), "51");
        ui.type("frame", "70");
        ui.press(Qt::Key_Return);
        QVERIFY(ui.says("bar").contains("HIT"));
        const QPointF andLane(lanes.placeOf(69).x() - 1, 2 + 13 * 3.5);
        QVERIFY(
            isNear(lanes.grab().toImage().pixelColor(andLane.toPoint()), themeOf(lanes).tone[Tone::True]));
    }

    void aTunnelShowsItsSweepAndCanBeTakenOut() {
        const QByteArray before = contentOf("trace.csv");
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open("trace.csv");
        ui.click("nextTunnel");
        QCOMPARE(frameOf(ui) + ' ' + ui.pair(), "100 fence arrow");
        QCOMPARE(ui.says("sweep"), "x t = 0.25 to 0.75, y always, z always, AND t = 0.25 to 0.75");
        ui.paste("1 2 3 4 5 6");
        QCOMPARE(ui.box(Role::A), "13.25,0,-0.5,0.25,2.5,3");
        QVERIFY(ui.says("message").contains("Edit a copy") && !ui.document().isModified());

        ui.click("source.copy");
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto found = std::ranges::find_if(
            windows, [&](QWidget* each) { return each != &ui.window && qobject_cast<MainWindow*>(each); });
        QVERIFY(found != windows.end());
        const std::unique_ptr<MainWindow> copy(static_cast<MainWindow*>(*found));
        QVERIFY(!copy->files().file().save("tunnel.hitscope"));
        QCOMPARE(readScene(contentOf("tunnel.hitscope"))->boxes.size(), 2);
        QCOMPARE(shell("hitscope check tunnel.hitscope --json").json()["meeting"].toArray(),
                 (QJsonArray{0.25, 0.75}));
        QCOMPARE(contentOf("trace.csv"), before);
    }

    void playingPausesOnEachHitAndEnds() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open("trace.csv");
        ui.trigger("rate.240");
        ui.trigger("pauseOnHit");
        for (const char* stop : {"69", "100", "119"}) {
            ui.click("play");
            QTRY_VERIFY_WITH_TIMEOUT(!ui.window.session().playback.isPlaying(), 30'000);
            QCOMPARE(frameOf(ui), stop);
        }
    }

    void anotherRuleRescansAndCanBeUndoneInAnyFrame() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open("trace.csv");
        ui.showTab("Hits");
        ui.click("touch");
        QVERIFY(ui.rows("hits").back().contains("|68–"));
        ui.clickRow("hits", 2);
        const QString sword = ui.box(Role::B);
        QVERIFY(ui.says("bar").contains("HIT"));
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui.box(Role::B), sword);
        QVERIFY(ui.says("bar").contains("MISS"));
        QCOMPARE(ui.rows("hits").back(), "slime × sword|69–71");
    }

    void itFitsASmallScreen() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open("trace.csv");
        ui.click("nextTunnel");
        ui.window.resize(1024, 640);
        QTRY_COMPARE(ui.window.size(), QSize(1024, 640));
        for (int round = 0; round < 2; ++round) {
            settle();
            QVERIFY(ui.find("timeline").width() >= ui.find("timeline").minimumSizeHint().width());
            ui.press(Qt::Key_K, Qt::ControlModifier);
            QCOMPARE(ui.window.size(), QSize(1024, 640));
        }
    }

    void theListOfSlipsTakesItsPlaceInALowWindow() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open("trace.csv");
        ui.window.resize(1024, 640);
        QTRY_COMPARE(ui.window.size(), QSize(1024, 640));
        for (const bool isListed : {true, false}) {
            ui.press(Qt::Key_I, Qt::ControlModifier);
            settle();
            QCOMPARE(ui.find("timeline").visibleRegion().isEmpty(), isListed);
            QCOMPARE(ui.window.size(), QSize(1024, 640));
        }
    }

    void problemRowsAreVisitedInTurn() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open(SOURCE_ROOT "/tests/cases/recording1.csv");
        ui.click("nextProblem");
        QVERIFY(ui.says("message").startsWith("line 13: x is nan"));
        ui.click("nextProblem");
        QVERIFY(ui.says("message").startsWith("line 15: bullet"));
        QVERIFY(ui.says("bar").contains("invalid"));
        ui.click("source.notes");
        QCOMPARE(ui.rows("notes").size(), 2);
        QVERIFY2(ui.selectedRow("notes").startsWith("line 15: bullet"), qPrintable(ui.selectedRow("notes")));
    }

    void loadingNeverCostsUnsavedWork() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.type("b.x", "7");
        store("bad.csv", "just words\n");
        ui.open("bad.csv");
        QVERIFY(ui.says("message").contains("bad.csv:1"));
        ui.window.files().open("trace.csv");
        ui.window.session().loader.cancelAll();
        ui.waitUntilIdle();
        QCOMPARE(answering({"Cancel"}, [&] { ui.open("trace.csv"); }).size(), 1);
        QCOMPARE(ui.box(Role::B), "7,0,1,1");
        answering({"Discard"}, [&] { ui.open("trace.csv"); });
        QCOMPARE(ui.window.windowTitle(), "trace.csv[*] – Hitscope");
        ui.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!ui.find("timeline").isVisible() && !ui.find("source").isVisible() &&
                !ui.find("browser").isVisible());
    }

    void theExportedCommandDrawsTheSameFrame() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open("trace.csv");
        ui.click("nextTunnel");
        ui.press(Qt::Key_E, Qt::ControlModifier);
        ui.choose("export.layout", "timeline");
        QTRY_VERIFY(ui.find<QPlainTextEdit>("command").toPlainText().contains("timeline"));
        const Run run = shell(ui.find<QPlainTextEdit>("command").toPlainText() + " --alt");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out.trimmed(), ui.find("preview").accessibleDescription());
        QVERIFY(run.out.startsWith("Frame 100: A fence and B arrow miss."));
    }
};

HITSCOPE_TEST(TimelineTest, QApplication)
#include "timeline_test.moc"
