#include "tests/support/imports.h"
#include "tests/support/suite.h"

#include <QTest>

#include <sys/stat.h>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// Stands in for the decoder. The file holds only its width and height.
Result<Shared<Image>> imageOfStatedSize(const QString& path, qint64 mostPixels) {
    const QByteArrayList sides = contentOf(path).split(' ');
    if (sides[0].toLongLong() * sides[1].toLongLong() > mostPixels) {
        return Problem{"too large"};
    }
    return Shared(Image{sides[0].toInt(), sides[1].toInt(), {0}});
}

/// Each sprite as "REGION at CORNER along EDGE EDGE", from back to front.
QStringList spritesOf(const BoxFile& file, std::size_t frame = 0) {
    const auto pair = [](const Vector& point) {
        return QString("%1,%2").arg(point[Axis::X] + 0.0).arg(point[Axis::Y] + 0.0);
    };
    QStringList texts;
    for (const Shared<ArtLayer>& layer : file.recording.art[frame]->layers) {
        for (const ArtLayer::Copy& copy : layer->copies.items()) {
            const Sprite& sprite = layer->sprites[copy.sprite];
            const auto [x, y, width, height] = sprite.region;
            texts << QString("%1+%2 at %3 along %4 %5")
                         .arg(pair({{x, y, 0}}), pair({{width, height, 0}}), pair(sprite.corner + copy.place),
                              pair(sprite.across), pair(sprite.down));
        }
    }
    return texts;
}

} // namespace

class ArtTest : public QObject {
    Q_OBJECT

    EngineCases m_godot{"godot"};
    EngineCases m_tiled{"tiled"};
    const LoadOptions m_withArt{.readImage = imageOfStatedSize};

    BoxFile knightWith(const QByteArray& properties) const {
        return m_godot.load(m_godot.changed("knight.tscn", "hframes = 2", "hframes = 2\n" + properties),
                            m_withArt);
    }

private Q_SLOTS:
    void init() {
        m_godot.write("parts/sheet.png", "32 16");
        m_tiled.write("parts/blocks.png", "32 32");
        m_tiled.write("parts/post.png", "12 30");
    }

    void aSpriteShowsTheClipsFrame() {
        const BoxFile file = m_godot.load("knight.tscn", {.clip = "thrust", .readImage = imageOfStatedSize});
        QCOMPARE(spritesOf(file, 5), QStringList{"0,0+16,16 at -8,-8 along 16,0 0,16"});
        QCOMPARE(spritesOf(file, 6), QStringList{"16,0+16,16 at -8,-8 along 16,0 0,16"});
        QVERIFY(file.sources.contains(m_godot.path("parts/sheet.png")));
    }

    void aFlipMirrorsThePictureAndNoHitbox() {
        const BoxFile file = knightWith("flip_h = true\noffset = Vector2(3, 0)");
        QCOMPARE(spritesOf(file), QStringList{"0,0+16,16 at 11,-8 along -16,0 0,16"});
        QCOMPARE(boxesOf(file), boxesOf(m_godot.load("knight.tscn")));
    }

    void regionsAtlasesAndVisibilityCount() {
        QCOMPARE(spritesOf(knightWith(
                     "centered = false\nregion_enabled = true\nregion_rect = Rect2(4, 2, 12, 8)\nframe = 1")),
                 QStringList{"10,2+6,8 at 0,0 along 6,0 0,8"});
        QCOMPARE(spritesOf(knightWith("region_enabled = true\nregion_rect = Rect2(0, 0, 80, 16)")),
                 QStringList({"0,0+32,16 at -20,-8 along 32,0 0,16", "0,0+8,16 at 12,-8 along 8,0 0,16"}));
        QCOMPARE(spritesOf(knightWith("visible = false")), QStringList());
        QCOMPARE(knightWith("modulate = Color(1, 0, 0, 0.6)").recording.art[0]->layers[0]->sprites[0].tint,
                 0x99ff0000);
        QCOMPARE(spritesOf(m_godot.load("slime.tscn", m_withArt)),
                 QStringList{"16,0+16,16 at -8,-8 along 16,0 0,16"});
    }

