#include "tests/support/cases.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// Writes the programs of submissions.txt into the working folder. Returns what each must be graded as.
QMap<QString, QString> unpackSubmissions() {
    QMap<QString, QString> grades;
    for (const QString& record :
         QString(contentOf(SOURCE_ROOT "/tests/cases/submissions.txt")).split("\n=== ").mid(1)) {
        const QString name = record.section(u' ', 0, 0);
        grades[name] = record.section(u'\n', 0, 0).section(u' ', 1);
        store(name, record.section(u'\n', 1).toUtf8());
    }
    return grades;
}

QString gradeInWords(const QJsonObject& row) {
    if (row["agrees"].isNull()) {
        return "error " + row["error"].toString();
    }
    return row["agrees"].toBool() ? QString("agrees %1 %2 %3")
                                        .arg(row["axes"].toString(), row["touch"].toString(),
                                             row["shape"] == "box" ? "box" : "circle")
                                  : "wrong " + row["bug"].toString("-");
}

QJsonArray rowsOf(const Run& run) {
    return QJsonDocument::fromJson(run.out.toUtf8()).array();
}

} // namespace

class GradingTest : public QObject {
    Q_OBJECT

    QMap<QString, QString> m_grades;

private Q_SLOTS:
    void initTestCase() {
        useFreshFolder();
        m_grades = unpackSubmissions();
    }

    void aClassIsGradedInOneRun() {
        const Run run = testing::hitscope(QStringList{"try", "--auto", "--json"} + m_grades.keys());
        QCOMPARE(run.status, 1);
        QVERIFY(m_grades.size() >= 30 && rowsOf(run).size() == m_grades.size());
        QStringList faults;
        for (const auto& item : rowsOf(run)) {
            const QString file = item.toObject()["file"].toString();
            const QString grade = gradeInWords(item.toObject());
            const QString wanted = m_grades[file];
            if (wanted.startsWith("error ") ? !(grade.startsWith("error ") && grade.contains(wanted.mid(6)))
                                            : grade != wanted) {
                faults << file + ": " + grade;
            }
        }
        QCOMPARE(faults.join(u'\n'), "");
        QCOMPARE(shell("hitscope try --auto textbook.js attributes.py global.lua").status, 0);
    }

    void aFolderIsOneLearnersWork() {
        QCOMPARE(
            shell("mkdir -p 'class/a b/src' class/empty class/two class/zipped class/helper/node_modules && "
                  "cp textbook.js report.pdf 'class/a b/src' && cp textbook.js or.js class/two && "
                  "touch class/zipped/work.zip && cp or.js class/helper && "
                  "echo 'x = 1' > class/helper/settings.py && cp textbook.js class/helper/node_modules")
                .status,
            0);
        const Run run = shell("hitscope try --auto --json class/*");
        QStringList grades;
        for (const auto& row : rowsOf(run)) {
            grades << gradeInWords(row.toObject());
        }
        QCOMPARE(grades,
                 QStringList({"agrees xy miss box", "error the folder is empty", "wrong or-for-and",
                              "error several files have a test: or.js, textbook.js. Give one of them",
                              "error the folder has no JavaScript, Python or Lua file. It has work.zip"}));
        QVERIFY(run.out.contains("The file graded is src/textbook.js.") &&
                run.out.contains("Not graded: settings.py"));
    }

    void aProgramThatIsRightOtherwiseIsToldSoFirst_data() {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("flags");
        QTest::newRow("flat") << "sides.mjs" << "--axes xy";
        QTest::newRow("textbook") << "attributes.py" << "--axes xy --touch miss";
        QTest::newRow("a starter") << "'" SOURCE_ROOT "/ui/lessons/starters/absolute.js'" << "--touch miss";
        QTest::newRow("circles") << "circles.js --axes xy" << "--touch miss --shape sphere";
        QTest::newRow("empty boxes") << "shared-area.js" << "--auto";
        QTest::newRow("centres") << "centre-for-corner.js --auto" << "--auto --form center-size";
        QTest::newRow("y runs up") << "y-up.lua --auto" << "--auto --up y";
        QTest::newRow("a flag fixes its part") << "textbook.js --auto --touch hit" << "--auto --touch miss";
        QTest::newRow("tuples too short for z") << "tuples.py" << "--axes xy --touch miss";
    }

