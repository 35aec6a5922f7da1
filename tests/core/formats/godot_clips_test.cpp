#include "core/scene/scan.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

class GodotClipsTest : public QObject {
    Q_OBJECT

    EngineCases m_cases{"godot"};

    BoxFile thrust(const QByteArray& from, const QByteArray& to) const {
        return m_cases.load(m_cases.changed("knight.tscn", from, to), {.clip = "thrust"});
    }

    /// The knight with his arm's track replaced. Its keys are at frames 3 and 9.
    BoxFile withTrack(const QByteArray& path, const QByteArray& values,
                      const QByteArray& interpolation = "1") const {
        m_cases.write("tracked.tscn", contentOf(m_cases.path("knight.tscn"))
                                          .replace("Arm:position", path)
                                          .replace("Vector2(0, 0), Vector2(30, 0)", values)
                                          .replace("0/interp = 1", "0/interp = " + interpolation));
        return m_cases.load("tracked.tscn", {.clip = "thrust"});
    }

    static QString sword(const BoxFile& file, std::size_t frame) {
        return shapeOf(file, "Arm/Sword/Shape", frame);
    }

    BoxFile bout(const Vector& at, const std::optional<QString>& clip = {}) const {
        return m_cases.load("knight.tscn",
                            {.clip = "thrust", .versus = Opponent{m_cases.path("slime.tscn"), clip, at}});
    }

private Q_SLOTS:
    void aSceneOpensAsSaved() {
        const BoxFile file = m_cases.load("knight.tscn");
        QVERIFY(file.isAsSaved && !file.clips.playing() && !file.timing);
        QCOMPARE(file.clips.all.size(), 1U);
        QCOMPARE(boxesOf(file), QStringList({"Torso -6..6 -12..12", "Arm/Sword/Shape 0..20 -2..2 disabled"}));
        QCOMPARE(m_cases.refusal("knight.tscn", {.clip = "lunge"}),
                 "knight.tscn: there is no animation “lunge”; the scene has thrust");
    }

    void anAncestorCarriesTheSwordAndTheSwitchGivesTheTiming() {
        const BoxFile file = m_cases.load("knight.tscn", {.clip = "thrust"});
        QCOMPARE(file.recording.frames().size(), 13U);
        QCOMPARE(boxesOf(file, 2),
                 QStringList({"Arm/Sword/Shape 0..20 -2..2 disabled", "Torso -6..6 -12..12"}));
        QCOMPARE(boxesOf(file, 4).first(), "Arm/Sword/Shape 5..25 -2..2");
        QCOMPARE(boxesOf(file, 10).first(), "Arm/Sword/Shape 30..50 -2..2 disabled");
        QCOMPARE(QList({file.timing->startup, file.timing->active, file.timing->recovery}),
                 QList<std::int64_t>({3, 7, 3}));
        QCOMPARE(m_cases.warnings(file),
                 QStringList{"knight.tscn:12: these tracks of “thrust” are not followed: . (method)"});
    }

    void aHurtboxThatBlinksIsNoAttack() {
        m_cases.write("roll.tscn", contentOf(m_cases.path("knight.tscn"))
                                       .replace("[false, true]", "[true, false]")
                                       .replace("disabled = true", ""));
        QCOMPARE(m_cases.load("roll.tscn", {.clip = "thrust"}).timing->active, 0);
    }

    void monitoringCanBeTheSwitch() {
        m_cases.write("watch.tscn", contentOf(m_cases.path("knight.tscn"))
                                        .replace("/Shape:disabled", ":monitoring")
                                        .replace("[false, true]", "[true, false]")
                                        .replace("disabled = true", "")
                                        .replace("collision_mask", "monitoring = false\ncollision_mask"));
        const BoxFile file = m_cases.load("watch.tscn", {.clip = "thrust"});
        QCOMPARE(file.timing->active, 7);
        QVERIFY(!colliderOf(file, "Arm/Sword/Shape", 2).filtering.physics->monitoring &&
                colliderOf(file, "Arm/Sword/Shape", 3).filtering.physics->monitoring);
    }

    void godot4HasItsOwnWaysBetweenKeys() {
        // The first key reaches back to the start.
        QCOMPARE(sword(withTrack("Arm:position", "Vector2(7, 0), Vector2(30, 0)"), 0),
                 "center=17,0 size=20,4");
        // An angle takes the shorter way round, from 170° to −170° through 180°.
        QCOMPARE(sword(withTrack("Arm:rotation", "2.9670597, -2.9670597", "3"), 6), "center=-10,0 size=20,4");
        QCOMPARE(sword(withTrack("Arm:rotation", "2.9670597, -2.9670597"), 6), "center=10,0 size=20,4");
        // Integers are rounded, and a continuous switch changes half way.
        QCOMPARE(
            colliderOf(withTrack("Arm/Sword:collision_mask", "0, 10"), "Arm/Sword/Shape", 4).filtering.mask,
            2U);
        const BoxFile blended = withTrack("Arm/Sword:monitorable", "false, true");
        QVERIFY(!colliderOf(blended, "Arm/Sword/Shape", 5).filtering.physics->monitorable &&
                colliderOf(blended, "Arm/Sword/Shape", 7).filtering.physics->monitorable);
        QCOMPARE(sword(withTrack("Arm/Sword/Shape:shape:size:y", "4.0, 16.0"), 6), "center=10,0 size=20,10");
        QCOMPARE(sword(withTrack("Arm:position", "Vector2(0, 0), Vector2(30, 0)", "2"), 6),
                 "center=25,0 size=20,4");
    }

