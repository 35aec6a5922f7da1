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
        QCOMPARE(boxesOf(file), QStringList({"épée 0.3..1.3 5..7", "#2 0..0 0..0", "twin #3 8..10 10..14",
                                             "twin #4 10..12 6..10", "#5 10..42 42..50", "#6 10..26 50..66",
                                             "#7 99..103 93..103", "door 94..118 79..109", "#9 -7..0 1..6"}));
        QCOMPARE(skippedOf(file),
                 QStringList({"2 collision shape of a tile object: #7; door",
                              "1 object of a missing template: #10", "1 ellipse: #11", "1 capsule: #12",
                              "1 point: #13", "1 polygon: #14", "1 polyline: #15", "1 text: #16"}));
        QCOMPARE(m_cases.warnings(file),
                 QStringList{"objects.tmx:22: parts/absent.tx is missing, so its objects are left out"});
        QCOMPARE(file.sources.size(), 6);
        QVERIFY(file.sources.contains(m_cases.path("parts/absent.tx")));
        QCOMPARE(groupOf(file, 0), "walls");
        QCOMPARE(file.recording.setup.rule, &exactRule());
        QCOMPARE(file.recording.up, Up::MinusY);
    }

    void aTurnedRectangleIsEnclosed() {
        QVERIFY(encloses(m_cases.load(m_cases.changed("objects.tmx", "-270", "30")).recording.rows[2], 4.4641,
                         3.73205));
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
                                  "ground 3,1 52.2..54.2 -4..1", "ground 4,1 67.2..72.2 15..17"}));
            QCOMPARE(skippedOf(file), QStringList{"1 ellipse: ground 1,1 #2"});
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
        QCOMPARE(boxesOf(file), QStringList({"ground #1 -1,-1 -5..-1 -13.5..-5.5",
                                             "ground #2 16,0 257..261 2.5..10.5", "#1 0.1..3.1 4..6"}));
        QCOMPARE(skippedOf(file), QStringList{"1 ellipse: #2"});
    }

    void isometricMapsKeepTheirGridsCoordinates() {
        const BoxFile file = m_cases.load("isometric.tmx");
        QCOMPARE(boxesOf(file), QStringList({"floor 0,1 2..8 16..32", "floor 1,1 16..32 18..24",
                                             "floor 2,1 24..56 8..40 approximate", "#1 17..25 15..19",
                                             "#2 77..125 59..99 approximate"}));
        QCOMPARE(m_cases.warnings(file).filter("stand upright").size(), 1);
    }

    void staggeredAndHexagonalCellsAreShifted() {
        QCOMPARE(boxesWith("tiles_csv.tmx", "orthogonal\"", "staggered\"")[5],
                 "ground 1,1 #1 24.3..26.3 8..10");
        const QStringList hexagons =
            boxesWith("tiles_csv.tmx", "orthogonal\"",
                      "hexagonal\" hexsidelength='8' staggeraxis='x' staggerindex='even'");
        QCOMPARE(hexagons[2], "ground 2,0 25.2..29.2 14..22");
        QVERIFY(hexagons[3].endsWith("approximate"));
    }

    void tilesetsAndTemplatesLoadAlone() {
        const BoxFile file = m_cases.load("parts/blocks.tsx");
        QCOMPARE(boxesOf(file), QStringList({"tile 0 #1 1..5 2..10", "tile 1 #1 0.1..2.1 0..2"}));
        QCOMPARE(groupOf(file, 0) + ' ' + groupOf(file, 1), "ledge step");
        QCOMPARE(scan(file.recording, {}).hits.size(), 0U);
        QCOMPARE(boxesOf(m_cases.load("parts/props.tsj")), QStringList{"tile 5 #1 1..3 0..5"});
        QCOMPARE(boxesOf(m_cases.load("parts/door.tx")), QStringList{"door -3..9 -21..9"});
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
            refusalWith("tiles_csv.tmx", "orthogonal", "oblique").startsWith("changed.tmx:1: orientation"));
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
