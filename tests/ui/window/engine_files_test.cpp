#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QSpinBox>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

QByteArray level(const char* doorX) {
    return QByteArray("<map orientation='orthogonal' width='9' height='9' tilewidth='8' "
                      "tileheight='8'><objectgroup name='walls'>"
                      "<object id='1' name='floor' y='64' width='72' height='8'/><object id='2' name='ramp' "
                      "x='20' y='50' width='20' height='4' rotation='30'><ellipse/></object>"
                      "<object id='3' name='sign' width='4' height='4'><text/></object><object id='4' "
                      "template='lost.tx'/>"
                      "<object id='5' name='door' y='40' width='8' height='24' x='") +
           doorX + "'/></objectgroup></map>";
}

} // namespace

class EngineFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        useFreshFolder();
        useFreshHome();
    }

    void whatWasNotTakenIsSaid() {
        store("level.tmx", level("60"));
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open("level.tmx");
        QVERIFY(ui.document().scene().up == Up::MinusY && !ui.find("timeline").isVisible());
        QCOMPARE(ui.pair(), "floor door");
        ui.clickRow("boxes", 1);
        QCOMPARE(ui.pair(), "floor ramp");
        QVERIFY(ui.says("bar").contains("≈ MISS") && ui.says("bar").contains("Approximate: B"));
        QCOMPARE(ui.rows("boxes")[1], "B|ramp (approximate)|walls");
        ui.click("source.notes");
        const QString notes = ui.rows("notes").join(u'\n');
        QVERIFY2(notes.contains("lost.tx") && notes.contains("Skipped 1 × text: sign"), qPrintable(notes));

        QCOMPARE(shell("hitscope check level.tmx --json").json()["approximate"], true);
        QCOMPARE(shell("hitscope rules level.tmx --json").json()["approximate"], true);
        QVERIFY(shell("hitscope rules level.tmx").out.contains("Approximate"));
        QVERIFY(shell("hitscope render level.tmx --alt").out.contains("Approximate"));
        QCOMPARE(shell("hitscope scan level.tmx --json").json()["warnings"].toArray().size(), 1);
    }

    void savingInTheEditorKeepsTheSelectionAndTheCamera() {
        store("level.tmx", level("60"));
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open("level.tmx");
        ui.clickRow("boxes", 2);
        ui.view().setFocus();
        ui.press(Qt::Key_Plus);
        const Camera camera = ui.viewState().camera();
        store("next.tmx", level("80"));
        QCOMPARE(std::rename("next.tmx", "level.tmx"), 0);
        QTRY_COMPARE(ui.box(Role::B), "80,40,8,24");
        QCOMPARE(ui.pair(), "floor door");
        QVERIFY(ui.viewState().camera() == camera && camera.zoom > 1);

        store("level.tmx", "<map>\n<oops");
        QTRY_VERIFY(ui.says("message").contains("level.tmx:2"));
        QCOMPARE(ui.box(Role::B), "80,40,8,24");
        store("level.tmx", level("61"));
        QTRY_COMPARE(ui.box(Role::B), "61,40,8,24");
        store("lost.tx", "<template><object name='found' width='3' height='3'/></template>");
        QTRY_VERIFY(ui.rows("boxes").join(u' ').contains("found"));
    }

    void anActionAndAnOpponentAreChosenInTheWindow() {
        store("jab.air", "[Begin Action 0]\nClsn2Default: 1\nClsn2[0] = -10,-60,10,0\n0,0,0,0,-1\n"
                         "; Jab\n[Begin Action 200]\n0,0,0,0,3\nClsn1: 1\nClsn1[0] = "
                         "20,-50,45,-40\n0,1,0,0,2\n0,2,0,0,4\n");
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open("jab.air");
        QVERIFY(ui.says("bar").contains("no pair"));
        ui.choose("action", "200 Jab");
        ui.waitUntilIdle();
        QCOMPARE(ui.says("move.data"), "Ticks: startup 3, active 2, recovery 4.");
        QCOMPARE(ui.pair(), "attack 0 ");
        ui.click("versus");
        ui.waitUntilIdle();
        QVERIFY(ui.says("move.data").endsWith("Reach: 10 to 55."));
        QCOMPARE(ui.pair(), "attack 0 opponent hurt 0");
        QVERIFY(ui.says("bar").contains("MISS"));
        ui.type("versus.distance", "55");
        QTRY_VERIFY(ui.says("bar").contains("HIT"));
        QVERIFY(ui.document().report().art->marksOrigin && ui.view().stage().opponentGrips.size() == 2);
        // Two hurt boxes that overlap are not listed, though a scan without the window's filter has them.
        ui.choose("action", "0");
        ui.waitUntilIdle();
        ui.type("versus.distance", "5");
        QTRY_VERIFY(ui.says("bar").contains("HIT"));
        ui.waitUntilIdle();
        QVERIFY(ui.window.session().scan.result().hits.empty());
        QCOMPARE(shell("hitscope scan jab.air --versus jab.air --distance 5 --count").out, "1\n");

        const QJsonObject found =
            shell("hitscope scan jab.air --action 200 --versus jab.air:0 --distance 55 --json").json();
        QCOMPARE(found["reach"].toArray().first().toArray(), (QJsonArray{10, 55}));
        QCOMPARE(found["hits"].toArray().first()["first"], 3);
        QCOMPARE(shell("hitscope render jab.air --action 200 --frame 3 --pair 'attack 0,' -o a.svg").status,
                 0);
        QCOMPARE(shell("hitscope scan jab.air --action 7").status, 2);
    }
};

HITSCOPE_TEST(EngineFilesTest, QApplication)
#include "engine_files_test.moc"
