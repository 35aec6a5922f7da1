#include "core/formats/box_text.h"
#include "core/formats/recording/recording_file.h"
#include "core/formats/scene_file.h"
#include "core/formats/shape_fitting.h"
#include "tests/core/formats/random_colliders.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QTemporaryDir>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

Result<Recording> recordingFrom(QByteArray bytes) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readRecording(buffer);
}

/// The text of each row's collider, then the problems and the warnings.
QString collidersRead(QByteArray bytes) {
    RecordingStream stream({});
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    const Result<Recording> recording = readRecording(buffer, stream, toTheEnd);
    if (!recording) {
        return recording.problem().text();
    }
    QStringList parts;
    for (std::uint32_t row = 0; row < recording->rows.size(); ++row) {
        parts << colliderText(recording->colliderAt(row));
    }
    for (const RowProblem& problem : recording->problems) {
        parts << QString::fromStdString(problem.message);
    }
    for (const Problem& warning : stream.header().warnings) {
        parts << "warning: " + warning.text();
    }
    return parts.join("; ");
}

const QByteArray secondVersion = "# hitscope: 2\n";

} // namespace

class RecordingShapesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void columnsMakeShapesAndFilters() {
        const QList<std::pair<QByteArray, QString>> readings{
            {"x,y,radius\n1,2,3", "circle center=1,2 radius=3"},
            {"cx,cy,cz,radius\n1,2,3,4", "sphere center=1,2,3 radius=4"},
            {"x,y,w,h,radius\n1,2,,,3\n1,2,4,4,3",
             "circle center=1,2 radius=3; position=1,2 size=4,4 radius=3"},
            {"shape,x,y,w,h\nCircle,0,0,4,6\n,0,0,4,6\npoint,1,2",
             "circle center=2,3 radius=2; 0,0,4,6; point 1,2"},
            {"shape,x,y,w,h,radius\ncircle,0,0,4,6,1\ncircle,0,0,4,6,0",
             "circle center=2,3 radius=1; circle center=2,3 radius=2"},
            {"shape,x,y,z,w,h,d\nsphere,0,0,0,4,6,2\ncircle,0,0,0,4,6,0",
             "sphere center=2,3,1 radius=1; sphere center=2,3,0 radius=2"},
            {"shape,min_x,min_y,max_x,max_y,rotation\ncapsule,0,0,8,2,\ncapsule,0,0,8,2,90\ncircle,0,0,2,2,"
             "45",
             "capsule from=1,1 to=7,1 radius=1; capsule from=4,-2 to=4,4 radius=1; circle center=1,1 "
             "radius=1"},
            {"x,y,w,h,rotation\n0,0,4,2,45\n0,0,4,2,0", "position=0,0 size=4,2 rotation=45; 0,0,4,2"},
            {"x;y;w;h;Rotation (deg)\n0;0;4;2;22,5", "position=0,0 size=4,2 rotation=22.5"},
            {"x;y;w;h;Rotation (Grad)\n0;0;4;2;22,5", "position=0,0 size=4,2 rotation=22.5"},
            {"x,y,w,h,rotation (rad)\n0,0,4,2,3.141592653589793", "position=0,0 size=4,2 rotation=180"},
            {"x,y,z,w,h,d,rotation\n0,0,0,1,2,3,\"10,120,180\"\n0,0,0,1,2,3,0 30 45",
             "position=0,0,0 size=1,2,3 rotation=10,120,180; position=0,0,0 size=1,2,3 rotation=0,30,45"},
            {"x,y,z,w,h,d,qw,qx,qy,qz\n0,0,0,1,2,3,4,1,2,3\n0,0,0,1,2,3,1,0,0,0",
             "position=0,0,0 size=1,2,3 quaternion=1,2,3,4; 0,0,0,1,2,3"},
            {"x,y,w,h,layer,mask,disabled\n0,0,1,1,0x10,-1,TRUE\n0,0,1,1,2.0,,0\n0,0,1,1",
             "0,0,1,1 layer=16 mask=4294967295 disabled=true; 0,0,1,1 layer=2 disabled=false; 0,0,1,1"}};
        for (const auto& [text, expected] : readings) {
            QCOMPARE(collidersRead(secondVersion + text), expected);
        }
    }

    void aBadShapeCostsOnlyItsRow() {
        const QList<std::pair<QByteArray, QString>> problems{
            {"cone,0,0,1,1", "shape: “cone” is not one of"},
            {"polygon,0,0,1,1", "cannot be fitted"},
            {"circle,0,0", "a circle needs “radius”"},
            {"box,0,0,,,1", "w is missing"},
            {"box,0,0,1,1,,left", "rotation: “left” is not a number"},
            {"box,0,0,1,1,,nan", "not a finite number"},
            {"box,0,0,1,1,,1 2", "rotation: expected 1 or 3 numbers"},
            {"box,0,0,1,1,,1 2 3", "turns only about z"},
            {"box,0,0,1,1,,,ui", "layer: “ui” is not a set of 32 bits"},
            {"box,0,0,1,1,,,,2", "disabled: “2” is not 0, 1"}};
        for (const auto& [row, cause] : problems) {
            const QString read = collidersRead(
                secondVersion + "shape,x,y,w,h,radius,rotation,layer,disabled\n" + row + "\ncircle,0,0,2,2");
            QVERIFY2(read.startsWith("circle center=1,1 radius=1; ") && read.contains(cause),
                     qPrintable(read));
        }
    }

    void theVersionDecidesWhichColumnsCount() {
        const QByteArray header = "x,y,w,h,Rotation,layer\n";
        const QByteArray row = "0,0,4,2,45,2\n";
        for (const QByteArray& start : {secondVersion + header, header + secondVersion,
                                        "# run 7, Hitscope = 2.0, rule: float32\n" + header}) {
            QCOMPARE(collidersRead(start + row), "position=0,0 size=4,2 rotation=45 layer=2");
        }
        const QString dormant =
            "0,0,4,2; warning: format version 1 ignores “Rotation”, “layer”. To turn shapes and "
            "filters on, start the file with “# hitscope: 2”, or in JSON Lines with "
            "{\"hitscope\": 2}";
        QCOMPARE(collidersRead(header + row), dormant);
        QCOMPARE(collidersRead("# hitscope: a log\n" + header + row), dormant);
        QCOMPARE(collidersRead(R"({"x": 0, "y": 0, "w": 4, "h": 2, "Rotation": 45, "layer": 2})"), dormant);
        QVERIFY(collidersRead("x,y,w,h,layer,layer,qx\n0,0,4,2,a,b,c").startsWith("0,0,4,2; warning"));
        QVERIFY(collidersRead("x,y,radius\n1,2,3").startsWith("line 1: format version 1 has only boxes"));
        QVERIFY(collidersRead(header + row + secondVersion).startsWith("line 3: hitscope changes after"));
        QVERIFY(collidersRead("# hitscope: 3\n" + header).contains("Use a newer Hitscope"));
        QVERIFY(collidersRead(secondVersion + "x,y,w,h,qx,qy\n").contains("all of the columns"));
        QVERIFY(collidersRead(secondVersion + "x,y,w,h,angle\n0,0,1,1,5")
                    .contains("warning: “angle” is ignored"));
    }

    void whatStandsBesideABoxIsReadOrNamed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("start");
        const auto row = [](const char* name, const char* text, const char* start) {
            QTest::newRow(name) << (text[0] == '{' ? "{\"hitscope\": 2}\n" : secondVersion) + text << start;
        };
        row("in the collider",
            R"({"collider": {"center": [0, 0], "size": [9, 1], "rotation": 30, "layer": 2}})",
            "center=0,0 size=9,1 rotation=30 layer=2.");
        row("a fitted shape",
            R"({"collider": {"shape": "circle", "x": 0, "y": 0, "w": 4, "h": 4, "disabled": true}})",
            "circle center=2,2 radius=2 disabled=true.");
        row("in a table", "bb_x,bb_y,bb_w,bb_h,bb_rotation\n0,0,9,1,30",
            "position=0,0 size=9,1 rotation=30.");
        row("a quaternion",
            R"({"x": 0, "y": 0, "w": 9, "h": 1, "rotation": {"x": 0, "y": 0, "z": 3, "w": 4}})",
            "position=0,0 size=9,1 quaternion=0,0,3,4.");
        row("degrees beside radians", "x,y,w,h,rotation,rotation_degrees\n0,0,9,1,0.52,30",
            "position=0,0 size=9,1 rotation=30; warning: “rotation” is ignored");
        row("degrees beside lists",
            R"({"center": [0, 0], "size": [9, 1], "rotation": 0.52, "rotation_degrees": 30})",
            "center=0,0 size=9,1 rotation=30; warning: “rotation” is ignored");
        row("a quaternion beside lists",
            R"({"center": [0, 0], "size": [9, 1], "quaternion": {"x": 0, "y": 0, "z": 3, "w": 4}})",
            "center=0,0 size=9,1 quaternion=0,0,3,4.");
        row("a turn beside ends", R"({"from": [0, 0], "to": [1, 1], "rotation_degrees": 30})",
            "segment from=0,0 to=1,1; warning: “rotation_degrees” is ignored, since");
        row("a cosine and a sine", R"({"x": 0, "y": 0, "w": 9, "h": 1, "rotation": {"c": 0, "s": 1}})",
            "0,0,9,1; warning: “rotation.c”, “rotation.s” is ignored");
        row("an engine's bits", R"({"x": 0, "y": 0, "w": 9, "h": 1, "filter": {"maskBits": 2}})",
            "0,0,9,1; warning: “filter.maskBits” is ignored");
        row("the owner's switch", "hero.rect.x,hero.rect.y,hero.rect.w,hero.rect.h,hero.disabled\n0,0,9,1,1",
            "0,0,9,1; warning: “hero.disabled” is ignored");
        row("a speed of turning", "x,y,w,h,rotation_speed\n0,0,9,1,5", "0,0,9,1.");
        row("three angles", "x,y,w,h,rotation.x,rotation.y,rotation.z\n0,0,9,1,0,0,30",
            "0,0,9,1; warning: “rotation.x”, “rotation.y”, “rotation.z” is ignored");
        row("the owner's turn",
            R"({"transform": {"rotation": 30}, "rect": {"x": 0, "y": 0, "w": 9, "h": 1}})",
            "0,0,9,1; warning: “transform.rotation” is ignored");
        row("two turns", R"({"rotation": 30, "rect": {"x": 0, "y": 0, "w": 9, "h": 1, "rotation": 5}})",
            "position=0,0 size=9,1 rotation=30; warning: “rect.rotation” is ignored");
        row("another thing's turn", "x,y,w,h,aim.angle,camera_rotation\n0,0,9,1,5,5", "0,0,9,1.");
        row("an engine's mask", "x,y,w,h,collision_mask\n0,0,9,1,2",
            "0,0,9,1; warning: “collision_mask” is ignored");
        row("enabled", "x,y,w,h,enabled\n0,0,9,1,false", "0,0,9,1; warning: “enabled” is ignored");
        row("a place beside vertices", R"({"x": 9, "y": 9, "vertices": [[0, 0], [1, 0], [0, 1]]})",
            "polygon 0,0 1,0 0,1; warning: “x” is not added to “vertices”");
        row("a place beside ends", R"({"pos": {"x": 9, "y": 9}, "from": [0, 0], "to": [1, 1]})",
            "segment from=0,0 to=1,1; warning: “pos.x” is not added to “from”");
        row("vertices beside a box",
            R"({"x": 0, "y": 0, "w": 9, "h": 1, "vertices": [[0, 0], [1, 0], [0, 1]]})",
            "0,0,9,1; warning: “vertices” is ignored in a row");
        row("points beside a scene's box", R"({"min": [0, 0], "max": [9, 1], "points": [0, 0, 1, 0, 0, 1]})",
            "min=0,0 max=9,1; warning: “points” is ignored in a row");
        row("a score", "x,y,w,h,points\n0,0,9,1,50", "0,0,9,1.");
        row("a capsule's ends", "shape,x1,y1,x2,y2\ncapsule,0,0,8,2",
            "capsule from=1,1 to=7,1 radius=1; warning: “x1” and the like are taken as the edges");
    }

    /// A `start` that ends with a full stop is the whole reading.
    void whatStandsBesideABoxIsReadOrNamed() {
        QFETCH(QByteArray, text);
        QFETCH(QString, start);
        QCOMPARE((collidersRead(text) + '.').left(start.size()), start);
    }

    void theHeaderSaysWhichWayIsUp() {
        QCOMPARE(recordingFrom("# up: -y\nx,y,w,h\n0,0,1,1")->up, Up::MinusY);
        QCOMPARE(recordingFrom("{\"hitscope\": 2, \"up\": \"-y\"}\n")->up, Up::MinusY);
        QCOMPARE(collidersRead("# up: z\nx,y,w,h\n0,0,1,1"), "0,0,1,1; warning: line 1: up: “z” is ignored");
    }

    void jsonLinesTakeAnyColliderOfASceneFile() {
        std::mt19937_64 random(8);
        Scene given{{colliderFrom("center=0,0 size=1,1 uncertainty=0.5 layer=2")}};
        for (int round = 0; round < 200; ++round) {
            given.boxes.push_back(randomFormatCollider(random));
        }
        QByteArray lines = "{\"hitscope\": 2}\n";
        for (std::size_t index = 0; index < given.boxes.size(); ++index) {
            given.boxes[index].name = "c" + std::to_string(index);
            given.boxes[index].body = index % 2 == 0 ? "robot" : "";
            given.boxes[index].marks.approximate = index % 3 == 0;
        }
        for (const QByteArray& line : sceneText(given).split('\n')) {
            lines += line.contains("\"name\"") ? line.left(line.lastIndexOf('}') + 1) + '\n' : QByteArray();
        }
        const Recording recording = recordingFrom(lines).orThrow();
        QCOMPARE(recording.rows.size(), given.boxes.size());
        QCOMPARE(recording.setup.filters, Filters::All);
        for (std::uint32_t row = 0; row < recording.rows.size(); ++row) {
            QVERIFY2(recording.colliderAt(row) == given.boxes[row],
                     qPrintable(colliderText(given.boxes[row])));
        }
    }

    void plainRowsHaveNoExtrasAndEqualFiltersShareThem() {
        const Recording recording =
            recordingFrom(secondVersion +
                          "x,y,w,h,rotation,layer\n0,0,1,1,0,\n1,0,1,1,0,2\n2,0,1,1,0,4\n3,0,1,1,0,2")
                .orThrow();
        QVERIFY(!recording.rows[0].extras);
        QVERIFY(recording.rows[1].extras && recording.rows[1].extras.get() == recording.rows[3].extras.get());
        QCOMPARE(recording.rows[2].filter().filtering.layer, 4U);
    }

    void aFittedShapeHasTheNumbersThatPaperGives() {
        std::mt19937_64 random(3);
        for (int round = 0; round < 5000; ++round) {
            const auto number = [&] {
                return Decimal(static_cast<std::int64_t>(random() % 2'000'000),
                               -static_cast<int>(random() % 7));
            };
            const Decimal corner = number() - number();
            const Decimal side = number();
            const SphereShape circle =
                sphereIn(Box::flatCornerSize(corner.toDouble(), 0, side.toDouble(), 1e7), std::nullopt);
            QVERIFY(Decimal::paper(circle.center[Axis::X]) == corner + half(side));
            QVERIFY(Decimal::paper(circle.radius) == half(side));
        }
    }

    void aJsonLinesHeaderIsToldFromAScene() {
        const QTemporaryDir folder;
        const auto isRecording = [&](const QByteArray& text) {
            store(folder.filePath("trace.txt"), text);
            return isRecordingFile(folder.filePath("trace.txt"));
        };
        const QByteArray lines = contentOf(SOURCE_ROOT "/tests/cases/recording2.jsonl");
        QVERIFY(isRecording(lines) && isRecording("game started\r\n" + lines));
        const QByteArray sceneFile = contentOf(SOURCE_ROOT "/tests/cases/version2.hitscope");
        QVERIFY(!isRecording(sceneFile) && !isRecording(sceneFile.simplified()));
    }
};

HITSCOPE_TEST(RecordingShapesTest, QCoreApplication)
#include "recording_shapes_test.moc"
