#include "core/scene/pair_report.h"
#include "tests/support/cases.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/text/command_line.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

QJsonValue jsonFrom(const QString& text) {
    return QJsonDocument::fromJson('[' + text.toUtf8() + ']').array().first();
}

Run inCases(const QString& arguments) {
    return shell("cd '" SOURCE_ROOT "/tests/cases'; hitscope " + arguments);
}

const QString bladeAndBall = "--a 'center=0,0 size=60,8 rotation=45' --b 'circle center=18,-14 radius=10'";

} // namespace

class ShapeCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void checkListsTheTerms() {
        const Run run = shell("hitscope check --json " + bladeAndBall);
        QCOMPARE(run.status, 1);
        QCOMPARE(run.err, "");
        const QJsonObject json = run.json();
        QVERIFY(json["hit"] == false && json["overlaps"] == false && json["rule"] == "exact");
        const double gap = 32 / std::sqrt(2) - 14;
        QCOMPARE(json["distance"].toDouble(), gap);
        QCOMPARE(json["terms"].toArray().size(), 3);
        QCOMPARE(json["terms"][1], jsonFrom(R"({"id": "y", "holds": true})"));
        const QJsonValue shapes = json["terms"][2];
        QVERIFY(shapes["id"] == "shapes" && shapes["holds"] == false && shapes["axis"][2] == 0);
        QCOMPARE(shapes["overlap"].toDouble(), -gap);
        QCOMPARE(shapes["axis"][0].toDouble(), std::sqrt(0.5));
        QCOMPARE(shapes["axis"][1].toDouble(), -std::sqrt(0.5));
    }

    void aFilterDecidesUnlessItIsLeftOut() {
        const QString check = "hitscope check --json --a '0,0,2,2 layer=4 mask=6' --b ";
        const Run ignored = shell(check + "1,1,2,2");
        QVERIFY(ignored.status == 1 && ignored.json()["overlaps"] == true && ignored.json()["distance"] == 0);
        const Run seen = shell(check + "'1,1,2,2 layer=2'");
        QCOMPARE(seen.status, 0);
        QCOMPARE(seen.json()["terms"][2],
                 jsonFrom(R"({"id": "layers", "holds": true, "aSeesB": true, "bSeesA": false})"));
        const Run unfiltered = shell(check + "1,1,2,2 --no-filters");
        QCOMPARE(unfiltered.status, 0);
        QCOMPARE(unfiltered.out, shell("hitscope check --json --a 0,0,2,2 --b 1,1,2,2").out);
    }

    void anInvalidShapeNamesItsField() {
        const Run run =
            shell("hitscope check --json --a 'circle center=0,0 radius=-1' --b 'polygon 0,0 4,4 4,0 0,4'");
        QCOMPARE(run.status, 2);
        QCOMPARE(run.json()["errors"], jsonFrom(R"([{"box": "a", "field": "radius", "reason": "negative"},
            {"box": "b", "field": "vertices", "reason": "crossing", "vertices": [0, 2]}])"));
    }

    void whatWasAssumedOrIgnoredGoesToStandardError() {
        const Run turned = shell("hitscope check --a 'x=0 y=0 w=20 h=20 rotation=45' --b 0,0,1,1");
        QVERIFY2(turned.status == 1 && turned.err.contains("--a: The rotation is taken"),
                 qPrintable(turned.err));
        const QTemporaryDir folder;
        store(folder.filePath("old.csv"), "x,y,w,h,rotation\n0,0,20,20,45\n0,0,1,1,0\n");
        store(folder.filePath("old.hitscope"), R"({"hitscope": 1, "boxes": [
            {"min": [0, 0], "max": [20, 20], "rotation": 45}, {"min": [0, 0], "max": [1, 1]}]})");
        for (const QString file : {"old.csv", "old.hitscope"}) {
            for (const QString command : {"check", "scan", "boxes"}) {
                const Run run = testing::hitscope({command, folder.filePath(file)});
                QCOMPARE(run.status, 0);
                QVERIFY2(run.err.count(file + ": format version 1 ignores “rotation”") == 1,
                         qPrintable(run.err));
            }
        }
    }

    void scanListsIgnoredPairsAndTheTimeOfATunnel() {
        const QJsonObject json = inCases("scan recording2.csv --json").json();
        QCOMPARE(json["hits"], jsonFrom(R"([{"a": "pickup", "b": "hero", "first": 1, "last": 1}])"));
        QCOMPARE(json["ignored"],
                 jsonFrom(R"([{"a": "pickup", "b": "hero", "first": 0, "last": 0, "reason": "layers"},
            {"a": "pickup", "b": "hero", "first": 2, "last": 2, "reason": "enabled"}])"));
        QCOMPARE(json["tunnels"].toArray().size(), 1);
        // The ball's centre passes the wall's at t = 0.5, and they meet within 2.5 / cos 30° of it.
        QVERIFY(std::abs(json["tunnels"][0]["time"].toDouble() - 0.5) < 0.145);
        const Run text = inCases("scan recording2.csv --fail-on ignored");
        QCOMPARE(text.status, 1);
        QVERIFY(text.out.contains("ignored  pickup and hero, frames 2 to 2, because of “enabled”"));
        const Run unfiltered = inCases("scan recording2.csv --json --no-filters --fail-on ignored");
        QCOMPARE(unfiltered.status, 0);
        QCOMPARE(unfiltered.json()["hits"],
                 jsonFrom(R"([{"a": "pickup", "b": "hero", "first": 0, "last": 2}])"));

        const QJsonObject lines = inCases("scan recording2.jsonl --json").json();
        QCOMPARE(lines["hits"], jsonFrom(R"([{"a": "ramp", "b": "ball", "first": 1, "last": 1}])"));
        QCOMPARE(lines["ignored"][0]["reason"], "bodies");
    }

    void checkGivesTheTimeOfATunnel() {
        const QJsonObject json = inCases("check recording2.csv --pair wall,ball --frame 1 --json").json();
        QVERIFY(json["hit"] == false && json["tunnel"] == true);
        QVERIFY(json["meeting"][0].toDouble() <= json["time"].toDouble(-1) &&
                json["time"].toDouble() <= json["meeting"][1].toDouble());
    }

    void boxesListsShapesBesideTheirBounds() {
        const QJsonValue listed = jsonFrom(inCases("boxes version2.hitscope --frame 0 --json").out);
        QCOMPARE(listed[2],
                 jsonFrom(R"({"frame": 0, "name": "shield", "group": "", "min": [-6, -1], "max": [-4, 5],
            "shape": "capsule", "from": [-5, 0], "to": [-5, 4], "radius": 1, "body": "knight", "mask": 4294967295,
            "disabled": true})"));
        QVERIFY(listed[3]["shape"] == "box" && listed[3]["center"] == jsonFrom("[101, 2, 3]"));
        QCOMPARE(listed[3]["max"][0].toDouble(), 101 + 0.28 + 3 * 0.96);
        QVERIFY(
            inCases("boxes recording2.csv").out.contains("\tcircle center=40,0 radius=1.5 layer=2 mask=1\n"));
    }

    void aFigureCarriesItsShapesAndMovesThem() {
        const QTemporaryDir folder;
        const auto run = [&](const QString& arguments) {
            return shell("cd " + folder.path() + "; hitscope " + arguments);
        };
        QCOMPARE(run("render " + bladeAndBall +
                     " --to 'circle center=0,0 radius=10' --frames 2 --size 320x200 -o f.png")
                     .status,
                 0);
        QCOMPARE(run("check --json f-000.png").out, run("check --json " + bladeAndBall).out);
        QCOMPARE(run("check f-001.png").status, 0);
        const Run refused = run("render " + bladeAndBall + " --to 0,0,1,1 -o f.gif");
        QVERIFY2(refused.status == 2 && refused.err.contains("of one kind"), qPrintable(refused.err));
    }

    void aCopiedCommandReproducesShapesAndFilters() {
        const Scene apart =
            scene("center=0,0 size=60,8 rotation=45", "circle center=18,-14 radius=10", "integer");
        const Scene layered =
            scene("0,0,2,2 layer=2 mask=2", "polygon 0,0 4,0 0,3 mask=4 disabled=false", "exact");
        Scene unfiltered = layered;
        unfiltered.setup.filters = Filters::None;
        Scene oneBody = scene("0,0,2,2", "1,1,2,2");
        oneBody[Role::A].body = oneBody[Role::B].body = "robot";
        Scene filteredBody = oneBody;
        filteredBody.setup.filters = Filters::All;
        const QList<std::pair<Scene, int>> statuses{
            {layered, 1}, {unfiltered, 0}, {oneBody, 0}, {filteredBody, 1}};
        for (const auto& [given, status] : statuses) {
            QCOMPARE(examine(given).verdict.hit(), status == 0);
            QVERIFY2(shell(checkCommandLine(given)).status == status, qPrintable(checkCommandLine(given)));
        }
        QVERIFY(checkCommandLine(apart).contains("--rule integer"));
    }
};

HITSCOPE_TEST(ShapeCommandsTest, QCoreApplication)
#include "shape_commands_test.moc"
