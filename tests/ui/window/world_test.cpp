#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/window/replay/lanes_view.h"

#include <QApplication>
#include <QLineEdit>
#include <QSplitter>
#include <QTest>
#include <QTextBrowser>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

const QByteArray levelHeader = "# touch: miss\n# watch: hero,foe\nframe,name,group,x,y,w,h,hits,note,hp\n";

QByteArray floorTiles() {
    QByteArray text;
    for (int tile = 0; tile < 30; ++tile) {
        text += QString(",tile %1,solid,%2,-10,10,10,,,\n").arg(tile).arg(10 * tile).toUtf8();
    }
    return text;
}

/// A hero walks right, at 5 a frame. He hits a slime in frames 19 to 21, which the game reports from 20, and
/// a coin from 39. A bat sits on a bush throughout.
QByteArray walk(int frames) {
    QByteArray text;
    for (int frame = 0; frame < frames; ++frame) {
        text +=
            QString(
                "%1,hero,hero,%2,0,10,20,%3,%4,%5\n%1,slime,foe,100,0,10,10,,,\n%1,coin,loot,200,5,10,10,,,\n"
                "%1,bat,foe,150,60,10,10,,,\n%1,bush,loot,155,55,10,10,,,\n")
                .arg(frame)
                .arg(5 * frame)
                .arg(frame == 20 ? "slime" : "", frame == 20 ? "<b>damage 3" : "", frame < 20 ? "9" : "6")
                .toUtf8();
    }
    return text;
}

struct Level : Driver {
    Level() : Driver(scene("0 0 1 1", "0 0 1 1")) { open("level.csv"); }

    Session& session() { return window.session(); }
    QString frame() { return find<QLineEdit>("frame").text(); }
    QStringList labels() {
        waitUntilIdle();
        QStringList texts;
        std::ranges::transform(view().stage().labels, std::back_inserter(texts), &Label::text);
        return texts;
    }
    void clickLabel(const QString& text) {
        const auto label = std::ranges::find(view().stage().labels, text, &Label::text);
        QTest::mouseClick(&view(), Qt::LeftButton, {}, label->rect.center().toPoint());
        waitUntilIdle();
    }
    /// Where a point of the scene is drawn.
    QPointF pixelOf(double x, double y) {
        const CrowdPlacer onStage(view().transform(), AxisSet::xy());
        return view().stage().projection.toScreen(centerOf(onStage(pointBounds({{x, y, 0}}))));
    }
    double viewShare() {
        settle();
        return view().width() * view().height() / (1280.0 * 800);
    }
    bool playsToAStop() {
        session().playback.setFramesPerSecond(240);
        press(Qt::Key_Space);
        return QTest::qWaitFor([this] { return !session().playback.isPlaying(); }, 30'000);
    }
};

} // namespace

class WorldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        useFreshHome();
        useFreshFolder();
        store("level.csv", levelHeader + floorTiles() + walk(50));
    }

    void aDisagreementIsListedFirstAndHasAKeyASentenceAndAMark() {
        Level ui;
        QCOMPARE(ui.says("source.text"), "Frames: 50. Disagreements: 1. Hits: 3.");
        QVERIFY(ui.find("hits").isVisible());
        QCOMPARE(ui.rows("hits").front(), "▲ late: hero × slime|19–20");
        ui.press(Qt::Key_F4);
        QCOMPARE(ui.frame() + ' ' + ui.pair(), "19 hero slime");
        QVERIFY(
            ui.says("bar").endsWith("They hit from frame 19, but the game first reported it in frame 20."));
        ui.session().replay.seek(21);
        QVERIFY(!ui.says("bar").contains("game"));

        ui.clickRow("hits", 1);
        QCOMPARE(ui.pair(), "bat bush");
        ui.waitUntilIdle();
        auto& lanes = ui.find<LanesView>("lanes");
        QCOMPARE(ui.says("lanes"), "x ✓, y ✓, AND ✓, game, disagree, notes");
        const QPoint mark(qRound(lanes.placeOf(19).x()) + 3, (lanes.height() - 18) * 9 / 12);
        QTest::mouseClick(&lanes, Qt::LeftButton, {}, mark);
        QCOMPARE(ui.frame() + ' ' + ui.pair(), "19 hero slime");
    }

    void aJumpSelectsItsRow() {
        Level ui;
        ui.press(Qt::Key_F4);
        QCOMPARE(ui.selectedRow("hits"), "▲ late: hero × slime|19–20");
        // The hit of this pair begins in the same frame as its disagreement.
        ui.trigger("thisPair");
        ui.press(Qt::Key_F6);
        QVERIFY2(ui.selectedRow("hits").startsWith("hero × slime|19"), qPrintable(ui.selectedRow("hits")));
        ui.press(Qt::Key_F3);
        QCOMPARE(ui.selectedRow("hits"), "▲ late: hero × slime|19–20");
    }

    void notesAndColumnsShowWithTheBoxAndCanBePlotted() {
        Level ui;
        ui.clickRow("hits", 1);
        ui.press(Qt::Key_F3);
        QCOMPARE(ui.frame() + ' ' + ui.pair(), "20 hero slime");
        QVERIFY(ui.labels().contains("A: “<b>damage 3” · reports slime · hp 6"));
        const int before = ui.find("lanes").height();
        ui.pick("plot", "Plot hp");
        ui.waitUntilIdle();
        QCOMPARE(ui.says("lanes").section('\n', 1), "A 6");
        QVERIFY(ui.find("lanes").height() > before + 50);
        ui.pick("plot", "Plot gaps");
        ui.session().replay.seek(2);
        ui.waitUntilIdle();
        QCOMPARE(ui.says("lanes").section('\n', 1), "x 80, y −10");
    }

    void groupsHaveColoursNamesAndSwitchesThatAreRemembered() {
        {
            Level ui;
            const QStringList labels = ui.labels();
            QVERIFY(labels.contains("■ solid") && labels.contains("coin") && labels.contains("╍ other hits"));
            QVERIFY(labels.filter("tile").empty());
            QSet<QRgb> colors;
            for (const FaintBox& box : ui.view().stage().crowd) {
                colors << box.color;
            }
            QCOMPARE(colors.size(), 3);
            const QColor tile = ui.view().grab().toImage().pixelColor(ui.pixelOf(255, -5).toPoint());
            const QColor entry = std::ranges::find(ui.view().stage().labels, "■ solid", &Label::text)->color;
            QVERIFY(tile.hsvSaturation() > 8 && std::abs(tile.hsvHue() - entry.hsvHue()) < 10);
            ui.clickLabel("■ loot");
            QVERIFY(!ui.labels().contains("coin") && !ui.labels().contains("╍ other hits"));
            QCOMPARE(ui.view().stage().crowd.size(), 31U);
        }
        Level ui;
        QVERIFY(ui.labels().contains("□ loot"));
        QCOMPARE(ui.says("source.text"), "Frames: 50. Disagreements: 1. Hits: 1. Filtered by group.");
        ui.trigger("pauseOnHit");
        for (const char* stop : {"19", "49"}) {
            QVERIFY(ui.playsToAStop());
            QCOMPARE(ui.frame(), stop);
        }
        ui.clickLabel("□ loot");
        ui.session().scan.setBetween({{{"hero", "loot"}}});
        Level later;
        later.showTab("Hits");
        QCOMPARE(later.rows("hits"), QStringList{"hero × coin|39–41"});
    }

    void theCameraHoldsStillOrFollowsAndTrailsCanBeShown() {
        Level ui;
        ui.press(Qt::Key_F4);
        const QPointF slime = ui.pixelOf(100, 0);
        ui.session().view.setPlaying(true);
        ui.session().replay.seek(49);
        QCOMPARE(ui.pixelOf(100, 0), slime);
        QVERIFY(!ui.view().rect().contains(ui.pixelOf(250, 10).toPoint()));
        ui.session().playback.step(-1);
        QVERIFY(ui.view().rect().contains(ui.pixelOf(245, 10).toPoint()));
        ui.session().playback.step(1);

        ui.press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        const QPointF hero = ui.pixelOf(250, 10);
        QVERIFY(ui.view().rect().contains(hero.toPoint()));
        ui.session().replay.seek(30);
        QVERIFY((ui.pixelOf(155, 10) - hero).manhattanLength() < 0.01);
        const std::size_t shapes = ui.view().stage().shapes.size();
        ui.press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(ui.view().stage().shapes.size(), shapes + 60);
    }

    void aLiveRunThatLogsItsTilesFirstShowsAPairThatMovesAndPausesOnADisagreement() {
        store("live.csv", levelHeader + floorTiles());
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.window.files().open({.path = "live.csv", .follow = true});
        QTRY_COMPARE(ui.pair(), "tile 0 tile 1");
        ui.trigger("pauseOnDisagreement");
        append("live.csv", walk(10));
        QTRY_VERIFY(ui.pair().startsWith("hero "));
        append("live.csv", walk(50).mid(walk(10).size()));
        QTRY_VERIFY(!ui.window.session().playback.isPlaying());
        QCOMPARE(ui.find<QLineEdit>("frame").text() + ' ' + ui.pair(), "19 hero slime");
    }

    void theViewGetsTwoFifthsOfTheWindowOrAllOfIt() {
        QCOMPARE(shell("example-game --fast > solid.jsonl").status, 0);
        Level ui;
        QCOMPARE(ui.window.size(), QSize(1280, 800));
        const double usual = ui.viewShare();
        QVERIFY2(usual >= 0.4, qPrintable(QString::number(usual)));
        ui.press(Qt::Key_F11);
        QVERIFY(ui.viewShare() > 0.9 && !ui.find("bar").isVisible() && ui.labels().contains("MISS"));
        ui.press(Qt::Key_F4);
        QVERIFY(ui.labels().contains("HIT") && !ui.labels().filter("Frame 19  ▲ They hit from").empty());
        ui.press(Qt::Key_F11);
        QCOMPARE(ui.viewShare(), usual);
        ui.open("solid.jsonl");
        QVERIFY2(ui.viewShare() >= 0.4, qPrintable(QString::number(ui.viewShare())));
    }

    void panelsResizeFoldAndRememberTheirPlaces() {
        int width = 0;
        {
            Level ui;
            QVERIFY(ui.find("editor.a").visibleRegion().isEmpty());
            QWidget& handle = *ui.find<QSplitter>("columns").handle(2);
            const int usual = ui.find("browser").width();
            ui.drag(handle, handle.rect().center(), handle.rect().center() - QPoint(100, 0));
            width = ui.find("browser").width();
            QVERIFY(width >= usual + 100);
            ui.press(Qt::Key_BracketLeft, Qt::ControlModifier);
            ui.press(Qt::Key_J, Qt::ControlModifier);
        }
        Level ui;
        QCOMPARE(ui.find("browser").width(), width);
        QVERIFY(!ui.find("editor.a").visibleRegion().isEmpty() &&
                ui.find("timeline").visibleRegion().isEmpty());
        ui.press(Qt::Key_Period, Qt::ControlModifier);
        QCOMPARE(ui.session().replay.frame(), 1U);
        ui.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(ui.view().size(), Driver(scene("0 0 1 1", "5 5 1 1")).view().size());
    }

    void searchFindsABoxEvenInAFoldedPanel() {
        Level ui;
        ui.press(Qt::Key_BracketRight, Qt::ControlModifier);
        ui.press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(ui.find("boxes.search").hasFocus() && !ui.find("boxes.search").visibleRegion().isEmpty());
        ui.type("boxes.search", "tile 12");
        QVERIFY(!ui.session().playback.isPlaying());
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.pair(), "hero tile 12");
    }

    void theKeyListHasEveryShortcut() {
        Level ui;
        ui.press(Qt::Key_F1);
        const QStringList lines = ui.find<QTextBrowser>("keys").toPlainText().split('\n');
        int count = 0;
        for (const QAction* action : ui.window.findChildren<QAction*>()) {
            // The keys of a presentation are on only while it lasts, and the list gives them in words.
            if (!action->shortcut().isEmpty() && (action->isEnabled() || !action->text().isEmpty())) {
                ++count;
                const QString keys =
                    QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText);
                QVERIFY2(lines.contains(keys), qPrintable(keys));
            }
        }
        QVERIFY(count > 30 && lines.contains("Space"));
    }

    void aHugeCrowdBecomesAHazeThatCanStillBeClicked() {
        QByteArray text = "frame,name,group,x,y,w,h\n";
        for (int index = 0; index < 8000; ++index) {
            text += QString(",dot %1,dust,%2,%3,4,4\n")
                        .arg(index)
                        .arg(index % 100 * 8)
                        .arg(index / 100 * 8)
                        .toUtf8();
        }
        store("level.csv", text);
        Level ui;
        QCOMPARE(ui.view().stage().specks.size(), 7998U);
        const QImage picture = ui.view().grab().toImage();
        const QColor panel = themeOf(ui.view()).panel;
        QVERIFY(!isNear(picture.pixelColor((ui.pixelOf(418, 322) - QPointF(0.5, 0.5)).toPoint()), panel));
        QVERIFY(isNear(picture.pixelColor((ui.pixelOf(422, 326) - QPointF(0.5, 0.5)).toPoint()), panel));
        QTest::mouseClick(&ui.view(), Qt::LeftButton, {}, ui.pixelOf(418, 322).toPoint());
        QCOMPARE(ui.pair(), "dot 0 dot 4052");
    }
};

HITSCOPE_TEST(WorldTest, QApplication)
#include "world_test.moc"
