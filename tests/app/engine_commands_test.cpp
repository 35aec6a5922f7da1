#include "tests/support/cases.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// Such as "hit, ignored layers".
QString findingsIn(const QJsonObject& scanned) {
    QStringList found(scanned["hits"].toArray().size(), "hit");
    for (const auto each : scanned["ignored"].toArray()) {
        found << "ignored " + each.toObject()["reason"].toString();
    }
    return found.join(", ");
}

/// How many pixels of a picture are mostly this pure colour.
int pixelsOf(const QString& path, QRgb pure) {
    const QImage image = QImage(path).convertToFormat(QImage::Format_RGB32);
    const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
    const auto isLike = [](int value, int wanted) { return wanted == 255 ? value > 240 : value < 130; };
    return static_cast<int>(std::count_if(first, first + image.sizeInBytes() / 4, [&](QRgb pixel) {
        return isLike(qRed(pixel), qRed(pure)) && isLike(qGreen(pixel), qGreen(pure)) &&
               isLike(qBlue(pixel), qBlue(pure));
    }));
}

constexpr QRgb pureMagenta = 0xffff00ff;
constexpr QRgb pureYellow = 0xffffff00;

void storeSheet(const QString& path, QRgb left, QRgb right) {
    QImage sheet(32, 16, QImage::Format_RGB32);
    for (int index = 0; index < 32 * 16; ++index) {
        sheet.setPixel(index % 32, index / 32, index % 32 < 16 ? left : right);
    }
    QVERIFY(sheet.save(path, nullptr, 100));
}

} // namespace

class EngineCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        useFreshFolder();
        QCOMPARE(shell("cp -r '" SOURCE_ROOT "/tests/cases/engines/godot/.' '" SOURCE_ROOT
                       "/tests/cases/engine_faults' .")
                     .status,
                 0);
        storeSheet("parts/sheet.png", pureMagenta, pureYellow);
    }

    void theEnginesAnswerIsGiven_data() {
        QTest::addColumn<QString>("findings");
        QTest::addColumn<QString>("warning");
        QTest::newRow("touching") << "hit" << "";
        QTest::newRow("mask-misses-layer") << "ignored layers" << "";
        QTest::newRow("not-monitorable") << "ignored monitoring" << "";
        QTest::newRow("viewport") << "ignored bodies" << "";
        QTest::newRow("one-way-mask") << "hit" << "Only Axe sees Bush, but area_entered is connected on Bush";
        QTest::newRow("area-with-body-signal")
            << "hit" << "Coin has body_entered connected, which is never sent for an area";
        QTest::newRow("area-without-shape") << "" << "“Trap” has no shape";
        QTest::newRow("round-shapes") << "hit" << "";
        QTest::newRow("moved/moved") << "hit" << "";
    }

    void theEnginesAnswerIsGiven() {
        QFETCH(QString, findings);
        QFETCH(QString, warning);
        const QString file = QString("engine_faults/%1.tscn").arg(QTest::currentDataTag());
        const Run run = testing::hitscope({"scan", file, "--json"});
        QCOMPARE(findingsIn(run.json()), findings);
        QVERIFY2(warning.isEmpty() ? run.err.isEmpty() : run.err.contains(warning), qPrintable(run.err));
        QCOMPARE(testing::hitscope({"check", file}).status, findings.isEmpty()  ? 2
                                                            : findings == "hit" ? 0
                                                                                : 1);
    }

    void mapsAndActionsFollowTheirEditors() {
        QCOMPARE(shell("hitscope scan engine_faults/oblique.tmx --json").json()["rows"], 1);
        QVERIFY(shell("hitscope boxes engine_faults/odd-hexagons.tmx").out.contains("min=240,0"));
        QVERIFY(
            shell("hitscope scan engine_faults/hold-in-the-middle.air").out.contains("startup 2, active 3"));
    }

    void formatsThatAreNotReadAreNamed_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("Level.unity")
            << "Unity" << QByteArray("%YAML 1.1\r\n%TAG !u! tag:unity3d.com,2011:\r\n--- !u!61 &1\r\n");
        QTest::newRow("world.ldtk")
            << "LDtk" << QByteArray("{\n\t\"__header__\": {\n\t\t\"fileType\": \"LDtk Project JSON\"}}");
        QTest::newRow("marked.ldtk") << "LDtk"
                                     << QByteArray("\xEF\xBB\xBF{\"__header__\": {\"app\": \"LDtk\"}}");
        QTest::newRow("hero.aseprite") << "Aseprite" << QByteArray::fromHex("0a020000e0a5010010001000");
        QTest::newRow("hero.json") << "Aseprite"
                                   << QByteArray(R"({ "frames": [{"frame": {}, "spriteSourceSize": {}}]})");
    }

    void formatsThatAreNotReadAreNamed() {
        QFETCH(QString, tool);
        QFETCH(QByteArray, content);
        const QString name = QTest::currentDataTag();
        store(name, content);
        for (const QString command : {"scan ", "check ", "render -o a.svg "}) {
            const Run run = shell("hitscope " + command + name);
            QVERIFY2(run.status > 1 && run.err.contains(name + ": this file is in " + tool + "'s format") &&
                         run.err.contains("frame,name,x,y,w,h"),
                     qPrintable(run.err));
        }
    }

    void aClipMeetsASecondScene() {
        const QJsonObject found =
            shell("hitscope scan knight.tscn --animation thrust --versus slime.tscn --at 48,0 --json").json();
        QCOMPARE(found["animations"].toArray(), QJsonArray{"thrust"});
        QCOMPARE(found["active"], 7);
        QCOMPARE(found["hits"][0]["first"], 7);
        QCOMPARE(found["ignored"][0]["why"], "Sword's shape is disabled");
        QCOMPARE(shell("hitscope check knight.tscn --animation thrust --versus slime.tscn --at 48,0").status,
                 0);
        QCOMPARE(
            shell("hitscope check knight.tscn --animation thrust --versus slime.tscn --at 48,0 --frame 6")
                .status,
            1);
        QCOMPARE(shell("cp slime.tscn a:b.tscn && hitscope scan knight.tscn --versus a:b.tscn:hop --json")
                     .json()["frames"],
                 6);
        QVERIFY(shell("hitscope scan knight.tscn").out.contains("the scene as saved"));
        QCOMPARE(shell("hitscope scan solid.tscn --space 2d --json").json()["rule"], "godot-physics2d");
    }

    void wrongFlagsAreNamed() {
        for (const char* flags : {"--at 1,2", "--versus slime.tscn --at 1", "--versus slime.tscn --at 1,x",
                                  "--space 4d", "--versus slime.tscn --at 1,2 --distance 3"}) {
            const Run run = shell(QString("hitscope scan knight.tscn ") + flags);
            QVERIFY2(run.status == 2 && run.err.startsWith("hitscope: --"), qPrintable(run.err));
        }
    }

    void aFigureShowsTheFramesArtUnlessItIsHidden() {
        const QString render = "hitscope render knight.tscn --animation thrust --layout view ";
        QCOMPARE(shell(render + "--frame 5 -o 5.png && " + render + "--frame 6 -o 6.png && " + render +
                       "--frame 6 --hide images -o bare.png")
                     .status,
                 0);
        QVERIFY(pixelsOf("5.png", pureMagenta) > 5000 && pixelsOf("5.png", pureYellow) == 0);
        QVERIFY(pixelsOf("6.png", pureYellow) > 5000 && pixelsOf("6.png", pureMagenta) == 0);
        QCOMPARE(pixelsOf("bare.png", pureYellow), 0);
        QCOMPARE(shell(render + "--frame 6 -o a.svg && rsvg-convert a.svg -o svg.png && " + render +
                       "--frame 6 -o a.pdf && pdftoppm -png -singlefile a.pdf pdf")
                     .status,
                 0);
        QVERIFY(std::abs(pixelsOf("svg.png", pureYellow) - pixelsOf("6.png", pureYellow)) <
                pixelsOf("6.png", pureYellow) / 10);
        QVERIFY(pixelsOf("pdf.png", pureYellow) > 5000);
    }

    void changedArtMakesAFigureStale() {
        QCOMPARE(shell("hitscope render knight.tscn -o a.svg && hitscope render knight.tscn -o a.svg --check")
                     .status,
                 0);
        storeSheet("parts/sheet.png", pureYellow, pureYellow);
        const Run run = shell("hitscope render knight.tscn -o a.svg --check");
        QVERIFY2(run.status == 1 && run.err.contains("the images have changed"), qPrintable(run.err));
    }

    void webpAndSvgAreDrawnAndOtherFilesAreNotes() {
        storeSheet("sheet.webp", pureMagenta, pureYellow);
        store("sheet.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='32' height='16'><rect width='32' "
                           "height='16' fill='#f0f'/><text y='9'>hi</text></svg>");
        store("huge.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='6001' height='6000'/>");
        store("cut.png", contentOf("parts/sheet.png").chopped(24));
        store("words.png", "no image");
        const auto render = [](const QByteArray& image) {
            store("other.tscn", contentOf("knight.tscn").replace("parts/sheet.png", image));
            return shell("hitscope render other.tscn --layout view -o out.png");
        };
        for (const char* image : {"sheet.webp", "sheet.svg"}) {
            QCOMPARE(render(image).err, "");
            QVERIFY(pixelsOf("out.png", pureMagenta) > 5000);
        }
        for (const auto& [image, cause] :
             {std::pair("huge.svg", "its 6001×6000 pixels are past the limit"),
              std::pair("cut.png", "it is damaged"), std::pair("words.png", "it is no image")}) {
            const Run run = render(image);
            QVERIFY2(run.status == 0 && run.err.contains(QString(image) + " is not drawn: " + cause),
                     qPrintable(run.err));
        }
    }
};

HITSCOPE_TEST(EngineCommandsTest, QCoreApplication)
#include "engine_commands_test.moc"
