#include "core/formats/box_file.h"
#include "core/formats/box_text.h"
#include "core/formats/recording/recording_file.h"
#include "core/formats/recording/text_index.h"
#include "core/scene/scan.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// Loads a recording in which ` stands for a double quote.
Result<BoxFile> loadedLog(QByteArray bytes) {
    const QTemporaryDir folder;
    store(folder.filePath("log.csv"), bytes.replace('`', '"'));
    return loadBoxFile(folder.filePath("log.csv"));
}

QString complaintsOf(const BoxFile& file) {
    QString text;
    for (const RowProblem& problem : file.recording.problems) {
        text += QString("; problem %1: %2").arg(problem.line).arg(problem.message.c_str());
    }
    for (const Problem& warning : file.warnings) {
        text += "; warning " + warning.at({}).text();
    }
    return text;
}

/// Each row's frame and label, with ! if it is not swept.
QString labelsOf(const Recording& recording) {
    QStringList rows;
    for (std::uint32_t index = 0; index < recording.rows.size(); ++index) {
        const Row& row = recording.rows[index];
        rows << (row.frame == Row::everyFrame ? "*" : QString::number(row.frame)) + ' ' +
                    (row.unread ? "-" : recording.labelOf(index).c_str()) + (row.teleport ? "!" : "");
    }
    return rows.join(", ");
}

QString labelsOf(const QByteArray& bytes) {
    const Result<BoxFile> file = loadedLog(bytes);
    return file ? labelsOf(file->recording) + complaintsOf(*file) : file.problem().at({}).text();
}

/// A table of unit boxes, whose other fields are the words of `rows`.
QByteArray unitBoxes(const QByteArray& header, const QByteArray& rows) {
    return header + ",x,y,w,h\n" + QByteArray(rows + ' ').replace(' ', ",0,0,1,1\n");
}

QString firstBoxOf(const QByteArray& bytes) {
    const Result<BoxFile> file = loadedLog(bytes);
    return file ? colliderText(file->recording.colliderAt(0)) + complaintsOf(*file)
                : file.problem().at({}).text();
}

} // namespace

class RecordingSpellingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void columnsThatMayChangeTheBoxAreNamed_data() {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("warning");
        QTest::newRow("offset") << QByteArray("name,x,y,hitbox_x,hitbox_y,hitbox_w,hitbox_h\na,9,9,2,2,4,4\n")
                                << "“x” is not added to “hitbox_x”";
        QTest::newRow("local collider") << QByteArray("{`name`: `a`, `transform`: {`position`: [9, 9]}, "
                                                      "`collider`: {`center`: [0, 0], `size`: [1, 1]}}")
                                        << "“transform.position” is not added to “collider.center”";
        QTest::newRow("whole box") << QByteArray("name,x,y,rect\na,9,9,`0,0,4,4`\n")
                                   << "“x” is not added to “rect”";
        QTest::newRow("sprite and hitbox") << QByteArray("{`name`: `a`, `x`: 0, `y`: 0, `w`: 9, `h`: 9, "
                                                         "`hitbox`: {`x`: 1, `y`: 1, `w`: 4, `h`: 4}}")
                                           << "“hitbox.x” looks like part of a second box";
        QTest::newRow("animation frame")
            << unitBoxes("time,name,frame", "0,a,0 0,b,2 0.1,a,1 0.1,b,3")
            << "“frame” gives the frames, but goes back here while “time” does not";
        QTest::newRow("step") << unitBoxes("time,name,step", "0,a,0 0,b,2 0.1,a,1 0.1,b,3")
                              << "“step” gives the frames";
        QTest::newRow("velocity") << QByteArray("name,rect.x,rect.y,rect.w,rect.h,"
                                                "vel.x,vel.y\na,0,0,2,2,5,5\n")
                                  << "";
        QTest::newRow("both clocks, by name")
            << unitBoxes("time,name,frame", "0,a,0 0.1,a,1 0,b,0 0.1,b,1") << "";
    }
    void columnsThatMayChangeTheBoxAreNamed() {
        QFETCH(QByteArray, log);
        QFETCH(QString, warning);
        const QString complaints = complaintsOf(loadedLog(log).orThrow());
        QVERIFY2(warning.isEmpty() ? complaints.isEmpty() : complaints.contains(warning),
                 qPrintable(complaints));
    }

    void aTimeOfDayGoesOnPastMidnight() {
        QCOMPARE(labelsOf(unitBoxes("time,name", "23:59:59.98,a 23:59:59.99,a 00:00:00.00,a 00:00:00.01,a")),
                 "0 a, 1 a, 2 a, 3 a");
        QCOMPARE(labelsOf("time,name,x,y,w,h\n23:59:59,a,0,0,1,1\n00:00:00,a,?,0,1,1\n00:00:01,a,2,0,1,1\n"),
                 "0 a, 1 -, 2 a; problem 3: x: “?” is not a number; the row is left out");
    }

    void logsAsGamesWriteThem_data() {
        QTest::addColumn<QString>("expected");
        const QString tunnel = "4 rows, 2 frames, 0 hits, 1 tunnels";
        const QString ignored = ": this line holds no box, and is ignored";
        QTest::newRow("time-entity.csv") << "6 rows, 3 frames, 0 hits, 0 tunnels";
        QTest::newRow("time.csv") << tunnel;
        QTest::newRow("nested.jsonl") << tunnel;
        QTest::newRow("json-line-first.csv") << tunnel + "; warning line 1" + ignored;
        QTest::newRow("stray-line.jsonl") << "2 rows, 1 frames, 1 hits, 0 tunnels; warning line 2" + ignored;
        QTest::newRow("three-box3.jsonl") << "4 rows, 1 frames, 1 hits, 0 tunnels";
        QTest::newRow("clone.csv") << "3 rows, 1 frames, 1 hits, 0 tunnels";
        QTest::newRow("edges.csv")
            << "4 rows, 2 frames, 0 hits, 0 tunnels; warning line 2: “right” is less than “left”. If the "
               "last two numbers are a width and a height, name the columns x, y, w and h";
        QTest::newRow("true-edges.csv") << tunnel;
    }

    void logsAsGamesWriteThem() {
        QFETCH(QString, expected);
        const BoxFile file =
            loadBoxFile(QString(SOURCE_ROOT "/tests/cases/log_faults/") + QTest::currentDataTag()).orThrow();
        const ScanResult result = scan(file.recording, {});
        QCOMPARE(QString("%1 rows, %2 frames, %3 hits, %4 tunnels")
                         .arg(file.recording.rowCount())
                         .arg(file.recording.frames().size())
                         .arg(result.hits.size())
                         .arg(result.tunnels.size()) +
                     complaintsOf(file),
                 expected);
    }

    void aBoxHasEverySpellingOfPastedFields() {
        const QString corner = "1,2,3,4";
        const QString ends = "min=1,2 max=3,4";
        const QString besideAnother = corner + "; warning “%1” looks like part of a second box, which is not "
                                               "judged. Give each box a row of its own";
        const QList<std::pair<QByteArray, QString>> readings{
            {"rect.x,rect.y,rect.w,rect.h,velocity.x,velocity.y\n1,2,3,4,5,6", corner},
            {"bb_left,bb_top,bb_width,bb_height\n1,2,3,4", corner},
            {"left,bottom,width,height\n1,2,3,4", corner},
            {"bounds.min.x,bounds.min.y,bounds.max.x,bounds.max.y\n1,2,3,4", ends},
            {"x1,y1,x2,y2\n1,2,3,4", ends},
            {"x1,y1,x0,y0\n3,4,1,2", ends},
            {"left,top,right,bottom\n1,4,3,2", ends},
            {"x,y,w,h,left,top,right,bottom,rect\n1,2,3,4,0,0,0,0,0", besideAnother.arg("rect")},
            {"position,size\n`(1, 2)`,`[3,4]`", corner},
            {"position,size\n(1, 2),<Vector2(3, 4)>", corner},
            {"global_position,w,h\n1 2,3,4", corner},
            {"lowerBound;upperBound\n(1,0; 2,0);{X:3 Y:4}", ends},
            {"m_Center\tm_Extent\n(1.00, 2.00, 3.00)\tX=4 Y=5 Z=6", "center=1,2,3 half=4,5,6"},
            {"name,rect\na,<rect(1, 2, 3, 4)>", corner},
            {"{`name`:`a`,`rect`:[1,2,3,4]}", corner},
            {"{`name`:`a`,`aabb`:`[P: (1, 2), S: (3, 4)]`}", corner},
            {"{`pos`:[1,2],`size`:{`width`:3,`height`:4}}", corner},
            {"{`center`:`(1, 2)`,`half_extents`:[3,4]}", "center=1,2 half=3,4"},
            {"{`m_Bounds`:{`m_Center`:{`x`:1,`y`:2},`m_Extent`:{`x`:3,`y`:4}}}", "center=1,2 half=3,4"},
            {"{`min`:{`x`:1,`y`:2},`max`:{`x`:3,`y`:4},`size`:{`x`:2,`y`:2}}", ends},
            {"{`position`:[1,2],`size`:[3,4],`rect`:{`x`:0,`y`:0,`w`:1,`h`:1}}", besideAnother.arg("rect.x")},
            {"# hitscope: 2\npos,radius\n(1, 2),3", "circle center=1,2 radius=3"},
            {"name, position, size\nx;y;w;h\n1;2;3;4", corner},
            {"name, position, size\n{`x`:1,`y`:2,`w`:3,`h`:4}", corner}};
        for (const auto& [text, expected] : readings) {
            QCOMPARE(firstBoxOf(text), expected);
        }
    }

    void whatIsNotUnderstoodIsSaid() {
        const QList<std::pair<QByteArray, QString>> refusals{
            {"x,y,w,h\n1,2,3\n", "line 2: no row could be read. In this one, h is missing"},
            {"{`event`:`resize`,`viewport`:{`x`:0,`y`:0,`w`:8,`h`:6}}", "no line holds a box"},
            {"position,size\n(1, 2, 3),(4, 5)", "size.z is missing"},
            {"position,w,h\n(1, 2, 3),4,5", "d is missing"},
            {"position,size\n(1,5, 2),(4, 5)", "reads two ways"},
            {"position,size\n(1, nan),(4, 5)", "position.y is nan"},
            {"x,y,size\n1,2,3", "size: expected 2 or 3"},
            {"{`name`:`a`,`bbox`:[1,2,3,4]}", "reads two ways"},
            {"hitbox.pos,hitbox.size,hurtbox.pos,hurtbox.size\n", "give the same thing twice"}};
        for (const auto& [text, cause] : refusals) {
            QVERIFY2(!loadedLog(text) && labelsOf(text).contains(cause), qPrintable(labelsOf(text)));
        }
        QVERIFY(loadedLog("x,y,w,h\n"));
        QCOMPARE(labelsOf("x,y,w,h" + QByteArray(",v").repeated(257) + "\n0,0,1,1,5"),
                 "* line 2; warning only the first 256 other columns are kept");
    }

    void aLineMayHoldAWholeFrame() {
        QCOMPARE(labelsOf("{`t`:0.5,`player`:{`x`:0,`y`:0,`w`:1,`h`:1},`camera`:{`x`:0,`y`:0,`w`:9,`h`:9},"
                          "`shots`:[{`id`:7,`frame`:3,`rect`:[0,0,1,1]}]}\n{`t`:0.6,`shots`:[]}\n"
                          "{`t`:0.7,`all`:{`player`:{`min`:[0,0],`max`:[1,1]}}}"),
                 "0 player, 0 7, 1 -, 2 player; warning “camera” holds no box, and is ignored");
    }

    void otherLinesMayStandAboveATable() {
        const BoxFile file =
            loadedLog("{`a`:1}\nhello\n# rule: float32\n{`b`:1}\nx,y,w,h\n0,0,1,1").orThrow();
        QCOMPARE(file.recording.setup.rule->id, "float32");
        QCOMPARE(complaintsOf(file),
                 "; warning line 1: this line holds no box, and is ignored. There are 2 such lines");
        QVERIFY(labelsOf("{`rule`:`exact`}\nhello\n{`x`:0,`y`:0,`w`:1,`h`:1}")
                    .startsWith("* line 3; problem 2: not valid JSON"));
    }

    void timesBecomeFrames() {
        for (const QByteArray name : {"step", "frameNumber", "frameCount", "Frame #"}) {
            QCOMPARE(labelsOf(unitBoxes(name + ",name", "7,a 5,a ,b")), "7 a, 5 a, * b");
        }
        for (const QByteArray name : {"time", "t", "Timestamp", "Time (s)", "step"}) {
            QCOMPARE(labelsOf(unitBoxes(name + ",name", "0.5,a 10,a 0.50,b 2,b ,c")),
                     "0 a, 2 a, 0 b, 1 b, * c");
        }
        QCOMPARE(labelsOf(unitBoxes("t,name", "1s,a 999ms,a 0:00:01.5,a 1970-01-01T01:00:02+01:00,a")),
                 "1 a, 0 a, 2 a, 3 a");
        QCOMPARE(labelsOf("t;name;x;y;w;h;note\n0,5;a;0;0;1;1\n0,7;;;;;;ow\n1;a;nan\n2;a;0;0;1;1")
                     .section(';', 0, 0),
                 "0 a, 0 -, 1 -, 2 a");
    }

    void aTimeBesideFramesIsOnlyData() {
        QCOMPARE(labelsOf(unitBoxes("time,frame,name", "1,5,a 2,5,b 3,,c")), "5 a, 5 b, * c");
        QCOMPARE(labelsOf("{`time`:1,`name`:`wall`,`rect`:[0,0,1,1]}\n{`frame`:4,`name`:`a`,`rect`:[0,0,1,1]}"
                          "\n{`time`:2,`note`:`ow`}"),
                 "* wall, 4 a, 4 -");
    }

    void noBoxIsSweptAcrossABrokenLine_data() {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QByteArray>("times");
        QTest::addColumn<QByteArray>("broken");
        QTest::addColumn<int>("frames");
        const auto row = [](const char* key, const char* times, const char* broken, int frames) {
            QTest::addRow("%s", broken)
                << QByteArray(key) << QByteArray(times) << QByteArray(broken) << frames;
        };
        row("frame", "1 3", "{`frame`:2,", 3);
        row("frame", "1 3", "{`Tick`: 2, `name`:`a", 3);
        row("frame", "1 3", "{`frame`:2", 2);
        row("tick", "1 3", "{`tick`:2,`sprite`:{`frame`:1},`x`:", 3);
        row("frame_id", "1 3", "{`frame_id`:2,`name`:`a`,`x`:0,`y`:", 3);
        row("frameCount", "1 3", "{`name`:`a`,`frameCount`:2,`x`:0,`y`:", 3);
        row("step", "1 3", "{`step`:2,`x`:0 `y`:9}", 3);
        row("t", "0.1 0.3", "{`t`:0.2,`name`:`a`,`x`:0,`y`:", 3);
        row("time", "`10:00:01` `10:00:03`", "{`time`:`10:00:02`,`name`:`a`,`x`:", 3);
        row("t", "0.1 0.3", "{`t`:0.2,`event`:`jum", 2);
    }

    void noBoxIsSweptAcrossABrokenLine() {
        QFETCH(const QByteArray, key);
        QFETCH(const QByteArray, times);
        QFETCH(const QByteArray, broken);
        QFETCH(const int, frames);
        const auto frame = [&](const QByteArray& time, const char* x) -> QByteArray {
            const QByteArray start = "{`" + key + "`:" + time + ",`y`:0,`w`:2,`h`:2,`name`:";
            return start + "`wall`,`x`:0}\n" + start + "`a`,`x`:" + x + "}\n";
        };
        const Result<BoxFile> file =
            loadedLog(frame(times.split(' ')[0], "-9") + broken + '\n' + frame(times.split(' ')[1], "9"));
        QVERIFY(file);
        QCOMPARE(file->recording.problems.size(), 1U);
        QCOMPARE(std::ssize(file->recording.frames()), frames);
        QCOMPARE(scan(file->recording, {}).tunnels.size(), frames == 2 ? 1U : 0U);
    }

    void doubtfulTimesAreSaid() {
        const QList<std::pair<QByteArray, QString>> readings{
            {unitBoxes("clock,name", "1,a 2,a"), "warning no column gives a frame or a time"},
            {unitBoxes("clock,who", "1,a 1,b 2,a 2,b"), "warning no column gives a frame or a time"},
            {unitBoxes("time,name", "1,a 2,b"), "* a, * b; warning no name comes twice"},
            {unitBoxes("t,name", "1,a 2,b 1,c"), "* a, * b, * c; warning no name comes twice"},
            {unitBoxes("t,id", "1,1 1,2 2,3"), "0 1, 0 2, 1 3; warning the rows are put into frames"},
            {unitBoxes("time,name", "1,a 2,b 3,a 4,b"), "warning boxes keep missing from frames"},
            {unitBoxes("t,name", "wall,a"), "* a; warning line 2: t: “wall” is not a time"},
            {unitBoxes("t,name", "NaN,a 1,a"), "* -, 0 a; problem 2: its time cannot be read"},
            {unitBoxes("t,name", "1,a soon,a"), "problem 3: t: “soon” is not a time"}};
        for (const auto& [text, part] : readings) {
            QVERIFY2(labelsOf(text).contains(part), qPrintable(labelsOf(text)));
        }
    }

    void anIdTellsEqualNamesApart() {
        const auto labels = [](const QByteArray& rows) { return labelsOf(unitBoxes("frame,name,id", rows)); };
        QCOMPARE(labels("0,b,1 0,b,2 1,b,2 1,b,1 2,b,3 2,b,2"), "0 b, 0 b #2, 1 b #2, 1 b, 2 b #3, 2 b #2");
        QCOMPARE(labels("0,b,1 1,b,1 0,b,2 1,b,2"), "0 b, 1 b, 0 b #2, 1 b #2");
        QVERIFY(labels("0,w,9 0,b,1 1,b,2 1,w,9")
                    .startsWith("0 w, 0 b, 1 b!, 1 w; warning line 4: “b” has a new id"));
        QVERIFY(labels("0,b,1 0,b,1").contains("the name “b” is repeated"));
        // These ids are a row counter, and a place in a list.
        QCOMPARE(labels("0,a,1 0,b,2 1,a,3 1,b,4"), "0 a, 0 b, 1 a, 1 b");
        QCOMPARE(labels("0,w,0 0,a,1 0,b,2 1,w,0 1,b,1"), "0 w, 0 a, 0 b, 1 w, 1 b");
        QCOMPARE(labels("0,b,1 0,b,2 1,b,3 1,b,4"), "0 b, 0 b #2, 1 b!, 1 b #4");
    }

    void anEntityIsANameUnlessItIsAKind() {
        QCOMPARE(labelsOf(unitBoxes("frame,id,entity", "0,1,a")), "0 1");
        QCOMPARE(labelsOf(unitBoxes("frame,ObjectName,entity_id", "0,a,1 0,a,2")), "0 a, 0 a #2");
        QVERIFY(
            labelsOf(unitBoxes("frame,entity", "0,hero 0,bat 1,bat 1,bat"))
                .startsWith("0 hero, 0 line 3, 1 line 4, 1 line 5; warning “bat” stands for several boxes"));
    }

    void liveRowsGetTheFramesAndLabelsOfAFile() {
        const QByteArray text = unitBoxes("time,name,id", "0.1,b,1 0.1,b,2 0.2,b,2 0.2,b,1 0.1,c,4 0.3,b,3");
        RecordingStream stream({});
        Recording live;
        TextIndex texts;
        for (const QByteArray& line : (text + "0.15,c,4,0,0,1,1").split('\n')) {
            stream.feed(line + '\n');
            appendArrivals(live, texts.continuing(stream.take()));
        }
        QCOMPARE(labelsOf(live), labelsOf(text));
        QVERIFY(live.problems.at(0).message.starts_with("time: “0.15” is earlier"));
    }
};

HITSCOPE_TEST(RecordingSpellingsTest, QCoreApplication)
#include "recording_spellings_test.moc"
