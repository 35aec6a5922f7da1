#include "tests/support/cases.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

class RecordingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QDir::setCurrent(SOURCE_ROOT "/tests/cases"); }

    void scanGivesRunsTunnelsAndProblems() {
        const Run run = shell("hitscope scan recording1.csv --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json(),
                 QJsonDocument::fromJson(R"({"rule": "float32", "touch": "miss", "frames": 5, "rows": 12,
        "hits": [{"a": "enemy", "b": "sword", "first": 11, "last": 12}, {"a": "enemy", "b": "sword", "first": 21, "last": 21}],
        "tunnels": [{"a": "wall", "b": "bullet", "from": 10, "to": 11}], "ignored": [], "disagreements": [],
        "problems": [{"line": 13, "message": "x is nan, which is not a finite number; the row is left out"},
                     {"line": 15, "message": "bullet, field w: size -1 is negative"}]})")
                     .object());
    }

    void flagsNarrowCountAndFail() {
        QVERIFY(shell("hitscope scan recording1.csv --between attack,hurt")
                    .out.startsWith("hit      sword and enemy, frames 11 to 12\n"));
        QCOMPARE(shell("cat recording1.csv | hitscope scan - --count").out, "2\n");
        QCOMPARE(shell("hitscope scan recording1.csv --count --touch hit").out, "1\n");
        QCOMPARE(shell("hitscope scan recording1.csv --fail-on tunnel").status, 1);
        QCOMPARE(shell("hitscope scan recording1.csv --fail-on tunnel --between attack,hurt").status, 0);
        QCOMPARE(shell("hitscope scan recording1.csv --fail-on tunnels").status, 2);
        QVERIFY(shell("printf 'frame,colour,x,y,w,h\\n0,p,0,0,1,1\\n1,p,9,0,1,1' | hitscope scan -")
                    .err.contains("no tunnel can be found"));
        QVERIFY(shell("hitscope scan recording1.csv --between atack,hurt")
                    .err.contains("no box is in the group “atack”"));
        QVERIFY(shell("hitscope scan recording1.csv --axes xyz").err.contains("no z"));
        QCOMPARE(shell("hitscope scan version1.hitscope --shape box --touch hit --count").out, "2\n");
    }

    void aSceneWithPreviousPlacesIsScannedAsTwoFrames() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("s.hitscope");
        store(path, R"({"hitscope": 1, "boxes": [{"position": [5, 0], "size": [1, 1]},
            {"position": [10, 0], "size": [1, 1], "previous": {"position": [0, 0], "size": [1, 1]}}]})");
        const Run run = shell("hitscope scan --fail-on tunnel " + path);
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out.section(u'\n', 0, 0), "tunnel   box 0 and box 1, between frames -1 and 0");
    }

    void theExampleGameHasANearMissAndATunnel() {
        const QJsonObject found = shell("example-game --fast | hitscope scan - --json").json();
        QCOMPARE(found["tunnels"].toArray(),
                 QJsonDocument::fromJson(R"([{"a": "fence", "b": "arrow", "from": 99, "to": 100}])").array());
        const QJsonObject miss =
            shell("example-game --fast | hitscope check - --frame 36 --pair sword,slime --json").json();
        QCOMPARE(miss["move"].toArray(), (QJsonArray{0, 0, -0.125}));
    }

    void renderDrawsAFrameARangeAndATimeline() {
        const QTemporaryDir folder;
        const auto run = [&](const QString& line) { return shell("cd " + folder.path() + " && " + line); };
        QCOMPARE(run("example-game --fast > t.csv && hitscope render t.csv --pair fence,arrow --range 94:101 "
                     "--size 600x400 -o t.gif")
                     .status,
                 0);
        QCOMPARE(QImageReader(folder.filePath("t.gif")).imageCount(), 8);
        QCOMPARE(run("hitscope render t.csv --pair fence,arrow --frame 100 -o t.svg").status, 0);
        QVERIFY(contentOf(folder.filePath("t.svg")).contains(">t = 0.25 to 0.75<"));
        QCOMPARE(run("hitscope check t.svg --json").json()["tunnel"], true);

        const QString timeline =
            "hitscope render t.csv --pair sword,slime --frame 36 --layout timeline -o l.svg";
        QCOMPARE(run(timeline + " && " + timeline + " --check").status, 0);
        QCOMPARE(run("sed -i '/:70,.name.:.sword/d' t.csv && " + timeline + " --check").status, 1);
        QVERIFY(run("hitscope render t.csv --pair sword,slime -o x.svg")
                    .err.contains("“sword” is not in this frame"));
        QCOMPARE(run("hitscope rules t.csv --pair sword,slime").status, 2);
        QVERIFY(run("hitscope render t.csv --range 500:600 -o x.gif").err.contains("from 0 to 119"));
        QVERIFY(run("hitscope render t.svg --layout timeline -o x.svg").err.contains("need a recording"));
    }

    void boxesAndCheckTakeAFrame() {
        const QJsonArray boxes =
            QJsonDocument::fromJson(shell("hitscope boxes recording1.csv --frame 11 --json").out.toUtf8())
                .array();
        QCOMPARE(boxes.size(), 4);
        QCOMPARE(
            boxes[0],
            QJsonDocument::fromJson(
                R"({"frame": 11, "name": "sword", "group": "attack", "min": [18.5, 0], "max": [21.5, 1]})")
                .object());
        QCOMPARE(shell("hitscope check recording1.csv --frame 11 --pair sword,enemy").status, 0);
        QCOMPARE(shell("hitscope check recording1.csv --frame 20 --pair sword,enemy").status, 1);
        QVERIFY(shell("hitscope check recording1.csv --frame 13").err.contains("from 10 to 21"));
    }
};

HITSCOPE_TEST(RecordingsTest, QCoreApplication)
#include "recordings_test.moc"