    void aTransformTrackTurnsASolidNodeOnTopOfItsMatrix() {
        m_cases.write("door.tscn", R"tscn([gd_scene format=3]
[sub_resource type="BoxShape3D" id="b"]
size = Vector3(2, 4, 6)
[sub_resource type="Animation" id="a"]
tracks/0/type = "rotation_3d"
tracks/0/path = NodePath(".")
tracks/0/keys = PackedFloat32Array(0, 1, 0, 0, 0, 1, 1, 1, 0, 1, 0, 0)
[sub_resource type="AnimationLibrary" id="l"]
_data = {"open": SubResource("a")}
[node name="Door" type="AnimatableBody3D"]
transform = Transform3D(0, -2, 0, 2, 0, 0, 0, 0, 2, 5, 0, 0)
[node name="Shape" type="CollisionShape3D" parent="."]
shape = SubResource("b")
[node name="Player" type="AnimationPlayer" parent="."]
libraries = {"doors": SubResource("l")}
)tscn");
        QCOMPARE(shapeOf(m_cases.load("door.tscn", {.clip = "doors/open"}), "Shape", 30),
                 "center=5,0,0 size=12,8,4");
    }

    void whatIsNotFollowedIsNamed() {
        QVERIFY(m_cases.warnings(thrust("Arm:position", "Leg:position"))
                    .first()
                    .endsWith("not followed: Leg:position, . (method)"));
        QVERIFY(m_cases.warnings(thrust("Arm:position", "Arm:global_position"))
                    .first()
                    .contains("Arm:global_position"));
        QVERIFY(m_cases.warnings(thrust("\"update\": 0", "\"update\": 2")).first().contains("Arm:position"));
        QCOMPARE(sword(thrust("tracks/0/interp", "tracks/0/enabled = false\ntracks/0/interp"), 9),
                 "center=10,0 size=20,4");
    }

    void thePlayersSpeedAndRootCount() {
        QCOMPARE(thrust("libraries =", "speed_scale = 2.0\nlibraries =").recording.frames().size(), 7U);
        m_cases.write("rooted.tscn",
                      contentOf(m_cases.path("knight.tscn"))
                          .replace("Arm:position", ".:position")
                          .replace("libraries =", "root_node = NodePath(\"../Arm\")\nlibraries ="));
        QCOMPARE(sword(m_cases.load("rooted.tscn", {.clip = "thrust"}), 9), "center=40,0 size=20,4");
    }

    void aNamePlaysOnEveryPlayerAndAPathOnOne() {
        m_cases.write("two.tscn", "[gd_scene format=3]\n[ext_resource path=\"slime.tscn\" id=\"1\"]\n[node "
                                  "name=\"R\" type=\"Node2D\"]\n"
                                  "[node name=\"One\" parent=\".\" instance=ExtResource(\"1\")]\n[node "
                                  "name=\"Two\" parent=\".\" instance=ExtResource(\"1\")]\n");
        QCOMPARE(boxesOf(m_cases.load("two.tscn", {.clip = "hop"}), 3).filter("-38..-22").size(), 2);
        const BoxFile one = m_cases.load("two.tscn", {.clip = "Two/Moves/hop"});
        QCOMPARE(boxesOf(one, 3).filter("-38..-22"),
                 QStringList{"Two/Hurtbox/CollisionShape2D -8..8 -38..-22"});
        QCOMPARE(one.recording.shortLabelOf(0), "One/Hurtbox");
    }

    void aSwordInOneFileMeetsAnEnemyInAnother() {
        const BoxFile file = bout({{48, 0, 0}});
        const ScanResult result = scan(file.recording, {});
        QCOMPARE(result.hits.size(), 1U);
        QCOMPARE(result.hits[0].frames, (Interval<std::uint32_t>{7, 9}));
        QCOMPARE(result.ignored.back().frames, (Interval<std::uint32_t>{10, 12}));
        QCOMPARE(file.pair, (PerRole<std::string>{{"Arm/Sword/Shape", "opponent Hurtbox/CollisionShape2D"}}));
        QCOMPARE(file.frame, 7);
        // Out of reach, the sword and the enemy are still the pair to look at.
        QCOMPARE(bout({{500, 0, 0}}).pair, file.pair);
    }

    void anAttackOpensOnItsTargetAndNotOnAnotherAttack() {
        m_cases.write("armed.tscn", contentOf(m_cases.path("slime.tscn")) + R"scene(
[node name="Hitbox" type="Area2D" parent="."]
collision_layer = 0
[node name="Shape" type="CollisionShape2D" parent="Hitbox"]
shape = SubResource("round")
)scene");
        const BoxFile file =
            m_cases.load("knight.tscn", {.clip = "thrust",
                                         .versus = Opponent{m_cases.path("armed.tscn"), {}, {{48, 0, 0}}}});
        QCOMPARE(file.pair, bout({{48, 0, 0}}).pair);
    }

