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
