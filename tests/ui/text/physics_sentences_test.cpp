#include "core/formats/scene_file.h"
#include "core/scene/frame_scene.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"
#include "ui/text/bar_text.h"
#include "ui/text/command_line.h"
#include "ui/text/report.h"

#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

class PhysicsSentencesTest : public QObject {
    Q_OBJECT

    EngineCases m_cases{"godot"};

    /// Two overlapping shapes, under nodes that are each given as a type and then their properties.
    Scene pairOf(const QByteArray& sword, const QByteArray& slime, int format = 3,
                 const QByteArray& shape = R"(type="CircleShape2D"])") const {
        QByteArray text = "[gd_scene format=" + QByteArray::number(format) + "]\n[sub_resource id=1 " +
                          shape + "\n[node name=\"Room\" type=\"Node2D\"]\n";
        for (const auto& [name, lines] : {std::pair(QByteArray("Sword"), sword.split(';')),
                                          std::pair(QByteArray("Slime"), slime.split(';'))}) {
            text += "[node name=\"" + name + "\" type=\"" + lines[0] + "\" parent=\".\"]\n" +
                    lines.mid(1).join('\n') + '\n';
            if (lines[0] != "RayCast2D") {
                text += "[node name=\"Shape\" type=\"CollisionShape2D\" parent=\"" + name +
                        "\"]\nshape = SubResource(1)\n";
            }
        }
        m_cases.write("pair.tscn", text);
        const Recording recording = m_cases.load("pair.tscn").recording;
        return sceneAt(recording, recording.setup, 0, firstPairIn(recording, 0));
    }

