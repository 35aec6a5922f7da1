#include "core/scene/scan.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QTest>

#include <sys/stat.h>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// A scene that holds another, so many times.
QByteArray holding(const QByteArray& path, int times) {
    QByteArray text = "[gd_scene format=3]\n[ext_resource path=\"" + path +
                      "\" id=\"1\"]\n[node name=\"R\" type=\"Node2D\"]\n";
    for (int each = 0; each < times; ++each) {
        text +=
            "[node name=\"N" + QByteArray::number(each) + "\" parent=\".\" instance=ExtResource(\"1\")]\n";
    }
    return text;
}

} // namespace

class GodotTest : public QObject {
    Q_OBJECT

    EngineCases m_cases{"godot"};

    void writeChain(int length, int times) {
        for (int level = 0; level < length; ++level) {
            m_cases.write(QString("level%1.tscn").arg(level),
                          holding(level + 1 < length ? "level" + QByteArray::number(level + 1) + ".tscn"
                                                     : QByteArray("parts/crate.tscn"),
                                  times));
        }
    }

private Q_SLOTS:
    void flatBoxesComeOutInTheFilesOwnNumbers() {
        const BoxFile file = m_cases.load("flat.tscn");
        QCOMPARE(
            boxesOf(file),
            QStringList({"Sum/Shape -1.7..2.3 -1..1", "Sum/Plain -9.7..10.3 -10..10 disabled",
                         "Sum/Old -0.7..1.3 -3..3", "Sum/Outside -14.7..15.3 -0.5..0.5",
                         "Sum/Round -9.7..10.3 -10..10", "Quarter/Shape -2.9..3.1 -24..-16",
                         "Back/Shape -1.9..2.1 -1..1", "Eighths/Shape -0.9..1.1 -2..2",
                         "Free/Shape 48..52 49..51", "Folder/Loose/Shape -2..2 -1..1",
                         "Card/Face/Shape 91.1..99.1 3..7", "Menu/Lost/Shape -1.9..2.1 -1..1 approximate"}));
        QCOMPARE(skippedOf(file),
                 QStringList({"1 shape without points: Sum/Outline", "1 node without a shape: Sum/Empty"}));
        QCOMPARE(m_cases.warnings(file)
                     .filter("“Menu” may be elsewhere, and are marked approximate: anchors")
                     .size(),
                 1);
        QCOMPARE(file.recording.setup.rule, findRule("godot-physics2d"));
        QCOMPARE(file.recording.up, Up::MinusY);
        QCOMPARE(groupOf(file, 0), "Area2D");
        QVERIFY(!isSceneFile(m_cases.path("flat.tscn")));
    }

    void slantedBoxesStayTurnedOrSheared() {
        const BoxFile file = m_cases.load("slanted.tscn");
        QCOMPARE(shapeOf(file, "Turned/Shape"), "center=0,0 size=4,2 rotation=30.000013");
        QVERIFY(shapeOf(file, "Skewed/Shape").startsWith("center=0,0 size=4,2 matrix=1,0,-0.5000001"));
        QCOMPARE(shapeOf(file, "Slightly/Shape"), "center=0,0 size=4,2 rotation=90.01167");
        QCOMPARE(boxesOf(file).filter("approximate"), QStringList());
    }

    void solidBoxesTakeTheBasisByRows() {
        const BoxFile file = m_cases.load("solid.tscn");
        QCOMPARE(boxesOf(file),
                 QStringList({"Plain/Shape -0.5..0.5 -0.5..0.5 -0.5..0.5", "Rows/Shape -2.7..3.3 9..11 -2..2",
                              "Typed/Shape -1..3 -1..5 2..4", "Tilted/Shape -2.2..2.2 -2..2 -3..3"}));
        QCOMPARE(skippedOf(file), QStringList{"1 2D collider: Button/Shape"});
        QCOMPARE(m_cases.warnings(file).filter("only the 3D ones are taken").size(), 1);
        QCOMPARE(file.recording.setup.rule, findRule("godot-aabb"));
        QCOMPARE(file.recording.up, Up::Y);
    }

    void godot3HasHalfExtentsAndItsOwnDefault() {
        QCOMPARE(boxesOf(m_cases.load("godot3.tscn")),
                 QStringList({"Body/Plain 4..6 -1..1 -1..1", "Body/Half 4..6 -2..2 -3..3"}));
    }

    void shapesOfOneBodyAreNotPaired() {
        QCOMPARE(scan(m_cases.load("godot3.tscn").recording, {}).hits.size(), 0U);
        const BoxFile bodiless = m_cases.load(m_cases.changed("godot3.tscn", "KinematicBody", "Spatial"));
        QCOMPARE(scan(bodiless.recording, {}).hits.size(), 0U);
        QCOMPARE(scan(bodiless.recording, {}).ignored.size(), 1U);
        QCOMPARE(m_cases.warnings(bodiless).filter("not right under an area or a body").size(), 2);
    }

