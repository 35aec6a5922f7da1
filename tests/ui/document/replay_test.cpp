#include "tests/support/folders.h"
#include "tests/support/suite.h"
#include "tests/support/windowless.h"

#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

const QByteArray passingArrow =
    "frame,name,group,x,y,w,h\n,wall,solid,10,0,1,9\n,coin,loot,30,0,1,9\n"
    "0,arrow,shot,0,4,1,1\n1,arrow,shot,7,4,1,1\n2,arrow,shot,20,4,1,1\n3,arrow,shot,30,4,1,1\n";

const QByteArray standingFighter = "[Begin Action 1]\nClsn2: 1\nClsn2[0] = 0,0,4,4\n0,0,0,0,2\n";

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        useFreshFolder();
        store("run.csv", passingArrow);
    }

    void aRecordingIsScannedTrackedAndWalked() {
        Windowless session;
        session.open({.path = "run.csv", .start = {std::nullopt, {{{"arrow", "wall"}}}}});
        QCOMPARE(session.findings(),
                 QStringList({"hit coin arrow 3..3", "tunnel wall arrow 1..2", "closest miss 1"}));
        session.navigator.toNext(ScanEvent::Kind::Tunnel, Navigator::Among::AllPairs);
        QCOMPARE(session.replay.frame(), 2);
        QVERIFY(session.document.report().passage->tunnel);
        session.setB("0 0 1 1");
        QCOMPARE(session.b(), "10,0,1,9");
        QVERIFY(session.said.contains("never changes"));

        session.scan.setBetween({{{"shot", "loot"}}});
        session.waitUntilIdle();
        QCOMPARE(session.findings(), QStringList({"hit arrow coin 3..3", "closest miss 1"}));
    }

    void aScenesPreviousPlacesAreScannedToo() {
        Windowless session;
        session.file.adopt(*loadScene(SOURCE_ROOT "/tests/cases/previous3.hitscope"));
        session.document.choosePair({{2, 0}});
        session.waitUntilIdle();
        QCOMPARE(session.findings(), QStringList{"tunnel fence arrow -1..0"});
        session.navigator.toEvent({ScanEvent::Kind::Tunnel, session.scan.result().tunnels.front()});
        QCOMPARE(session.b(), "20,4,2,1");

        // A hit in the frame before refers to the rows of the previous places.
        Scene parted = session.document.scene();
        parted.boxes[2].previous = box("10 0 1 1");
        session.document.edit("edit", parted);
        session.waitUntilIdle();
        session.navigator.toEvent({ScanEvent::Kind::Hit, session.scan.result().hits.at(0)});
        QCOMPARE(session.b(), "30,20,2,2");
    }

    void aCancelledScanCanBeStartedAgain() {
        Windowless session;
        session.open({"run.csv"});
        session.scan.restart();
        session.scan.cancel();
        QVERIFY(session.scan.wasCancelled());
        QCOMPARE(session.scan.result().frames, 0);
        session.scan.restart();
        session.waitUntilIdle();
        QCOMPARE(session.scan.result().frames, 4);
    }

    void theReplayClosesWhenAnotherSceneIsOpened() {
        Windowless session;
        session.source.adopt({"run.csv"}, *loadBoxFile("run.csv"));
        session.playback.setPlaying(true);
        session.file.adopt({scene("0 0 1 1", "3 3 1 1")});
        session.waitUntilIdle();
        QVERIFY(!session.playback.isPlaying());
        QCOMPARE(session.replay.frameCount(), 0);
        QCOMPARE(session.findings(), QStringList());
    }

    void aClipThatIsChosenSurvivesAReloadAndBringsItsRate() {
        const QByteArray two =
            "[Begin Action 1]\n0,0,0,0,2\n[Begin Action 2]\nClsn2: 1\nClsn2[0] = 0,0,4,4\n0,0,0,0,%1\n";
        store("a.air", QByteArray(two).replace("%1", "3"));
        Windowless session;
        session.open({"a.air"});
        session.source.setOptions({.clip = "2"});
        session.waitUntilIdle();
        QCOMPARE(session.replay.frameCount(), 3);
        store("a.air", QByteArray(two).replace("%1", "15"));
        QTRY_COMPARE(session.replay.frameCount(), 15);
        QCOMPARE(session.source.file().clips.playing()->name, "2");
        QCOMPARE(session.source.file().clips.playing()->framesPerSecond, 60);
    }

    void aReloadNamesTheFileThatChanged() {
        store("a.air", standingFighter);
        store("b.air", standingFighter);
        Windowless session;
        session.open({"a.air", {.versus = Opponent{"b.air"}}});
        append("b.air", "0,0,0,0,5\n");
        QTRY_COMPARE(session.said, "Reloaded b.air, which changed on disk.");
        append("a.air", "0,0,0,0,5\n");
        QTRY_COMPARE(session.said, "Reloaded a.air, which changed on disk.");
    }

    void aChangeMadeBeforeTheWindowOpensIsSeen() {
        store("a.air", standingFighter);
        BoxFile file = *loadBoxFile("a.air");
        // A file's time moves on in steps of up to 16 ms.
        QTest::qWait(50);
        append("a.air", "0,0,0,0,5\n");
        Windowless session;
        session.source.adopt({"a.air"}, std::move(file));
        QTRY_COMPARE(session.said, "Reloaded a.air, which changed on disk.");
    }

    void aDragThatWaitedForALoadIsForgottenWithItsFile() {
        store("a.air", standingFighter);
        const ReplayRequest bout{"a.air", {.versus = Opponent{"a.air"}}};
        Windowless session;
        session.open(bout);
        session.source.moveOpponent({{10, 0, 0}});
        session.source.moveOpponent({{20, 0, 0}});
        session.source.adopt(bout, *loadBoxFile(bout.path, bout.options));
        session.source.moveOpponent({{30, 0, 0}});
        session.waitUntilIdle();
        QCOMPARE(session.source.request().options.versus->at[Axis::X], 30.0);
    }

    void aFileThatIsSavedWhileItIsBeingOpenedIsReloaded() {
        store("a.air", "[Begin Action 1]\n0,0,0,0,2\n");
        Windowless session;
        session.source.load({"a.air"}, [] {
            // File times are coarser than the clock.
            QTest::qSleep(30);
            append("a.air", "0,0,0,0,5\n");
            return true;
        });
        QTRY_COMPARE(session.replay.frameCount(), 7);
    }
};

HITSCOPE_TEST(ReplayTest, QCoreApplication)
#include "replay_test.moc"