    void aProgramThatIsRightOtherwiseIsToldSoFirst() {
        QFETCH(QString, given);
        QFETCH(QString, flags);
        const Run run = shell("hitscope try " + given);
        const QString first = (run.out + run.err).section(u'\n', 0, 0);
        QVERIFY2(run.status != 0 && first.contains("right under other settings") &&
                     first.contains("): use " + flags + '.'),
                 qPrintable(first));
        QCOMPARE(shell("hitscope try " + given.remove("--touch hit") + ' ' + flags).status, 0);
    }

    void theCounterexampleShowsTheBugInTheProgramsNames() {
        // The program lets touching miss, so the simplest wrong case is one that only touches.
        const Run run = shell("hitscope try size-for-half.js --axes xy --json");
        QCOMPARE(run.json()["bug"], "half-for-size");
        const QJsonObject example = run.json()["counterexample"].toObject();
        QCOMPARE(example["b"].toArray(), QJsonArray({0, 2, 0, 1, 3, 1}));
        QCOMPARE(example["names"]["b"].toObject(),
                 QJsonObject({{"q.center.x", 0.5}, {"q.center.y", 3.5}, {"q.half.x", 0.5}, {"q.h", 3}}));
        QVERIFY(shell("hitscope try --auto swapped.py")
                    .out.contains("In your names, A is: x1 = 0, y1 = 0, w1 = "));
        QVERIFY(shell("hitscope try --auto no-square.js")
                    .out.contains("A = center=1,1 radius=1 and B = center=0,2 radius=1"));
        QVERIFY(shell("hitscope try --auto or.js").out.endsWith("--up -y\n"));
        QVERIFY(shell("hitscope try --auto mixed.js")
                    .out.contains("Use < in every comparison, or <= in every one."));
    }

    void theFunctionCanBeNamed() {
        QCOMPARE(shell("hitscope try --auto two.js --function second").status, 0);
        QCOMPARE(shell("hitscope try --auto two.js --function first").status, 1);
        QVERIFY(
            shell("hitscope try two.js --function third").err.contains("It has first(a, b), second(a, b)."));
    }

    void whatWasLeftOutOrAssumedIsSaid() {
        const QList<std::pair<QString, QString>> notes{
            {"whole-game.py", "passed over, from line 1: ModuleNotFoundError"},
            {"page.js", "passed over, from line 2: ReferenceError: document"},
            {"own-class.js", "Its boxes were made by your Box."},
            {"other-class.py", "given Hitscope's boxes, since it fails on those that Player makes"},
            {"guarded-class.py", "boxes of size 0, so those were left out"},
            {"hit-beside-class.py", "your Rect was not tried"},
            {"zero-for-miss.lua", "takes 0 for true"},
            {"hit-as-helper.js", "one of collide, choose it with --function"},
            {"y-up.lua", "top is the larger y"},
            {"apart.js", "the opposite"}};
        for (const auto& [file, words] : notes) {
            QVERIFY2(shell("hitscope try --auto " + file).out.contains(words), qPrintable(file));
        }
    }

    void aClassIsAlsoTriedOnFractionsAndNegativeSizes() {
        const QJsonArray rows =
            rowsOf(shell("hitscope try --axes xy --json set-and-check.js set-and-check.py"));
        QVERIFY(rows[0]["agrees"] == true && rows[0]["fractions"] == "right" &&
                rows[0]["negativeSizes"] == "wrong");
        QVERIFY(rows[1]["agrees"] == true && rows[1]["fractions"] == "wrong" &&
                rows[1]["negativeSizes"] == "throws");
    }

    void aRunawayCostsOnlyItsOwnRow() {
        store("loop.js", "function hit(a, b) { for (;;) {} }");
        store("hoard.py", "def hit(a, b):\n    return len(bytearray(2 * 10**9)) > 0");
        store("hoard.lua", "function hit(a, b) return #string.rep('x', 2e9) > 0 end");
        store("crash.py", "import os\ndef hit(a, b):\n    os.abort()");
        store("flood.lua", "function hit(a, b) while true do io.stdout:write(('x'):rep(9999)) end end");
        const QJsonArray rows = rowsOf(shell(
            "hitscope try --auto --json loop.js hoard.py hoard.lua crash.py flood.lua gone.js eight.js"));
        const QStringList causes{"endless loop", "1000 MB",        "1000 MB",
                                 "it crashed",   "more than 4 MB", "No such file"};
        for (qsizetype index = 0; index < causes.size(); ++index) {
            QVERIFY2(rows[index]["agrees"].isNull() &&
                         rows[index]["error"].toString().contains(causes[index]),
                     qPrintable(gradeInWords(rows[index].toObject())));
        }
        QCOMPARE(rows.last()["agrees"], true);
    }