    void instancesTakeTheirOverrides() {
        const BoxFile file = m_cases.load("instances.tscn");
        QCOMPARE(boxesOf(file), QStringList({"Kept/Shape 1000..1004 -2..2", "Moved/Shape 8..12 0..4 disabled",
                                             "Moved/Added 0..20 -10..10", "Big/Shape 996..1008 -6..6",
                                             "Gone/Inner/Lost -5..5 -5..5 approximate"}));
        QCOMPARE(m_cases.warnings(file).first(),
                 "instances.tscn:5: parts/absent.tscn is missing, so its shapes are left out");
        QCOMPARE(skippedOf(file), QStringList());
        QCOMPARE(file.sources,
                 QStringList({m_cases.path("instances.tscn"), m_cases.path("parts/crate.tscn"),
                              m_cases.path("parts/big_crate.tscn"), m_cases.path("parts/absent.tscn"),
                              m_cases.path("project.godot")}));
    }

    void resIsTheProjectsFolder() {
        const EngineCases cases("godot");
        cases.write("parts/inner.tscn", holding("res://parts/crate.tscn", 1));
        QCOMPARE(boxesOf(cases.load("parts/inner.tscn")).size(), 1);
        QCOMPARE(cases.warnings(cases.load("parts/inner.tscn")), QStringList());
        QVERIFY(QFile::remove(cases.path("project.godot")));
        QCOMPARE(boxesOf(cases.load("parts/inner.tscn")).size(), 1);
        QCOMPARE(cases.warnings(cases.load("parts/inner.tscn")).filter("no project.godot").size(), 1);
    }

    void oneBoxOrNoneStillLoads() {
        QCOMPARE(boxesOf(m_cases.load("parts/plank.tres")), QStringList{"plank -15..15 -0.5..0.5"});
        m_cases.write("none.txt", holding("", 0));
        QCOMPARE(m_cases.load("none.txt").recording.frames(), std::vector<std::int64_t>{0});
    }

    void aUidIsTriedBeforeThePathBesideIt() {
        const EngineCases cases("godot");
        cases.write("parts/true.tscn",
                    contentOf(cases.path("slime.tscn")).replace("format=3", "format=3 uid=\"uid://b1\""));
        const auto loadBy = [&](const QByteArray& uid) {
            cases.write("user.tscn", holding("res://parts/crate.tscn\" uid=\"" + uid, 1));
            return boxesOf(cases.load("user.tscn")).first().section(u' ', 0, 0);
        };
        QCOMPARE(loadBy("uid://b1"), "N0/Hurtbox/CollisionShape2D");
        QCOMPARE(loadBy("uid://unknown"), "N0/Shape");
    }

    void longPathsAreCutToWhatTellsThemApart() {
        QByteArray text = "[gd_scene format=3]\n[sub_resource type=\"CircleShape2D\" id=1]\n[node name=\"R\" "
                          "type=\"Node2D\"]\n";
        for (const QByteArray owner :
             {"Foes/Bat/Rig/Hurt", "Foes/Rat/Rig/Hurt", "Props/Door/Area2D", "Props/Far/Away/Key"}) {
            const qsizetype slash = owner.lastIndexOf('/');
            text += "[node name=\"" + owner.mid(slash + 1) + "\" type=\"Area2D\" parent=\"" +
                    owner.left(slash) + "\"]\n";
            text += "[node name=\"S\" type=\"CollisionShape2D\" parent=\"" + owner +
                    "\"]\nshape = SubResource(1)\n";
        }
        m_cases.write("long.tscn", text + "[node name=\"T\" type=\"CollisionShape2D\" "
                                          "parent=\"Props/Far/Away/Key\"]\nshape = SubResource(1)\n");
        const Recording recording = m_cases.load("long.tscn").recording;
        QStringList names;
        for (const std::uint32_t row : recording.rowsIn(0)) {
            names << QString::fromStdString(recording.shortLabelOf(row));
        }
        QCOMPARE(names, QStringList({"Bat/…/Hurt", "Rat/…/Hurt", "Door/Area2D", "Key/S", "Key/T"}));
    }

    void anEmptySceneSaysWhy() {
        m_cases.write("bare.tscn", holding("", 0));
        QCOMPARE(m_cases.load("bare.tscn").whyEmpty, "No collider: it has no area or body.");
        m_cases.write("lost.tscn", holding("absent.tscn", 1));
        QCOMPARE(m_cases.load("lost.tscn").whyEmpty,
                 "No collider: any that it has are in files that could not be read.");
        QCOMPARE(m_cases.load("knight.tscn").whyEmpty, "");
    }