    void anAttackOpensOnItsHurtboxAndNotOnALargerAreaThatItIgnores() {
        const QByteArray watchful = contentOf(m_cases.path("slime.tscn")) + R"scene(
[node name="PlayerWatch" type="Area2D" parent="."]
scale = Vector2(20, 20)
collision_layer = 0
[node name="Shape" type="CollisionShape2D" parent="PlayerWatch"]
shape = SubResource("round")
)scene";
        m_cases.write("watchful.tscn", watchful);
        const QString disabled =
            m_cases.changed("watchful.tscn", "parent=\"Hurtbox\"]", "parent=\"Hurtbox\"]\ndisabled = true");
        for (const auto& [name, x] :
             {std::pair{QString("watchful.tscn"), 100.0}, std::pair{disabled, 20.0}}) {
            const BoxFile file = m_cases.load(
                "knight.tscn", {.clip = "thrust", .versus = Opponent{m_cases.path(name), {}, {{x, 0, 0}}}});
            QCOMPARE(file.pair, bout({{48, 0, 0}}).pair);
            // The sword is switched on from here.
            QCOMPARE(file.frame, 3);
            QVERIFY(file.pairRemark.isEmpty());
        }
        QVERIFY(m_cases.load("knight.tscn", {.clip = "thrust"}).pairRemark.startsWith("Sword has no target"));
    }

    void aPingPongClipPlaysThereAndBack() {
        const BoxFile file = thrust("length = 0.2", "length = 0.2\nloop_mode = 2");
        QCOMPARE(file.recording.frames().size(), 24U);
        QCOMPARE(sword(file, 18), "center=25,0 size=20,4");
    }

    void theOpponentsClipLoops() {
        const BoxFile file = bout({{48, 1, 0}}, "hop");
        for (const std::size_t frame : {3U, 9U}) {
            QCOMPARE(shapeOf(file, "opponent Hurtbox/CollisionShape2D", frame),
                     "circle center=48,-29 radius=8");
        }
        QCOMPARE(shapeOf(file, "opponent Hurtbox/CollisionShape2D", 5), "circle center=48,-9 radius=8");
    }

    void aSweptSwordTunnelsButOneThatJumpsDoesNot() {
        const auto tunnels = [&](const char* interpolation) {
            withTrack("Arm:position", "Vector2(0, 0), Vector2(600, 0)", interpolation);
            return scan(m_cases
                            .load("tracked.tscn",
                                  {.clip = "thrust",
                                   .versus = Opponent{m_cases.path("slime.tscn"), {}, {{260, 0, 0}}}})
                            .recording,
                        {})
                .tunnels.size();
        };
        QCOMPARE(tunnels("1"), 1U);
        QCOMPARE(tunnels("0"), 0U);
    }

    void aStepInALookIsNoJump() {
        const QByteArray track =
            "tracks/4/type = \"value\"\ntracks/4/path = NodePath(\"Arm:z_index\")\n"
            "tracks/4/keys = {\"times\": PackedFloat32Array(0, 0.1), \"update\": 1, "
            "\"transitions\": PackedFloat32Array(1, 1), \"values\": [0, 1]}\ntracks/0/type";
        const BoxFile file = thrust("tracks/0/type", track);
        const Recording& recording = file.recording;
        QVERIFY(std::ranges::none_of(file.warnings,
                                     [](const Problem& each) { return each.cause.contains("z_index"); }));
        QVERIFY(recording.rows[*recording.rowOf(recording.boxLabelled("Arm/Sword/Shape"), 6)].isSwept());
    }

    void whatCannotBePlayedIsRefused() {
        const auto refusal = [&](const char* from, const char* to) {
            return m_cases.refusal(m_cases.changed("knight.tscn", from, to), {.clip = "thrust"});
        };
        QCOMPARE(refusal("length = 0.2", "length = 600.1"),
                 "changed.tscn:12: this animation lasts longer than the limit of 10 minutes");
        QVERIFY(refusal("(0.05, 0.15)", "(0.05)")
                    .startsWith("changed.tscn:17: tracks/0/keys: expected as many values as times"));
        QCOMPARE(refusal("Vector2(30, 0)", "Vector2(30, nan)"),
                 "changed.tscn:21: values: expected finite numbers, not Vector2(30, nan)");
        QVERIFY(m_cases.refusal("knight.tscn", {.versus = Opponent{m_cases.path("parts/plank.tres")}})
                    .endsWith("an opponent must be a scene"));
        QVERIFY(
            m_cases.refusal("knight.tscn", {.versus = Opponent{"ryu.air"}}).contains("from the same engine"));
        QVERIFY(
            m_cases.refusal("knight.tscn", {.versus = Opponent{m_cases.path("slime.tscn"), {}, {{0, 0, 1}}}})
                .contains("it has no z"));
    }
};

HITSCOPE_TEST(GodotClipsTest, QCoreApplication)
#include "godot_clips_test.moc"
