// The fixtures are what the recorders wrote in real games. tests/outside/run.sh plays those games again.

#include "tests/support/cases.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

class RecordersTest : public QObject {
    Q_OBJECT

    /// The results are constant, so that indexing them gives values.
    static const QJsonObject scan(const QString& file) {
        return shell("hitscope scan --json " + file).json();
    }

    static const QJsonObject box(const QString& file, int frame, const QString& name) {
        const Run run = shell(QString("hitscope boxes --json %1 --frame %2").arg(file).arg(frame));
        for (const auto& each : QJsonDocument::fromJson(run.out.toUtf8()).array()) {
            if (each.toObject().value("name") == name) {
                return each.toObject();
            }
        }
        return {};
    }

    /// Gives the entries of one of a scan's lists in words, sorted, and with each pair's names sorted.
    static QStringList runs(const QJsonObject& found, const QString& list) {
        if (!found[list].isArray()) {
            return {"the scan has no " + list};
        }
        QStringList lines;
        for (const auto& each : found[list].toArray()) {
            const QJsonObject run = each.toObject();
            QStringList names{run["a"].toString(), run["b"].toString()};
            names.sort();
            lines << QString("%1%2 %3, %4 to %5")
                         .arg(run["kind"].toString(), run["reason"].toString(), names.join(" and "))
                         .arg(run["first"].toInt())
                         .arg(run["last"].toInt())
                         .trimmed();
        }
        lines.sort();
        return lines;
    }

    static QJsonValue json(const QByteArray& text) {
        return QJsonDocument::fromJson('[' + text + ']').array().at(0);
    }

    static void addLanguages() {
        QTest::addColumn<QString>("game");
        for (const char* game : {"pygame", "three", "c"}) {
            QTest::newRow(game) << QString(game);
        }
    }

    const QString m_oddName = QString::fromUtf8("a \"b\", c|d\\é☃");

private Q_SLOTS:
    void initTestCase() { QVERIFY(QDir::setCurrent(SOURCE_ROOT "/tests/cases/recorder_answers")); }

    void digitsAndOddNamesSurvive_data() { addLanguages(); }

    void digitsAndOddNamesSurvive() {
        QFETCH(QString, game);
        const QJsonObject odd = box(game + ".jsonl", 0, m_oddName);
        QCOMPARE(odd["group"], "odd");
        // QCOMPARE would allow doubles to differ in their last digits.
        QVERIFY(odd["min"][0].toDouble() == 0.30000000000000004);
        QVERIFY(odd["max"][0].toDouble() == 0.63333333333333334);
        QVERIFY(odd["max"][1].toDouble() == 100.0000001);
    }

    void roundAndTurnedShapesKeepTheirForm_data() { addLanguages(); }

    void roundAndTurnedShapesKeepTheirForm() {
        QFETCH(QString, game);
        const QJsonObject ball = box(game + ".jsonl", 0, "ball");
        QCOMPARE(ball["shape"].toString(), game == "three" ? "sphere" : "circle");
        QCOMPARE(ball["radius"], 2.5);
        const QJsonObject blade = box(game + ".jsonl", 0, "blade");
        QCOMPARE(blade["min"][0], 59);
        QCOMPARE(blade["max"][1], 45);
    }

    void aStaticBoxIsWrittenOnceAndIsInEveryFrame_data() {
        addLanguages();
        QTest::newRow("phaser") << QString("phaser");
    }

    void aStaticBoxIsWrittenOnceAndIsInEveryFrame() {
        QFETCH(QString, game);
        QCOMPARE(contentOf(game + ".jsonl").count("\"wall\""), 1);
        QCOMPARE(box(game + ".jsonl", 0, "wall")["max"][1], 60);
        QCOMPARE(box(game + ".jsonl", 7, "wall")["max"][1], 60);
    }

