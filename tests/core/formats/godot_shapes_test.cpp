#include "core/scene/scan.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

// What only Godot 4 has. Its numbers follow from the engine's source, since it is not run.
class GodotShapesTest : public QObject {
    Q_OBJECT

    EngineCases m_cases{"godot"};

    /// The centre of the square tile in cell −1, −2, under these settings of the tile set.
    QString centerUnder(const QByteArray& settings) const {
        const BoxFile file =
            m_cases.load(m_cases.changed("level.tscn", "sources/0", settings + "\nsources/0"));
        return shapeOf(file, "Ground -1,-2").section(u' ', 0, 0);
    }

private Q_SLOTS:
    void everyFlatKindIsTaken() {
        const BoxFile file = m_cases.load("kinds.tscn");
        QCOMPARE(shapeOf(file, "Capsule"), "capsule from=0,-5 to=0,5 radius=10");
        QCOMPARE(shapeOf(file, "Wide"), "circle center=0,0 radius=20");
        QCOMPARE(shapeOf(file, "Short"), "circle center=0,0 radius=5");
        QCOMPARE(shapeOf(file, "Even"), "circle center=0,0 radius=20");
        QCOMPARE(shapeOf(file, "Ray"), "segment from=0,0 to=0,20");
        QCOMPARE(shapeOf(file, "Walls"), "chain 0,0 4,0 4,3");
        QCOMPARE(shapeOf(file, "Walls #2"), "segment from=9,9 to=9,12");
        QCOMPARE(shapeOf(file, "Hollow"), "chain 0,0 4,0 0,3 0,0");
        QCOMPARE(shapeOf(file, "Far"), "center=902,1.5 size=4,3");
        QCOMPARE(shapeOf(file, "Look"), "segment from=0,0 to=0,50");
        QCOMPARE(shapeOf(file, "Sweep"), "capsule from=0,0 to=30,0 radius=10");
        QCOMPARE(skippedOf(file), QStringList());
    }

    void whatHitscopeLacksGetsAMarkedStandIn() {
        const BoxFile flat = m_cases.load("kinds.tscn");
        QCOMPARE(boxesOf(flat).filter("approximate"),
                 QStringList({"Oval -20..20 -10..10 approximate", "Dent 0..4 0..4 approximate",
                              "Knot 0..4 0..4 approximate"}));
        QCOMPARE(shapeOf(flat, "Dent"), "polygon 0,0 4,0 0,4");
        QCOMPARE(shapeOf(flat, "Oval").count(u' '), 32);

        const BoxFile solid = m_cases.load("kinds3d.tscn");
        QCOMPARE(shapeOf(solid, "Capsule"), "capsule from=0,-0.5,0 to=0,0.5,0 radius=0.5");
        QCOMPARE(shapeOf(solid, "Sphere"), "sphere center=0,0,0 radius=0.5");
        QCOMPARE(
            boxesOf(solid).filter("approximate").replaceInStrings(" approximate", ""),
            QStringList({"Can -0.5..0.5 -1..1 -0.5..0.5", "Pole -0.5..0.5 -5.5..5.5 -0.5..0.5",
                         "Hull 0..2 0..3 0..4", "Hills -1..1 -1..2 -0.5..0.5", "Prism 0..4 0..3 -0.5..0.5",
                         "Solid -1..1 -2..2 -3..3", "Grid -2..0 0..2 2..4"}));
        QCOMPARE(skippedOf(solid), QStringList{"1 SoftBody3D: Cloth"});
    }

    void nodesThatTheEnginePlacesItsOwnWay() {
        m_cases.write("placed.tscn", R"scene([gd_scene format=3]
[sub_resource type="BoxShape3D" id="1"]
[node name="Root" type="Area3D"]
position = Vector3(200, 0, 0)
[node name="Top" type="CollisionShape3D" parent="."]
top_level = true
position = Vector3(0, 100, 0)
shape = SubResource("1")
[node name="Arm" type="SpringArm3D" parent="."]
[node name="Ray" type="RayCast3D" parent="Arm"]
)scene");
        QCOMPARE(boxesOf(m_cases.load("placed.tscn")),
                 QStringList(
                     {"Top 199.5..200.5 99.5..100.5 -0.5..0.5", "Arm/Ray 200..200 -1..0 0..0 approximate"}));
    }

    void aWorldBoundaryReachesPastEverything() {
        QVERIFY(boxesOf(m_cases.load("kinds.tscn")).contains("Floor -998..998 50..1048"));
        QVERIFY(boxesOf(m_cases.load("kinds3d.tscn")).contains("Floor -10..10 -10..0 -10..10"));
        const BoxFile bout = m_cases.load(
            "kinds.tscn", {.versus = Opponent{m_cases.path("slime.tscn"), {}, {{-5000, 3000, 0}}}});
        const ScanResult result = scan(bout.recording, {});
        QCOMPARE(result.ignored.size() + result.hits.size(), 1U);
    }

