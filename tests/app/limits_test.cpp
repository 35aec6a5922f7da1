#include "tests/support/cases.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QImageReader>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// A runaway is ended by the system, at so many GiB or two minutes of CPU.
Run capped(int gibibytes, const QString& line) {
    return shell(QString("ulimit -t 120; ulimit -d %1; ").arg(gibibytes << 20) + line);
}

bool refused(const Run& run, const char* limit) {
    return run.status == 2 && run.err.contains("limit") && run.err.contains(limit);
}

const QByteArray twoBoxes =
    "{\"hitscope\": 1, \"boxes\": [{\"min\": [0, 0], \"max\": [1, 1]}, {\"min\": [0, 0], \"max\": [1, 1]}]";

const QByteArray godotScene =
    "[gd_scene format=3]\n[sub_resource type=\"CircleShape2D\" id=\"c\"]\n"
    "[node name=\"R\" type=\"Area2D\"]\n"
    "[node name=\"S\" type=\"CollisionShape2D\" parent=\".\"]\nshape = SubResource(\"c\")\n";

QByteArray tiledMap(const QByteArray& more) {
    return R"(<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1"><objectgroup>)"
           R"(<object id="1" width="1" height="1"/><object id="2" width="2" height="2"/></objectgroup>)" +
           more + "</map>";
}

// Each of these writes an input with `count` of something, and returns the arguments that read it.

QString withNotes(int count) {
    const QByteArray notes = QByteArrayList(count, R"({"text": "n", "at": "a"})").join(',');
    store("notes.hitscope", QByteArray(twoBoxes).replace(": 1,", ": 2,") + ", \"notes\": [" + notes + "]}");
    return "check notes.hitscope";
}

QString withPanels(int count) {
    store("panel.hitscope", twoBoxes + '}');
    return "render -o panels.svg" + QString(" panel.hitscope").repeated(count);
}

QString withMovingFrames(int count) {
    return QString("render --a 0,0,1,1 --b 0,0,1,1 --to 5,5,1,1 --layout line -o a.html --frames %1")
        .arg(count);
}

QString withRecordedFrames(int count) {
    QByteArray table = "frame,name,x,y,w,h\n";
    for (int frame = 0; frame < count; ++frame) {
        table += QByteArray("#,a,0,0,1,1\n#,b,0,0,1,1\n").replace('#', QByteArray::number(frame));
    }
    store("frames.csv", table);
    return "render frames.csv --layout line -o a.html";
}

QString withNestedNodes(int count) {
    QByteArray scene = godotScene;
    for (int depth = 0; depth < count; ++depth) {
        const QByteArray parent = depth == 0 ? "." : QByteArrayList(depth, "N").join('/');
        scene += "[node name=\"N\" type=\"Node2D\" parent=\"" + parent + "\"]\n";
    }
    store("nodes.tscn", scene);
    return "boxes nodes.tscn";
}

QString withNestedValues(int count) {
    store("values.tscn", godotScene + "metadata/x = " + QByteArray(count, '[') + QByteArray(count, ']'));
    return "boxes values.tscn";
}

QString withNestedInstances(int count) {
    store("0.tscn", godotScene);
    const QString holder =
        "[gd_scene format=3]\n[ext_resource type=\"PackedScene\" path=\"%1.tscn\" id=\"1\"]\n"
        "[node name=\"R\" instance=ExtResource(\"1\")]\n";
    for (int inner = 0; inner < count; ++inner) {
        store(QString("%1.tscn").arg(inner + 1), holder.arg(inner).toUtf8());
    }
    return QString("boxes %1.tscn").arg(count);
}

QString withNestedElements(int count) {
    store("deep.tmx",
          tiledMap(QByteArray("<a>").repeated(count - 1) + QByteArray("</a>").repeated(count - 1)));
    return "boxes deep.tmx";
}

QString withSecondsOfAnimation(int count) {
    store("long.tscn", contentOf(SOURCE_ROOT "/tests/cases/engines/godot/knight.tscn")
                           .replace("length = 0.2", "length = " + QByteArray::number(count)));
    return "scan long.tscn --animation thrust --count";
}

struct CountLimit {
    const char* name;
    int most;
    const char* refusal;
    QString (*write)(int count);
};