    void zIndexOrdersTheLayers() {
        const QByteArray second =
            "\n[node name=\"Second\" type=\"Sprite2D\" parent=\".\"]\ntexture = ExtResource(\"sheet\")\n";
        QVERIFY(spritesOf(knightWith(second)).last().startsWith("0,0+32,16"));
        QVERIFY(spritesOf(knightWith(second + "z_index = -1")).first().startsWith("0,0+32,16"));
    }

    void tilesTurnWithTheirShapes() {
        const QStringList sprites = spritesOf(m_godot.load("level.tscn", m_withArt));
        QCOMPARE(sprites.size(), 14);
        QCOMPARE(sprites[0], "16,0+16,16 at -16,-32 along 16,0 0,16");
        QCOMPARE(sprites[3], "0,0+16,16 at 32,0 along -16,0 0,16");
        QCOMPARE(sprites[7], "0,0+16,16 at 96,0 along 0,16 -16,0");
        QCOMPARE(sprites[10], "0,0+16,16 at 64,48 along -16,0 0,16");
    }

    void aTiledMapHasItsTilesObjectsAndImageLayers() {
        const QStringList tiles = spritesOf(m_tiled.load("tiles_csv.tmx", m_withArt));
        QCOMPARE(tiles[0], "0,0+16,16 at 0.2,0 along 16,0 0,16");
        QCOMPARE(tiles[1], "0,0+16,16 at 32.2,0 along -16,0 0,16");
        const QString layered =
            m_tiled.changed("objects.tmx", "</map>",
                            "<imagelayer offsetx='3'><image source='parts/post.png'/></imagelayer></map>");
        const QStringList objects = spritesOf(m_tiled.load(layered, m_withArt));
        QCOMPARE(objects.first(), "0,16+16,16 at 42,50 along -32,0 0,-8");
        QCOMPARE(objects.last(), "0,0+12,30 at 3,0 along 12,0 0,30");
        QCOMPARE(spritesOf(m_tiled.load(m_tiled.changed("objects.tmx", "name=\"things\"", "visible='0'"),
                                        m_withArt)),
                 QStringList());
    }

    void anImageThatCannotBeHadIsANote() {
        for (const auto& [size, sprites] : {std::pair("6000 6000", 1), std::pair("6000 6001", 0)}) {
            m_godot.write("parts/sheet.png", size);
            const BoxFile file = m_godot.load("knight.tscn", m_withArt);
            QCOMPARE(spritesOf(file).size(), sprites);
            QCOMPARE(m_godot.warnings(file)
                         .filter("knight.tscn:3: parts/sheet.png is not drawn: too large")
                         .size(),
                     1 - sprites);
        }
        QVERIFY(QFile::remove(m_godot.path("parts/sheet.png")));
        const BoxFile file = m_godot.load("knight.tscn", m_withArt);
        QCOMPARE(m_godot.warnings(file),
                 QStringList{"knight.tscn:3: parts/sheet.png is missing, so it is not drawn"});
        QCOMPARE(boxesOf(file).size(), 2);
    }

    void aPipeOrACycleIsRefused() {
        QCOMPARE(mkfifo(qPrintable(m_godot.path("pipe.png")), 0600), 0);
        QCOMPARE(m_godot.refusal(m_godot.changed("knight.tscn", "parts/sheet", "pipe"), m_withArt),
                 "changed.tscn:3: pipe.png is not a regular file");
        QVERIFY(m_godot
                    .refusal(m_godot.changed("slime.tscn", "atlas = ExtResource(\"sheet\")",
                                             "atlas = SubResource(\"right\")"),
                             m_withArt)
                    .contains("deeper than the limit"));
    }
};

HITSCOPE_TEST(ArtTest, QCoreApplication)
#include "art_test.moc"
