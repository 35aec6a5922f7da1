#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QFile>
#include <QFileInfo>
#include <QLineEdit>
#include <QProcess>
#include <QTest>

#include <sys/stat.h>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

const QByteArray header = "# rule: float32\nframe,name,x,y,w,h\n";

/// B comes closer, and touches A in frame 8.
QByteArray frames(int first, int last) {
    QByteArray text;
    for (int frame = first; frame <= last; ++frame) {
        text += QString("%1,a,0,0,2,2\n%1,b,%2,0,2,2\n").arg(frame).arg(10 - frame).toUtf8();
    }
    return text;
}

struct Live : Driver {
    Live() : Driver(scene("0 0 1 1", "0 0 1 1")) {}

    QString frame() { return find<QLineEdit>("frame").text(); }
    std::size_t rowCount() { return window.session().replay.recording().rowCount(); }
};

} // namespace

class LiveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        useFreshFolder();
        useFreshHome();
    }

    void aGrowingFileIsFollowedThroughHalfLinesAndNewRuns() {
        Live ui;
        ui.window.files().open({.path = "grow.csv", .follow = true});
        QTRY_VERIFY(ui.says("source.text").contains("no such file yet"));
        store("grow.csv", "");
        QTRY_VERIFY(!ui.says("source.text").contains("no such file yet"));
        store("grow.csv", header + frames(0, 2) + "3,a,0,0,2,2\n3,b,7,0,2,2");
        QTRY_VERIFY(ui.says("source.text").contains("Line 10 is unfinished"));
        QCOMPARE(ui.rowCount(), 7);
        QCOMPARE(QString(ui.document().scene().setup.rule->id), "float32");
        append("grow.csv", "5\n");
        QTRY_COMPARE(ui.box(Role::B), "7,0,2,25");
        QCOMPARE(ui.frame(), "3");

        store("grow.csv", header + frames(0, 0));
        QTRY_COMPARE(ui.rowCount(), 2);
        QVERIFY(ui.says("source.text").contains("run 2"));
        store("next.csv", header + frames(20, 29));
        QCOMPARE(std::rename("next.csv", "grow.csv"), 0);
        QTRY_COMPARE(ui.frame(), "29");
        QCOMPARE(ui.rowCount(), 20);
    }

    void aPipePausesOnTheHitAndNeverBlocksTheGame() {
        QCOMPARE(mkfifo("pipe", 0600), 0);
        store("all.csv", header + frames(0, 50'000) + "50001,a,0,0,2,");
        Live ui;
        ui.window.files().open("pipe");
        ui.trigger("pauseOnHit");
        // The window's thread does nothing meanwhile, and this is far more than a pipe holds.
        QCOMPARE(shell("cat all.csv > pipe").status, 0);
        QTRY_VERIFY_WITH_TIMEOUT(ui.says("source.text").contains("ended"), 30'000);
        QTRY_COMPARE(ui.frame(), "8");
        QVERIFY(ui.says("bar").contains("HIT") && !ui.window.session().playback.isPlaying());
        QCOMPARE(ui.rowCount(), 100'002);
        ui.click("nextProblem");
        QVERIFY(ui.says("message").contains("line 100005: the line was cut off"));
    }

    void aHitThatArrivesLateInItsFramePausesToo() {
        store("late.csv", header + frames(6, 7) + "8,a,0,0,2,2\n");
        Live ui;
        ui.window.files().open({.path = "late.csv", .follow = true});
        ui.trigger("pauseOnHit");
        QTRY_COMPARE(ui.frame(), "8");
        append("late.csv", "8,b,1,0,2,2\n" + frames(20, 22));
        QTRY_VERIFY(!ui.window.session().playback.isPlaying());
        QCOMPARE(ui.frame(), "8");
        store("late.csv", header + "0,p,0,0,1,1\n0,q,5,0,1,1\n");
        QTRY_COMPARE(ui.pair(), "p q");
    }

    void aGameThatIsKilledLeavesItsFrames() {
        QCOMPARE(mkfifo("game", 0600), 0);
        Live ui;
        ui.window.files().open("game");
        QProcess game;
        game.setStandardOutputFile("game");
        game.start(QFileInfo(PROGRAM).dir().filePath("example-game"), {});
        QTRY_VERIFY(ui.frame().toInt() > 2);
        game.kill();
        QTRY_VERIFY(ui.says("source.text").contains("ended"));
        QTRY_VERIFY(!ui.window.session().playback.isPlaying());
        QCOMPARE(ui.frame().toLongLong(), ui.window.session().replay.recording().frames().back());
        QCOMPARE(ui.pair(), "player slime");
    }

    void atTheRowLimitTheOldestFramesGo() {
        store("long.csv", header + frames(0, 9));
        Live ui;
        ui.window.files().open({.path = "long.csv", .follow = true, .rowLimit = 100});
        QTRY_COMPARE(ui.frame(), "9");
        append("long.csv", frames(10, 499));
        QTRY_COMPARE(ui.frame(), "499");
        QCOMPARE(ui.rowCount(), 90);
        QVERIFY(ui.says("source.text").contains("the frames before 455 were dropped"));
        QCOMPARE(ui.pair() + ' ' + ui.box(Role::B), "a b -489,0,2,2");
    }

    void textThatIsNoRecordingIsNamedAndStillDrained() {
        QCOMPARE(mkfifo("noise", 0600), 0);
        Live ui;
        ui.window.files().open("noise");
        QCOMPARE(shell("yes hello | head -n 100000 > noise").status, 0);
        QTRY_VERIFY(ui.says("source.text").contains("found no header"));
    }
};

HITSCOPE_TEST(LiveTest, QApplication)
#include "live_test.moc"