constexpr std::array countLimits{
    CountLimit{"notes", 100, "at most 100 notes", withNotes},
    CountLimit{"panels", 36, "at most 36 panels", withPanels},
    CountLimit{"moving frames", 1000, "from 2 to 1000", withMovingFrames},
    CountLimit{"recorded frames", 1000, "limit of 1000", withRecordedFrames},
    CountLimit{"nested nodes", 64, "limit of 64", withNestedNodes},
    CountLimit{"nested values", 64, "limit of 64", withNestedValues},
    CountLimit{"nested instances", 64, "limit of 64", withNestedInstances},
    CountLimit{"nested elements", 64, "limit of 64", withNestedElements},
    CountLimit{"seconds of animation", 600, "limit of 10 minutes", withSecondsOfAnimation}};

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshFolder(); }

    void pastedText() {
        const auto check = [](qsizetype bytes) {
            return capped(1, "hitscope check --b 0,0,1,1 --a '" + QString("0,0,1,1").leftJustified(bytes) +
                                 '\'');
        };
        QCOMPARE(check(65'536).status, 0);
        QVERIFY(refused(check(65'537), "64 KiB"));
    }

    void aProgram() {
        const QByteArray program = "function hit(a, b) { return true; }";
        store("under.js", program.leftJustified(65'536));
        store("over.js", program.leftJustified(65'537));
        QCOMPARE(capped(1, "hitscope try under.js").status, 1);
        QVERIFY(refused(capped(1, "hitscope try over.js"), "64 KiB"));
    }

    void aFile_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("scene") << "big.hitscope" << twoBoxes + '}';
        QTest::newRow("engine") << "big.air" << QByteArray("[Begin Action 0]\n0,0,0,0,1\n");
    }

    void aFile() {
        QFETCH(QString, name);
        QFETCH(QByteArray, start);
        store(name, start.leftJustified(qsizetype{256} << 20));
        const Run under = capped(3, "hitscope boxes " + name);
        QVERIFY2(under.status == 0, qPrintable(under.err));
        QVERIFY(refused(capped(1, "echo >> " + name + "; hitscope boxes " + name), "256 MiB"));
    }

    void nesting() {
        const auto check = [](qsizetype depth) {
            store("deep.hitscope",
                  twoBoxes + ", \"x\": " + QByteArray(depth - 1, '[') + QByteArray(depth - 1, ']') + '}');
            return capped(1, "hitscope check deep.hitscope");
        };
        QCOMPARE(check(64).status, 0);
        QVERIFY(refused(check(65), "64"));
    }

    void aLine() {
        const auto count = [](qsizetype bytes) {
            store("wide.csv", "x,y,w,h\n0,0,1,1\n" + QByteArray("0,0,1,1").leftJustified(bytes) + '\n');
            return capped(1, "hitscope scan wide.csv --count");
        };
        QCOMPARE(count(65'536).out, "1\n");
        QVERIFY(refused(count(65'537), "wide.csv:3"));
    }

    void rows() {
        const QString scan = "(echo frame,name,x,y,w,h; seq %1 | sed 's/$/,a,0,0,1,1/') | hitscope scan -";

        QVERIFY(capped(3, scan.arg(20'000'000)).out.contains("Rows: 20000000."));

        QVERIFY(refused(capped(3, scan.arg(20'000'001)), "20 million rows"));
    }

    void hits() {
        // 10,000 identical boxes make 49,995,000 pairs, and each pair that stands apart adds one.
        const auto count = [](int more) {
            QByteArray text = "x,y,w,h\n" + QByteArray("0,0,1,1\n").repeated(10'000);
            for (int pair = 1; pair <= more; ++pair) {
                text += (QByteArray::number(3 * pair) + ",0,1,1\n").repeated(2);
            }
            store("hits.csv", text);
            return capped(4, "hitscope scan hits.csv --count");
        };
        QCOMPARE(count(5000).out, "50000000\n");
        QVERIFY(refused(count(5001), "50 million"));
    }

    void aCount_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < countLimits.size(); ++index) {
            QTest::newRow(countLimits[index].name) << index;
        }
    }

    void aCount() {
        QFETCH(std::size_t, index);
        const CountLimit& limit = countLimits[index];
        const Run under = capped(2, "hitscope " + limit.write(limit.most));
        QVERIFY2(under.status == 0, qPrintable(under.err));
        const Run over = capped(2, "hitscope " + limit.write(limit.most + 1));
        QVERIFY2(over.status == 2 && over.err.contains(limit.refusal), qPrintable(over.err));
    }

    void anImageOfAMap() {
        store("art.tmx", tiledMap(R"(<imagelayer><image source="art.png"/></imagelayer>)"));
        const auto warningAt = [](int width) {
            QImage art(width, 6000, QImage::Format_Mono);
            art.fill(0);
            return art.save("art.png") ? capped(2, "hitscope render art.tmx --size 480x360 -o map.png").err
                                       : "the image was not written";
        };
        QCOMPARE(warningAt(6000), "");
        QVERIFY(warningAt(6001).contains("6001×6000 pixels are past the limit"));
    }

    void anImage() {
        const QString render = "hitscope render --a 0,0,2,2 --b 1,1,2,2 --layout view -o big.png --size ";
        QVERIFY(refused(capped(1, render + "16385x300"), "16384"));
        QVERIFY(refused(capped(1, render + "16000x8001"), "128 million"));
        QVERIFY(!QFile::exists("big.png"));
        for (const QSize size : {QSize(16'384, 300), QSize(16'000, 8000)}) {
            QCOMPARE(capped(2, render + QString("%1x%2").arg(size.width()).arg(size.height())).status, 0);
            QCOMPARE(QImageReader("big.png").size(), size);
        }
    }
};

HITSCOPE_TEST(LimitsTest, QCoreApplication)
#include "limits_test.moc"
