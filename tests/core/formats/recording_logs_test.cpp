#include "core/formats/recording/recording_file.h"
#include "core/formats/recording/text_index.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QTest>

using namespace hitscope;

namespace {

/// Reads a recording in which ` stands for a double quote.
Recording gameLog(QByteArray bytes) {
    bytes.replace('`', '"');
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readRecording(buffer).orThrow();
}

/// What each row logged, and then the problems.
QString logsOf(const QByteArray& bytes) {
    const Recording recording = gameLog(bytes);
    QStringList rows;
    for (const Row& row : recording.rows) {
        const Logged logged = row.logged() ? *row.logged() : Logged();
        std::string text = row.unread ? "frame " + std::to_string(row.frame) : row.extras ? "box" : "plain";
        for (const std::string& name : logged.hits) {
            text += " >" + name;
        }
        text += logged.note.empty() ? "" : " (" + logged.note + ")";
        for (std::size_t index = 0; index < logged.values.size(); ++index) {
            text += " " + (*logged.columns)[index] + "=" + logged.values[index];
        }
        rows << QString::fromStdString(text);
    }
    for (const RowProblem& problem : recording.problems) {
        rows << QString::fromStdString(problem.message);
    }
    return rows.join("; ");
}

QString watchedBy(const QByteArray& bytes) {
    QStringList pairs;
    for (const PerRole<std::string>& groups : gameLog(bytes).reporting.watched) {
        pairs << QString::fromStdString(groups[Role::A] + "/" + groups[Role::B]);
    }
    return pairs.join("; ");
}

} // namespace

class RecordingLogsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hitsAreNamesBetweenBarsOrInAList() {
        for (const QByteArray version : {"", "# hitscope: 2\n"}) {
            for (const QByteArray hits :
                 {"e\xCC\x81| 7|", "\xE9|7", "`[``\\u00e9``, 7]`", "`['\xC3\xA9', '7']`"}) {
                QCOMPARE(logsOf(version + "x,y,w,h,Hits\n0,0,1,1,\n0,0,1,1,[]\n0,0,1,1," + hits),
                         "plain; plain; box >é >7");
            }
        }
        QCOMPARE(logsOf("{`x`:0,`y`:0,`w`:1,`h`:1,`hits`:[`a|b`,7,null]}\n"
                        "{`min`:[0,0],`max`:[1,1],`hits`:`a|b`}"),
                 "box >a|b >7; box >a >b");
        QVERIFY(gameLog("x,y,w,h,hits\n").reporting.hasHits);
        QVERIFY(gameLog("{`min`:[0,0],`max`:[1,1],`hits`:[]}").reporting.hasHits);
        QVERIFY(!gameLog("x,y,w,h\n0,0,1,1").reporting.hasHits);
    }

    void otherColumnsAreKept() {
        QCOMPARE(logsOf("frame;id;name;x;y;w;h;layer;speed;state;note\n0;4;a;0;0;1;1;2;1.000,5;a,b;ow"),
                 "box (ow) id=4 layer=2 speed=1000.5 state=a,b");
        QCOMPARE(logsOf("# hitscope: 2\nx,y,w,h,layer,cx,cell\n0,0,1,1,2,5,`1,2`"), "box cx=5 cell=1,2");
        QCOMPARE(logsOf("{`x`:0,`y`:0,`w`:1,`h`:1,`center`:{`x`:1,`y`:2},`odd`:{`a`:1,`a`:2},`to`:[1]}"),
                 "box odd={\"a\":1,\"a\":2} to=[1] center.x=1 center.y=2");
        QCOMPARE(logsOf("{`hitscope`:2}\n{`from`:[0,0],`to`:[1,1],`hp`:3}"), "box hp=3");
        const Recording equal = gameLog("x,y,w,h,hp\n0,0,1,1,3\n1,0,1,1,3");
        QCOMPARE(equal.rows[0].extras.get(), equal.rows[1].extras.get());
    }

    void aNoteNeedsNoBox() {
        QCOMPARE(logsOf("frame,name,x,y,w,h,note\n3,a,,,,,jump\n3,a,0,0,1,1\n4,a,0,,,,half"),
                 "frame 3 (jump); plain; frame 4; y is missing; the row is left out");
        QCOMPARE(logsOf("{`frame`:3,`note`:`jump`}"), "frame 3 (jump)");
        QCOMPARE(logsOf("{`frame`:3,`note`:`ow`,`hits`:`b`}"),
                 "frame 3 (ow); it has hits but no box; the row is left out");
    }

    void theHeaderNamesTheWatchedGroups() {
        QCOMPARE(watchedBy("# Watch: Enemy Shot, Hurt rule: float32 watch: a,b\nx,y,w,h\n0,0,1,1\n"
                           "`# watch: c,d`,,\n# watch: a,b\n# watch: out"),
                 "Enemy Shot/Hurt; a/b; c/d");
        QCOMPARE(watchedBy("time,note,x,y,w,h\n# watch: a,b"), "a/b");
        QCOMPARE(watchedBy("{`rule`:`exact`,`watch`:`A,b`}\n{`x`:0,`y`:0,`w`:1,`h`:1}\n{`watch`:[`c`,`d`]}\n"
                           "{`watch`:[[`e`,`f`],`g,h`]}"),
                 "A/b; c/d; e/f; g/h");
    }

    void anEngineSaysWhichWayIsUp() {
        QCOMPARE(gameLog("# rule: pygame-rect\nx,y,w,h").up, Up::MinusY);
        QCOMPARE(gameLog("# up: y rule: pygame-rect\nx,y,w,h").up, Up::Y);
        QCOMPARE(gameLog("# rule: unity-bounds\nx,y,w,h").up, Up::Y);
    }

    void everyProblemIsCounted() {
        const Recording recording = gameLog("name,x,y,w,h\n" + QByteArray("a,0,0,1,1\n").repeated(4) +
                                            QByteArray("b,0\n").repeated(100'002));
        QCOMPARE(recording.problems.size(), 100'000);
        QCOMPARE(recording.unlistedProblems, 5);
    }

    void batchesCarryTheReportingAndTheCount() {
        Arrivals batch{.unlistedProblems = 2};
        appendBatch(batch, {.reporting = {true}, .unlistedProblems = 3});
        const Arrivals front = takeFront(batch, 0);
        QVERIFY(front.reporting.hasHits && batch.reporting.hasHits);
        QVERIFY(front.unlistedProblems == 5 && batch.unlistedProblems == 0);
    }
};

HITSCOPE_TEST(RecordingLogsTest, QCoreApplication)
#include "recording_logs_test.moc"