    static QString said(const Scene& scene) {
        const BarText bar = barText(examine(scene), Digits::Rounded);
        return bar.answer == Answer::Hit ? "HIT " + bar.followUp.section("Move B", 0, 0).trimmed()
                                         : bar.why + ' ' + bar.followUp;
    }

private Q_SLOTS:
    void theReasonNamesTheFix_data() {
        QTest::addColumn<QByteArray>("sword");
        QTest::addColumn<QByteArray>("slime");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* sword, const char* slime, const QString& words) {
            QTest::newRow(qPrintable(words)) << QByteArray(sword) << QByteArray(slime) << words;
        };
        const QString but = "They overlap, but ";
        row("Area2D;collision_layer=0", "Area2D;collision_layer=4;collision_mask=0",
            but + "Sword's mask lacks layer 3, enemies. Tick 3 under Collision ▸ Mask on Sword.");
        // The body's mask has the area's layer, but a body does not see an area.
        row("Area2D", "CharacterBody2D;collision_layer=2",
            but + "Sword's mask lacks layer 2. Tick 2 under Collision ▸ Mask on Sword.");
        row("Area2D", "StaticBody2D;collision_layer=0",
            but + "Slime is on no layer. Tick a layer under Collision ▸ Layer on Slime, and the same under "
                  "Collision ▸ Mask on Sword.");
        row("Area2D;collision_layer=0;collision_mask=8", "Area2D;collision_layer=0;collision_mask=0",
            but + "Slime is on no layer. Tick 4 under Collision ▸ Layer on Slime.");
        // The masks allow one direction, and monitoring only the other.
        row("Area2D;monitoring=false", "Area2D;collision_mask=0",
            but + "Sword has Monitoring off. Tick Monitoring on Sword.");
        row("Area2D", "Area2D;monitorable=false;monitoring=false",
            but + "Slime has Monitorable off. Tick Monitorable on Slime.");
        row("Area2D;monitorable=false", "StaticBody2D",
            but + "Sword has Monitorable off, which also hides static bodies from it. Tick Monitorable on "
                  "Sword.");
        row("StaticBody2D", "RigidBody2D;freeze=true",
            but + "two static bodies are never paired. Make one of them an area, or a body that moves by "
                  "itself.");
        row("Area2D", "Node2D",
            but + "Shape is not right under an area or a body. Make it a direct child of one.");
        row("Area2D", "RayCast2D",
            but + "Slime has Collide With ▸ Areas off. Tick Collide With ▸ Areas on Slime.");
        row("Area2D", "Area2D;process_mode=4",
            but + "Slime's shape is disabled. Untick Disabled, unless an animation or a script does that.");
        row("Area2D;monitorable=false", "AnimatableBody2D", "HIT ");
        row("Area2D", "Area2D;collision_mask=0", "HIT Only Sword sees Slime.");
        row("CharacterBody2D;collision_mask=0", "RigidBody2D", "HIT Only Slime sees Sword.");
    }

    void theReasonNamesTheFix() {
        QFETCH(QByteArray, sword);
        QFETCH(QByteArray, slime);
        QFETCH(QString, words);
        const Scene scene = pairOf(sword, slime);
        QCOMPARE(said(scene), words);
        const Scene reopened = readScene(sceneText(scene)).orThrow();
        QCOMPARE(reopened.boxes, scene.boxes);
        QCOMPARE(said(reopened), words);
    }

    void shapesThatTheEngineCannotTestNeverHit() {
        const Scene hollow =
            pairOf("Area2D", "StaticBody2D", 3,
                   "type=\"ConcavePolygonShape2D\"]\nsegments = PackedVector2Array(0, 0, 4, 4)");
        QCOMPARE(said(hollow), "They overlap, but Godot cannot test one concave shape against another. Give "
                               "one of them a convex shape, or a polygon whose Build Mode is Solids.");
        QCOMPARE(readScene(sceneText(hollow)).orThrow().boxes, hollow.boxes);
        for (const QByteArray type : {"SeparationRayShape2D", "WorldBoundaryShape2D"}) {
            const QByteArray shape = "type=\"" + type + "\"]";
            QVERIFY(said(pairOf("Area2D", "CharacterBody2D", 3, shape)).contains("Godot cannot test these"));
            QVERIFY(said(pairOf("CharacterBody2D", "RayCast2D", 3, shape)).startsWith("HIT"));
        }
    }

    void aCastThatIsNotProcessedIsOff() {
        QVERIFY(said(pairOf("StaticBody2D", "RayCast2D")).startsWith("HIT"));
        QVERIFY(said(pairOf("StaticBody2D", "RayCast2D;process_mode=4")).contains("is disabled"));
    }

    void inGodot3EitherMaskIsEnough() {
        QCOMPARE(said(pairOf("Area2D", "KinematicBody2D;collision_layer=2", 2)), "HIT ");
        QVERIFY(said(pairOf("StaticBody2D;collision_layer=2", "RayCast2D;enabled=true", 2))
                    .contains("Slime's mask lacks layer 2"));
    }

    void aRecordingCanNameTheOwners() {
        m_cases.write("log.jsonl", R"({"hitscope": 2}
{"name": "a", "x": 0, "y": 0, "w": 2, "h": 2, "physics": {"name": "Wall", "kind": "static"}}
{"name": "b", "center": [1, 1], "radius": 1, "physics": {"name": "Eye", "monitoring": false}}
)");
        const Recording recording = m_cases.load("log.jsonl").recording;
        QVERIFY(said(sceneAt(recording, recording.setup, 0, firstPairIn(recording, 0)))
                    .contains("Eye has Monitoring off"));
    }

    void namesStayText() {
        Scene scene = pairOf("Area2D;monitoring=false", "StaticBody2D");
        scene[Role::A].filtering.physics = Shared(PhysicsObject{.name = "<b>%2*\nrm x", .monitoring = false});
        QVERIFY(said(scene).contains("but <b>%2* rm x has Monitoring off"));
        QVERIFY(markdownReport(scene).contains("but \\<b\\>%2\\* rm x has"));
    }

    void aCopiedCommandNeverGivesAnotherVerdict() {
        QVERIFY(checkCommandLine(pairOf("Area2D;monitoring=false", "StaticBody2D"))
                    .startsWith("# This verdict depends on"));
        QVERIFY(checkCommandLine(pairOf("Area2D", "StaticBody2D")).startsWith("hitscope check"));
    }
};

HITSCOPE_TEST(PhysicsSentencesTest, QCoreApplication)
#include "physics_sentences_test.moc"