    void aMissingInterpreterIsNamed() {
        QProcessEnvironment bare = withoutDisplay();
        bare.insert("PATH", "/nonexistent");
        QVERIFY(
            runProcess(PROGRAM, {"try", "keys.py"}, bare).err.contains("keys.py: Python is not installed"));
        QVERIFY(runProcess(PROGRAM, {"try", "local.lua"}, bare).err.contains("Lua is not installed"));
    }

    void onlyTheNamedFileRuns() {
        store("json.py", "open('ran', 'w')");
        QCOMPARE(shell("hitscope try --auto tuples.py").status, 0);
        shell("hitscope check json.py; hitscope boxes json.py; hitscope lessons json.py");
        QVERIFY(!QFileInfo::exists("ran"));
        QFile::remove("json.py");
    }

    void namesStayTextInASpreadsheet() {
        store("=1+1,\"x\".js", contentOf("eight.js"));
        store("@fail.js", "throw '=cmd';");
        const QStringList lines =
            testing::hitscope({"try", "--auto", "--csv", "=1+1,\"x\".js", "@fail.js", "or.js"})
                .out.split(u'\n');
        QCOMPARE(lines.value(1), "\"'=1+1,\"\"x\"\".js\",agrees,crash,xy,miss,box,corner-size,3964,0,,,");
        QCOMPARE(lines.value(2), "'@fail.js,error,,,,,,,,,,line 1: =cmd");
        QVERIFY(lines.value(3).startsWith("or.js,wrong,hit,xy,miss,") &&
                lines.value(3).contains(",or-for-and,\"A: 0,"));
        QVERIFY(testing::hitscope({"try", "--auto", "@fail.js", "or.js", "eight.js"})
                    .out.endsWith("Agree: 1. Wrong: 1. Could not be run: 1.\n"));
    }

    void theCppStarterBuildsAndRuns() {
        const QByteArray starter = shell("hitscope try --starter cpp").out.toUtf8();
        store("x.cpp", starter);
        store("xyz.cpp",
              QByteArray(starter).replace("a.x + a.w;", "a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h "
                                                        "&& a.z <= b.z + b.d && b.z <= a.z + a.d;"));
        const QJsonArray rows = rowsOf(shell(
            "g++ x.cpp -o x && g++ xyz.cpp -o 'x y z' && hitscope try --auto --json --run {} x 'x y z'"));
        QCOMPARE(gradeInWords(rows[0].toObject()) + ", " + gradeInWords(rows[1].toObject()),
                 "wrong forgotten-axis, agrees xyz hit box");
        QCOMPARE(shell("hitscope try --axes x --run ./{} x").status, 0);
        QVERIFY(shell("hitscope try x.cpp").err.contains("use --run"));
    }

    /// The other two need a JDK and Mono, so tests/outside/run.sh keeps what it ran and what came of it.
    void theOtherStartersAreThoseThatWereRun() {
        for (const QString language : {"csharp", "java"}) {
            const QString kept = SOURCE_ROOT "/tests/cases/starter_answers/" + language;
            QCOMPARE(shell("hitscope try --starter " + language).out, contentOf(kept + ".txt"));
            const QJsonDocument grades = QJsonDocument::fromJson(contentOf(kept + ".json"));
            QCOMPARE(gradeInWords(grades[0].toObject()) + ", " + gradeInWords(grades[1].toObject()),
                     "wrong forgotten-axis, agrees xy hit box");
        }
    }

    void aCommandsTroubleIsNamed() {
        const QList<std::pair<QString, QString>> commands{
            {"no-such-program", "“no-such-program” did not start"},
            {"echo hello", "it printed “hello”, where 1 or 0 was wanted"},
            {"echo 1", "it printed 1 answers for 21008 cases"},
            {"yes 1", "more than 4 MB"},
            {"sh -c \"echo oops >&2; exit 3\"", "it ended with status 3: oops"},
            {"echo $HOME; touch ran", "it printed “$HOME; touch ran”"}};
        for (const auto& [command, words] : commands) {
            const Run run = testing::hitscope({"try", "--run", command});
            QVERIFY2(run.status == 2 && run.err.contains(words), qPrintable(run.err));
        }
    }

    void whatACommandStartsEndsWithIt() {
        testing::hitscope({"try", "--run", "sh -c \"sleep 600 >/dev/null 2>&1 & echo $! >child\""});
        const QString status = "/proc/" + contentOf("child").trimmed() + "/cmdline";
        QTRY_VERIFY(!shell("cat " + status).out.contains("sleep"));
    }
};

HITSCOPE_TEST(GradingTest, QCoreApplication)
#include "grading_test.moc"