    void tilesAreTransposedAndThenFlippedAboutTheirCentres() {
        const BoxFile file = m_cases.load("level.tscn");
        QCOMPARE(
            boxesOf(file),
            QStringList({"Ground/5,5/Hurtbox/CollisionShape2D 80..96 80..96", "Ground -1,-2 -16..0 -32..-16",
                         "Ground 0,-2 0..16 -32..-16", "Ground 0,0 9..15 10..13", "Ground 1,0 17..23 10..13",
                         "Ground 2,0 41..47 3..6", "Ground 3,0 49..55 3..6", "Ground 4,0 74..77 9..15",
                         "Ground 5,0 83..86 9..15", "Ground 6,0 106..109 1..7", "Ground 7,0 115..118 1..7",
                         "Ground 3,3 57..63 58..61", "Old -1,2 -15.9..0.1 -32..-16",
                         "Old/Top -1,2 -15.9..0.1 -32..-16"}));
        QCOMPARE(shapeOf(file, "Ground -1,-2"), "center=-8,-24 size=16,16");
        QCOMPARE(colliderOf(file, "Ground 3,3").filtering.layer, 8U);
        QCOMPARE(colliderOf(file, "Ground 3,3").filtering.mask, 0U);
    }

    void tilesAreNotPairedWithTiles() {
        const ScanResult result = scan(m_cases.load("level.tscn").recording, {});
        QCOMPARE(result.hits.size() + result.ignored.size(), 0U);
        const BoxFile bout =
            m_cases.load("level.tscn", {.versus = Opponent{m_cases.path("knight.tscn"), {}, {{10, -40, 0}}}});
        QCOMPARE(scan(bout.recording, {}).hits.size(), 1U);
    }

    void cellsFollowTheTileShapeAndLayout() {
        QCOMPARE(centerUnder("tile_size = Vector2i(32, 16)"), "center=-16,-24");
        QCOMPARE(centerUnder("tile_shape = 1"), "center=-8,-8");
        QCOMPARE(centerUnder("tile_shape = 1\ntile_layout = 1"), "center=0,-8");
        QCOMPARE(centerUnder("tile_shape = 2\ntile_layout = 2"), "center=-24,-24");
        QCOMPARE(centerUnder("tile_shape = 2\ntile_layout = 3"), "center=0,-72");
        QCOMPARE(centerUnder("tile_shape = 1\ntile_layout = 4"), "center=-16,0");
        QCOMPARE(centerUnder("tile_shape = 1\ntile_layout = 5"), "center=16,-16");
        QCOMPARE(centerUnder("tile_shape = 3\ntile_offset_axis = 1"), "center=-4,-16");
        QCOMPARE(centerUnder("tile_shape = 2\ntile_offset_axis = 1\ntile_layout = 2"), "center=-56,-8");
        QCOMPARE(centerUnder("tile_shape = 2\ntile_offset_axis = 1\ntile_layout = 3"), "center=-8,-32");
        QCOMPARE(centerUnder("tile_shape = 2\ntile_offset_axis = 1\ntile_layout = 4"), "center=-40,0");
        QCOMPARE(centerUnder("tile_shape = 2\ntile_offset_axis = 1\ntile_layout = 5"), "center=24,-16");
    }

    void aLayerThatIsSwitchedOffHasNoColliders() {
        QCOMPARE(boxesOf(m_cases.load(m_cases.changed("level.tscn", "tile_map_data",
                                                      "collision_enabled = false\ntile_map_data")))
                     .size(),
                 3);
        QCOMPARE(boxesOf(m_cases.load(m_cases.changed("level.tscn", "tile_map_data",
                                                      "enabled = false\ntile_map_data")))
                     .size(),
                 2);
    }

    void damagedTilesAreRefused() {
        QVERIFY(m_cases.refusal(m_cases.changed("level.tscn", "(\"AAAA", "(\"AA!A"))
                    .startsWith("changed.tscn:29: tile_map_data: expected base64"));
        QVERIFY(m_cases.refusal(m_cases.changed("level.tscn", "(\"AAAA", "(\"AQAA"))
                    .contains("expected the version 0"));
        QVERIFY(m_cases.refusal(m_cases.changed("level.tscn", "Int32Array(", "Int32Array(1, "))
                    .contains("expected 12 bytes for each cell"));
        m_cases.write("nested.tscn",
                      contentOf(m_cases.path("level.tscn")).replace("slime.tscn", "nested.tscn"));
        QVERIFY(m_cases.refusal("nested.tscn").contains("deeper than the limit of 64"));
    }

    void eitherSpaceCanBeChosen() {
        const BoxFile flat = m_cases.load("solid.tscn", {.space = Space::Flat});
        QCOMPARE(boxesOf(flat).size(), 1);
        QVERIFY(flat.hasBothSpaces && flat.warnings.empty() && flat.recording.up == Up::MinusY);
        QCOMPARE(flat.skipped.front().kind, "3D collider");
        QVERIFY(!m_cases.load("kinds.tscn").hasBothSpaces);
    }
};

HITSCOPE_TEST(GodotShapesTest, QCoreApplication)
#include "godot_shapes_test.moc"