    void aSignalThatIsNeverSentIsFlagged() {
        const auto warnings = [&](const char* from, const char* to) {
            return m_cases.warnings(m_cases.load(m_cases.changed("knight.tscn", from, to))).join(u'\n');
        };
        QVERIFY(warnings("collision_mask = 4", "monitoring = false")
                    .endsWith("“Arm/Sword” has area_entered connected, which is never sent as saved: its "
                              "Monitoring is off"));
        QVERIFY(warnings("collision_mask = 4", "collision_mask = 0").endsWith("its mask is empty"));
        QVERIFY(warnings("Area2D", "RigidBody2D").contains("needs Contact Monitor on"));
        QCOMPARE(warnings("collision_mask = 4", "collision_mask = 2"), "");
    }

    void repeatedNamesLoseNoBox() {
        QCOMPARE(boxesOf(m_cases.load(m_cases.changed("godot3.tscn", "Half", "Plain"))).last(),
                 "Body/Plain (2) 4..6 -2..2 -3..3");
    }

    void lineEndsAndEncodingsChangeNothing() {
        for (const QByteArray& text : asEditorsSaveIt(contentOf(m_cases.path("flat.tscn")), "; ")) {
            m_cases.write("saved.tscn", text);
            QCOMPARE(boxesOf(m_cases.load("saved.tscn")), boxesOf(m_cases.load("flat.tscn")));
        }
    }

    void damageGetsItsLineAndCause() {
        const auto refusal = [&](const char* from, const char* to) {
            return m_cases.refusal(m_cases.changed("godot3.tscn", from, to));
        };
        QCOMPARE(refusal("1, 2, 3 )", "1, 2, 3"), "changed.tscn:6: this ( is never closed");
        QCOMPARE(refusal("1, 2, 3 )", "1, 2 )"),
                 "changed.tscn:6: extents: expected 3 finite numbers, not Vector3( 1, 2 )");
        QCOMPARE(refusal("1, 2, 3 )", "1, nan, 3 )"),
                 "changed.tscn:6: extents: expected 3 finite numbers, not Vector3( 1, nan, 3 )");
        QCOMPARE(refusal("extents", "<<<<<<< HEAD\nextents"),
                 "changed.tscn:6: expected name = value, not “<<<<<<< HEAD”");
        QCOMPARE(refusal("SubResource( 2 )", "SubResource( 3 )"),
                 "changed.tscn:19: SubResource( 3 ) names nothing in this file");
        QVERIFY(refusal("format=2", "format=1").startsWith("changed.tscn:1: format 1"));
        QCOMPARE(refusal("Vector3( 1, 2, 3 )", QByteArray(65, '[').constData()),
                 "changed.tscn:6: nested deeper than the limit of 64");
        QVERIFY(m_cases.refusal("parts/plank.tres", {.clip = "1"}).contains("has no actions"));
    }

    void cyclesAndRunawaysAreRefused() {
        m_cases.write("a.tscn", holding("b.tscn", 1));
        m_cases.write("b.tscn", holding("res://parts/../a.tscn", 1));
        QCOMPARE(m_cases.refusal("a.tscn"),
                 "b.tscn:2: these scenes hold one another in a cycle: a.tscn → b.tscn → a.tscn");
        writeChain(30, 10);
        QVERIFY(m_cases.refusal("level0.tscn").contains("limit of 1 million nodes"));
        writeChain(63, 1);
        QCOMPARE(boxesOf(m_cases.load("level0.tscn")).size(), 1);
        writeChain(70, 1);
        QVERIFY(m_cases.refusal("level0.tscn").contains("deeper than the limit of 64"));
    }

    void aPipeIsRefusedUnopened() {
        QCOMPARE(mkfifo(qPrintable(m_cases.path("pipe.tscn")), 0600), 0);
        m_cases.write("piped.tscn", holding("pipe.tscn", 1));
        QCOMPARE(m_cases.refusal("piped.tscn"), "piped.tscn:2: pipe.tscn is not a regular file");
        QCOMPARE(m_cases.refusal("pipe.tscn"), "pipe.tscn: this is not a regular file");
    }

    void itStopsWhenAsked() {
        writeChain(4, 10);
        int calls = 0;
        const auto file = loadBoxFile(m_cases.path("level0.tscn"), {}, [&](double) { return ++calls < 3; });
        QVERIFY(!file && file.problem().cause == "cancelled");
        QCOMPARE(calls, 3);
    }
};

HITSCOPE_TEST(GodotTest, QCoreApplication)
#include "godot_test.moc"