    void aCorrectGameAgreesWithTheGeometry_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("leastHits");
        const std::initializer_list<std::pair<const char*, int>> games{
            {"pygame", 2},       {"three", 1},         {"c", 1},
            {"phaser", 1},       {"godot-level", 3},   {"godot-crowd", 5},
            {"godot-solids", 5}, {"godot-levels-2", 1}};
        for (const auto& [game, leastHits] : games) {
            QTest::newRow(game) << QString(game) + ".jsonl" << leastHits;
        }
    }

    void aCorrectGameAgreesWithTheGeometry() {
        QFETCH(QString, file);
        QFETCH(int, leastHits);
        const QJsonObject found = scan(file);
        QVERIFY(found["hits"].toArray().size() >= leastHits);
        QCOMPARE(found["problems"], QJsonArray());
        QCOMPARE(runs(found, "disagreements"), QStringList());

        // The same recording with its reports taken out shows that they were looked for.
        const QString silenced = "sed 's/\"hits\":\\[[^]]*\\]/\"hits\":[]/' " + file;
        QCOMPARE(shell(silenced + " | hitscope scan - --fail-on disagreement").status, 1);
    }

    void aPlantedGameIsLateOnceAndItsNanIsAProblem_data() { addLanguages(); }

    void aPlantedGameIsLateOnceAndItsNanIsAProblem() {
        QFETCH(QString, game);
        const QJsonObject found = scan(game + "-planted.jsonl");
        QCOMPARE(runs(found, "disagreements"), QStringList{"late slime and sword, 3 to 4"});
        QCOMPARE(found["problems"].toArray().size(), 1);
        QVERIFY(found["problems"][0]["message"].toString().contains("not a finite number"));
    }

    void aSpriteThatItsHitKillsIsStillInThatFrame() {
        QCOMPARE(runs(scan("pygame.jsonl"), "hits"),
                 (QStringList{"arrow and slime 2, 1 to 1", "slime and sword, 3 to 6"}));
        QCOMPARE(box("pygame.jsonl", 1, "arrow")["group"], "attack");
        QVERIFY(box("pygame.jsonl", 2, "arrow").isEmpty());
    }

    void aTurnedMeshHasTheBoundsThatThreeGivesIt() {
        const QJsonObject logged = box("three.jsonl", 0, "slime 2");
        const QJsonObject expected = box("three.jsonl", 0, "three's own bounds");
        QVERIFY(logged["max"][2].toDouble() > 6);
        QCOMPARE(logged["min"], expected["min"]);
        QCOMPARE(logged["max"], expected["max"]);
    }

    void phaserBodiesKeepTheirShapeAndTheirSwitch() {
        QCOMPARE(runs(scan("phaser.jsonl"), "hits"), QStringList{"slime and sword, 2 to 5"});
        QCOMPARE(box("phaser.jsonl", 0, "slime")["center"], json("[14, 4]"));
        QCOMPARE(box("phaser.jsonl", 0, "slime 2")["disabled"], true);
        QCOMPARE(box("phaser.jsonl", 0, "ramp")["shape"], "polygon");
        QCOMPARE(box("phaser.jsonl", 0, "sign")["min"], json("[78, 7]"));
    }

    void theManualsCSharpLinesIgnoreTheCulture() {
        const QJsonObject odd = box("csharp.csv", 7, m_oddName);
        QCOMPARE(odd["max"][0], 0.833333343);
        QCOMPARE(odd["max"][1], 1000.75);
    }

    void godotLogsShapesTilesAndFilters() {
        const QJsonObject found = scan("godot-level.jsonl");
        QCOMPARE(runs(found, "hits"),
                 (QStringList{"Arrow/Shape and Wall, é/Shape, 4 to 4", "Drop/Shape and Ground 1,2, 6 to 9",
                              "Hero/Shape and Trap/Shape, 6 to 10"}));
        QVERIFY(runs(found, "ignored").contains("layers Ghost/Shape and Hero/Shape, 6 to 8"));
        const QJsonObject hero = box("godot-level.jsonl", 11, "Hero/Shape");
        QCOMPARE(hero["from"], json("[33, -5]"));
        QCOMPARE(hero["radius"], 3);
        QCOMPARE(hero["physics"]["kind"], "character");

        const QByteArray text = contentOf("godot-level.jsonl");
        QVERIFY(text.contains("{\"frame\":6,\"note\":\"damage \\\"3\\\"\"}"));
        QVERIFY(text.contains("Not logged: Sight") && text.contains("Not logged: Sea/Shape"));
    }

    void godotWritesStaticsOnceAndSwitchesOffThoseThatGo() {
        QCOMPARE(contentOf("godot-level.jsonl").count("\"name\":\"Ground 0,2\""), 1);
        QCOMPARE(box("godot-level.jsonl", 11, "Ground 0,2")["min"], json("[0, 32]"));
        QVERIFY(!box("godot-level.jsonl", 8, "Door/Shape")["disabled"].toBool());
        QCOMPARE(box("godot-level.jsonl", 9, "Door/Shape")["disabled"], true);
        QCOMPARE(box("godot-level.jsonl", 10, "Ground 1,2")["disabled"], true);
    }

    void godotBeginsANewFileForANewLevel() {
        QCOMPARE(scan("godot-levels.jsonl")["rows"], 3);
        QCOMPARE(scan("godot-levels-2.jsonl")["rows"], 201 + 11);
    }

    void theExampleGameDealsItsDamageAFrameLate() {
        const QJsonObject found = shell("example-game --fast | hitscope scan - --json").json();
        QCOMPARE(found["frames"], 120);
        QCOMPARE(found["problems"], QJsonArray());
        QCOMPARE(runs(found, "disagreements"), QStringList{"late slime and sword, 69 to 70"});
    }
};

HITSCOPE_TEST(RecordersTest, QCoreApplication)
#include "recorders_test.moc"
