#include "core/formats/importers/importers.h"
#include "core/scene/scan.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"

#include <QTest>

#include <sys/stat.h>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// A map that declares `side` × `side` tiles, and packs `count` that have two collision shapes each.
QByteArray packedMap(int side, int count) {
    const QByteArray tiles = qCompress(QByteArray("\2\0\0\0", 4).repeated(count), 1).mid(4).toBase64();
    return QString("<map><tileset firstgid='1' source='parts/blocks.tsx'/>\n<layer width='%1' height='%1'>"
                   "<data encoding='base64' compression='zlib'>%2</data></layer></map>")
        .arg(side)
        .arg(tiles)
        .toUtf8();
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

    EngineCases m_cases{"tiled"};

    QStringList boxesWith(const char* name, const char* from, const char* to) const {
        return boxesOf(m_cases.load(m_cases.changed(name, from, to)));
    }

    QString refusalWith(const char* name, const char* from, const QByteArray& to) const {
        return m_cases.refusal(m_cases.changed(name, from, to));
    }

private Q_SLOTS:
    void objectsComeOutInTheFilesOwnNumbers() {
        const BoxFile file = m_cases.load("objects.tmx");
        QCOMPARE(boxesOf(file),
                 QStringList(
                     {"épée 0.3..1.3 5..7", "#2 0..0 0..0", "twin #3 8..10 10..14", "twin #4 10..12 6..10",
                      "#5 10..42 42..50", "#6 10..26 50..66", "#7 99..103 93..103",
                      "#7 shape 1 99.33333333333333..99.9999999999999966 93..94.6666666666666667",
                      "door 94..118 79..109", "door shape 1 96..100 79..84", "#9 -7..0 1..6", "#11 0..4 0..4",
                      "#12 0..4 0..4", "#13 0..0 0..0", "#14 0..1 0..1", "#15 0..1 0..1"}));
        QCOMPARE(colliderOf(file, "door shape 1").body, colliderOf(file, "door").body);
        QCOMPARE(skippedOf(file), QStringList({"1 object of a missing template: #10", "1 text: #16"}));
        QCOMPARE(m_cases.warnings(file),
                 QStringList{"objects.tmx:22: parts/absent.tx is missing, so its objects are left out"});
        QCOMPARE(file.sources.size(), 6);
        QVERIFY(file.sources.contains(m_cases.path("parts/absent.tx")));
        QCOMPARE(groupOf(file, 0), "walls");
        QCOMPARE(file.recording.setup.rule, &exactRule());
        QCOMPARE(file.recording.up, Up::MinusY);
    }

    void everyKindOfObjectKeepsItsShape() {
        const auto shapeWith = [&](const QByteArray& object) {
            m_cases.write("one.tmx", "<map><objectgroup><object name='it' x='10' y='20' " + object +
                                         "</object></objectgroup></map>");
            const BoxFile file = m_cases.load("one.tmx");
            return shapeOf(file, "it") + (file.recording.rows[0].marks.approximate ? " approximate" : "");
        };
        QCOMPARE(shapeWith("width='4' height='4'><ellipse/>"), "circle center=12,22 radius=2");
        QCOMPARE(shapeWith("width='10' height='4'><capsule/>"), "capsule from=12,22 to=18,22 radius=2");
        QCOMPARE(shapeWith("width='10' height='4' rotation='90'><capsule/>"),
                 "capsule from=8,22 to=8,28 radius=2");
        QCOMPARE(shapeWith("><point/>"), "point 10,20");
        QCOMPARE(shapeWith("rotation='180'><polygon points='0,0 4,0 1,1 0,0.1'/>"),
                 "polygon 10,20 6,20 9,19 10,19.9");
        QCOMPARE(shapeWith("><polyline points='0,0 4,0 4,-3'/>"), "chain 10,20 14,20 14,17");
        QCOMPARE(shapeWith("width='4' height='2' rotation='30'>"),
                 "center=11.232050807568877,21.866025403784437 size=4,2 rotation=30");
        const QString oval = shapeWith("width='8' height='4'><ellipse/>");
        QVERIFY2(oval.startsWith("polygon 18,22 ") && oval.endsWith(" approximate"), qPrintable(oval));

        m_cases.write("one.tmj", R"({"type": "map", "layers": [{"type": "objectgroup", "objects": [
            {"name": "it", "x": 1, "y": 0, "polygon": [{"x": 0, "y": 0}, {"y": 0, "x": 4}, {"x": 0, "y": 3}]}]}]})");
        QCOMPARE(shapeOf(m_cases.load("one.tmj"), "it"), "polygon 1,0 5,0 1,3");
        QVERIFY(refusalWith("objects.tmx", "0,0 1,1 1,0", "0,0 1;1")
                    .startsWith("changed.tmx:26: points of this polygon"));
    }

    void oneLayersTilesAreNotPaired() {
        m_cases.write("wall.tmx", "<map tilewidth='8' tileheight='8'><tileset firstgid='1' tilewidth='8' "
                                  "tileheight='8'><tile id='0'><objectgroup>"
                                  "<object width='8' height='8'/></objectgroup></tile></tileset><layer "
                                  "name='wall' width='3' height='1'>"
                                  "<data encoding='csv'>1,1,1</data></layer><objectgroup><object name='key' "
                                  "x='20' width='1' height='1'/></objectgroup></map>");
        const BoxFile file = m_cases.load("wall.tmx");
        const ScanResult result = scan(file.recording, {});
        QCOMPARE(result.hits.size() + result.ignored.size(), 1U);
        QCOMPARE(file.pair, (PerRole<std::string>{{"key", "wall 2,0"}}));
    }

    void obliqueMapsKeepTheirGridsCoordinates() {
        // A tile stands upright on screen, so in the grid's coordinates it leans the other way.
        const BoxFile file =
            m_cases.load(m_cases.changed("tiles_csv.tmx", "orthogonal\"", "oblique\" skewx='8'"));
        QCOMPARE(shapeOf(file, "ground 0,0"), "center=8.2,6 size=4,8 matrix=1,0,-0.5,1");
        QVERIFY(refusalWith("tiles_csv.tmx", "orthogonal\"", "oblique\" skewx='16' skewy='16'")
                    .contains("flatten the grid"));
    }

    void aMissingTilesetLeavesTheRest() {
        const BoxFile file = m_cases.load(m_cases.changed("objects.tmx", "blocks.tsx", "absent.tsx"));
        QVERIFY(boxesOf(file).contains("#5 10..42 42..50"));
        QVERIFY(skippedOf(file).contains("1 tile of unknown size: #6"));
        QVERIFY(m_cases.warnings(file).first().startsWith("changed.tmx:4: parts/absent.tsx is missing"));
    }

    void tilesArePlacedWithTheirFlipsInEveryEncoding() {
        for (const char* encoding : {"csv", "xml", "base64", "zlib", "gzip", "zstd"}) {
            const BoxFile file = m_cases.load(QString("tiles_%1.tmx").arg(encoding));
            QCOMPARE(boxesOf(file),
                     QStringList({"ground 0,0 1.2..5.2 2..10", "ground 1,0 27.2..31.2 2..10",
                                  "ground 2,0 33.2..37.2 6..14", "ground 3,0 50.2..58.2 1..5",
                                  "ground 4,0 70.2..78.2 1..5", "ground 1,1 #1 16.3..18.3 16..18",
                                  "ground 1,1 #2 16.2..19.2 16..19", "ground 3,1 52.2..54.2 -4..1",
                                  "ground 4,1 67.2..72.2 15..17"}));
            QCOMPARE(skippedOf(file), QStringList());
        }
    }

    void tilesCanFitTheirCells() {
        const EngineCases cases("tiled");
        const auto fitted = [&](const QByteArray& settings) {
            cases.write(
                "parts/blocks.tsx",
                contentOf(m_cases.path("parts/blocks.tsx")).replace("columns", settings + " columns"));
            return boxesOf(cases.load(cases.changed("tiles_csv.tmx", "tilewidth=\"16\"", "tilewidth=\"32\"")))
                .first();
        };
        QCOMPARE(fitted("tilerendersize='grid'"), "ground 0,0 2.2..10.2 2..10");
        QCOMPARE(fitted("tilerendersize='grid' fillmode='preserve-aspect-fit'"),
                 "ground 0,0 9.2..13.2 2..10");
    }

    void jsonMapsHaveChunksToo() {
        const BoxFile file = m_cases.load("endless.json");
        QCOMPARE(boxesOf(file),
                 QStringList({"ground #1 -1,-1 -5..-1 -13.5..-5.5", "ground #2 16,0 257..261 2.5..10.5",
                              "#1 0.1..3.1 4..6", "#2 0..3 0..2 approximate"}));
    }

    void isometricMapsKeepTheirGridsCoordinates() {
        const BoxFile file = m_cases.load("isometric.tmx");
        QCOMPARE(boxesOf(file),
                 QStringList({"floor 0,1 2..8 16..32", "floor 1,1 16..32 18..24", "floor 2,1 24..56 8..40",
                              "#1 17..25 15..19", "#2 53..109 51..107"}));
    }

    void staggeredAndHexagonalCellsAreShifted() {
        QCOMPARE(boxesWith("tiles_csv.tmx", "orthogonal\"", "staggered\"")[5],
                 "ground 1,1 #1 24.3..26.3 8..10");
        const BoxFile hexagons = m_cases.load(
            m_cases.changed("tiles_csv.tmx", "orthogonal\"",
                            "hexagonal\" hexsidelength='8' staggeraxis='x' staggerindex='even'"));
        QCOMPARE(boxesOf(hexagons)[2], "ground 2,0 25.2..29.2 14..22");
        QVERIFY(shapeOf(hexagons, "ground 3,0").endsWith("size=4,8 rotation=60"));
    }

    void tilesetsAndTemplatesLoadAlone() {
        const BoxFile file = m_cases.load("parts/blocks.tsx");
        QCOMPARE(boxesOf(file),
                 QStringList({"tile 0 #1 1..5 2..10", "tile 1 #1 0.1..2.1 0..2", "tile 1 #2 0..3 0..3"}));
        QCOMPARE(groupOf(file, 0) + ' ' + groupOf(file, 1), "ledge step");
        QCOMPARE(scan(file.recording, {}).hits.size(), 0U);
        QCOMPARE(boxesOf(m_cases.load("parts/props.tsj")), QStringList{"tile 5 #1 1..3 0..5"});
        QCOMPARE(boxesOf(m_cases.load("parts/door.tx")),
                 QStringList({"door -3..9 -21..9", "door shape 1 -2..0 -21..-16"}));
    }

    void jsonIsToldByItsContent() {
        const auto isTiled = [&](const QByteArray& text) {
            m_cases.write("some.json", text);
            return isEngineFile(m_cases.path("some.json"));
        };
        QVERIFY(isTiled("{\"layers\": [{\"data\": [" + QByteArray("0,").repeated(100'000) +
                        "0]}], \"tiledversion\": \"1.11\"}"));
        QVERIFY(isTiled(contentOf(m_cases.path("endless.json")).left(100)));
        QVERIFY(!isTiled(contentOf(SOURCE_ROOT "/tests/cases/version1.hitscope")));
        QVERIFY(!isTiled("{\"hitscope\": 1, \"tiledversion\": \"1.11\"}"));
        QVERIFY(!isTiled("{\"name\": \"tiledversion\", \"type\": \"map\", \"from\": {\"tiledversion\": "
                         "1}}\n{\"tiledversion\": 1}"));
    }

    void lineEndsAndEncodingsChangeNothing() {
        const QByteArray clean = contentOf(m_cases.path("objects.tmx"));
        for (const QByteArray& text :
             asEditorsSaveIt(clean, "<!-- ") +
                 QByteArrayList{QString(clean).replace("UTF-8", "ISO-8859-1").toLatin1()}) {
            m_cases.write("saved.xml", text);
            QCOMPARE(boxesOf(m_cases.load("saved.xml")), boxesOf(m_cases.load("objects.tmx")));
        }
        m_cases.write("saved.json",
                      "\xEF\xBB\xBF" + contentOf(m_cases.path("endless.json")).replace("\n", "\r\n"));
        QCOMPARE(boxesOf(m_cases.load("saved.json")), boxesOf(m_cases.load("endless.json")));
    }

    void damageGetsItsLineAndCause() {
        QVERIFY(
            refusalWith("objects.tmx", "<point/>", "<point>").startsWith("changed.tmx:25: not valid XML"));
        QCOMPARE(refusalWith("objects.tmx", "-270", "1,5"),
                 "changed.tmx:15: rotation of this object: expected a number within ±10^15, not “1,5”");
        QCOMPARE(refusalWith("tiles_csv.tmx", ",3,", ",x,"), "changed.tmx:7: expected a tile's gid, not “x”");
        QCOMPARE(refusalWith("tiles_csv.tmx", ",3,", ","), "changed.tmx:5: expected 5 × 2 tiles, not 9");
        QVERIFY(refusalWith("tiles_zlib.tmx", "zlib", "zstd")
                    .startsWith("changed.tmx:5: the tiles cannot be unpacked"));
        QVERIFY(refusalWith("tiles_zstd.tmx", "zstd", "gzip")
                    .startsWith("changed.tmx:5: the tiles cannot be unpacked"));
        QVERIFY(
            refusalWith("endless.json", "0.1", "\"near\"").startsWith("changed.json:10: x of this object"));
        QVERIFY(refusalWith("endless.json", "0.1,", "0.1").startsWith("changed.json:10: not valid JSON"));
        QVERIFY(
            refusalWith("tiles_csv.tmx", "orthogonal", "radial").startsWith("changed.tmx:1: orientation"));
    }

    void limitsAreHeld() {
        m_cases.write("packed.tmx", packedMap(10, 1'000'000));
        QVERIFY(m_cases.refusal("packed.tmx")
                    .startsWith("packed.tmx:2: the tiles inflate past the limit of 400 bytes"));
        QVERIFY(refusalWith("tiles_zstd.tmx", "height=\"2\"", "height=\"1\"")
                    .contains("inflate past the limit of 20 bytes"));
        m_cases.write("packed.tmx", packedMap(1'000'000'000, 1));
        QVERIFY(m_cases.refusal("packed.tmx").contains("limit of 256 MiB"));
        m_cases.write("packed.tmx", packedMap(3200, 3200 * 3200));
        QVERIFY(m_cases.refusal("packed.tmx").contains("limit of 20 million rows"));
        QVERIFY(refusalWith("objects.tmx", "<point/>", QByteArray("<a>").repeated(100'000))
                    .contains("deeper than the limit of 64"));
        QVERIFY(refusalWith("endless.json", "0.1", QByteArray(100'000, '['))
                    .contains("deeper than the limit of 64"));
    }

    void cyclesAndPipesAreRefused() {
        m_cases.write("parts/self.tx", "<template><object template='self.tx'/></template>");
        QVERIFY(refusalWith("objects.tmx", "absent.tx", "self.tx").contains("cycle"));
        m_cases.write("parts/self.tsx", "<tileset source='self.tsx'/>");
        QVERIFY(refusalWith("objects.tmx", "blocks.tsx", "self.tsx").contains("cycle"));
        QCOMPARE(refusalWith("objects.tmx", "parts/blocks.tsx", "changed.tmx"),
                 "changed.tmx:4: changed.tmx is not a tileset");
        QCOMPARE(mkfifo(qPrintable(m_cases.path("parts/pipe.tsx")), 0600), 0);
        QCOMPARE(refusalWith("objects.tmx", "blocks.tsx", "pipe.tsx"),
                 "changed.tmx:4: parts/pipe.tsx is not a regular file");
    }

    void progressRisesUntilItIsStopped() {
        m_cases.write("packed.tmx", packedMap(100, 100 * 100));
        std::vector<double> shares;
        QVERIFY(!loadBoxFile(m_cases.path("packed.tmx"), {},
                             [&](double done) { return shares.emplace_back(done) < 0.5; }));
        QVERIFY(std::ranges::is_sorted(shares) && shares.back() >= 0.5 && shares.back() < 0.6);
    }
};

HITSCOPE_TEST(TiledTest, QCoreApplication)
#include "tiled_test.moc"
