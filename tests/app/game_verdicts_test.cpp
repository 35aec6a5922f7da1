#include "tests/support/cases.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

class GameVerdictsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshFolder(); }

    void eachDisagreementHasItsSentence_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("early")
            << "12,a,0,0,10,10,,,b\n12,b,25,0,10,10,,,\n13,a,0,0,10,10,,,b\n13,b,5,0,10,10,,,\n"
            << "The game reported a hit in frame 12, but they are 15 apart on x. They hit one frame later.";
        QTest::newRow("run")
            << "1,a,0,0,2,2,,,b\n1,b,3,9,2,2,,,\n2,a,0,0,2,2,,,b\n2,b,3,8,2,2,,,\n"
            << "The game reported a hit in frames 1 to 2, but in frame 1 they are 7 apart on y.";
        QTest::newRow("touch") << "1,a,0,0,2,2,,,b\n1,b,2,0,2,2,,,\n"
                               << "The game reported a hit in frame 1, but they are only touching on x.";
        QTest::newRow("bounds") << "1,a,0,0,20,2,45,,b\n1,b,15,-6,1,1,,,\n"
                                << "The game reported a hit in frame 1, but the shapes are ≈6.77817 apart. "
                                   "Their bounding boxes overlap.";
        QTest::newRow("tunnel")
            << "1,a,0,0,1,1,,,\n1,b,5,0,1,1,,,\n2,a,9,0,1,1,,,b\n2,b,5,0,1,1,,,\n"
            << "The game reported a hit in frame 2, but they are 3 apart on x. They have passed through "
               "each other since the frame before.";
        QTest::newRow("gone") << "1,a,0,0,1,1,,,\n1,b,5,0,1,1,,,\n2,a,0,0,1,1,,,b\n"
                              << "The game reported a hit in frame 2, but “b” is not there.";
        QTest::newRow("filter")
            << "1,a,0,0,2,2,,0,b\n1,b,1,0,2,2,,1,\n"
            << "The game reported a hit in frame 1, but a filter keeps them apart: B is switched off.";
        QTest::newRow("late") << "1,a,0,0,2,2,,,\n1,b,1,0,2,2,,,\n2,a,0,0,2,2,,,b\n2,b,1,0,2,2,,,\n"
                              << "They hit from frame 1, but the game first reported it in frame 2.";
    }
    void eachDisagreementHasItsSentence() {
        QFETCH(QString, rows);
        QFETCH(QString, sentence);
        store("t.csv",
              "# hitscope: 2 touch: miss\nframe,name,x,y,w,h,rotation,disabled,hits\n" + rows.toUtf8());
        const Run run = testing::hitscope({"scan", "t.csv", "--fail-on", "disagreement"});
        QCOMPARE(run.out.section('\n', 0, 0).section(" a and b: ", 1), sentence);
        QVERIFY(run.out.contains("Disagreements: 1. "));
        QCOMPARE(run.status, 1);
    }

    void theJsonHasDisagreementsNotesAndColumns() {
        store("t.csv", "# watch: attack,hurt\nframe,name,group,x,y,w,h,hits,note,hp\n"
                       "4,slime,hurt,2,0,2,2,,<b>ouch,7\n4,sword,attack,0,0,2,2,,,\n"
                       "5,slime,hurt,1,0,2,2,,,7\n5,sword,attack,0,0,2,2,,,\n");
        const QJsonObject scanned = testing::hitscope({"scan", "t.csv", "--json"}).json();
        QCOMPARE(scanned["disagreements"].toArray(),
                 (QJsonArray{QJsonObject{
                     {"kind", "unreported"},
                     {"a", "sword"},
                     {"b", "slime"},
                     {"first", 4},
                     {"last", 5},
                     {"why", "They hit in frames 4 to 5, but the game reported nothing. In frame 4 "
                             "they only touch on x."}}}));
        QCOMPARE(scanned["notes"].toArray(),
                 (QJsonArray{QJsonObject{{"frame", 4}, {"name", "slime"}, {"note", "<b>ouch"}}}));
        QCOMPARE(testing::hitscope({"scan", "t.csv"}).status, 0);
        const QJsonObject slime =
            QJsonDocument::fromJson(testing::hitscope({"boxes", "t.csv", "--json"}).out.toUtf8())[0]
                .toObject();
        QCOMPARE(slime["note"].toString(), "<b>ouch");
        QCOMPARE(slime["columns"].toObject(), (QJsonObject{{"hp", "7"}}));
    }

    void whatCannotBeCheckedIsSaid() {
        store("plain.csv", "frame,name,x,y,w,h\n0,a,0,0,2,2\n0,b,1,0,2,2\n");
        const Run plain = testing::hitscope({"scan", "plain.csv", "--fail-on", "disagreement"});
        QVERIFY(plain.err.contains("has no “hits”"));
        QCOMPARE(plain.status, 0);
        store("odd.csv", "# watch: atack,hurt\nframe,name,group,x,y,w,h,hits\n0,a,hurt,0,0,2,2,ghost\n");
        const Run odd = testing::hitscope({"scan", "odd.csv"});
        QVERIFY(odd.err.contains("odd.csv:3: “hits” names “ghost”, which is no box"));
        QVERIFY(odd.err.contains("no box is in the group “atack”"));
        append("odd.csv", "0,b,attack,9,9,2,2,a\n");
        QVERIFY(testing::hitscope({"scan", "odd.csv"})
                    .err.contains("between “attack” and “hurt”, which are not watched"));
    }

    void everyBadRowIsCounted() {
        store("bad.csv",
              "frame,name,x,y,w,h\n0,a,0,0,1,1\n" + QByteArray("0,b,zero,0,1,1\n").repeated(100'005));
        QVERIFY(shell("hitscope scan bad.csv | tail -n 2").out.contains("Problems: 100005."));
    }

    void theRecordersArePrintedWhole() {
        for (const auto& [language, file] :
             {std::pair("python", "py"), {"javascript", "js"}, {"c", "h"}, {"godot", "gd"}}) {
            QCOMPARE(testing::hitscope({"recorder", language}).out.toUtf8(),
                     contentOf(QString(SOURCE_ROOT "/app/recorders/hitscope.") + file));
        }
        const Run unknown = testing::hitscope({"recorder", "cobol"});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.err.contains("python, javascript, c, godot"));
    }
};

HITSCOPE_TEST(GameVerdictsTest, QCoreApplication)
#include "game_verdicts_test.moc"
