#include "core/formats/recording/recording_file.h"
#include "tests/support/suite.h"

#include <QTest>

#include <bit>
#include <random>

using namespace hitscope;

namespace {

/// All that a stream makes of the bytes. A line that is cut between pieces cannot take the fast path, so
/// pieces of a few bytes give the reading of the table's own reader, on one thread.
QStringList readingInPieces(const QByteArray& bytes, qsizetype piece) {
    RecordingStream stream({});
    QStringList reading;
    try {
        for (qsizetype at = 0; at < bytes.size(); at += piece) {
            stream.feed(QByteArrayView(bytes).sliced(at, std::min(piece, bytes.size() - at)));
        }
        stream.finish(RecordingStream::LastLine::Whole);
    } catch (const Problem& problem) {
        reading << problem.text();
    }
    const Arrivals arrivals = stream.take();
    for (const Row& row : arrivals.rows) {
        QString text =
            QString::asprintf("%u %lld %u %u %d %d %d %d %a %d", row.line, static_cast<long long>(row.frame),
                              row.name, row.group, static_cast<int>(row.form), int{row.flat}, int{row.unread},
                              int{row.teleport}, row.radius, int{bool(row.extras)});
        for (const PerSlot<double>& axis : row.numbers.values) {
            for (const double number : axis.values) {
                text += ' ' + QString::number(std::bit_cast<quint64>(number));
            }
        }
        reading << text;
    }
    for (const std::string& text : arrivals.texts) {
        reading << QString::fromStdString(text);
    }
    for (const RowProblem& problem : arrivals.problems) {
        reading << Problem{QString::fromStdString(problem.message), static_cast<int>(problem.line)}.text();
    }
    for (const Problem& warning : stream.header().warnings) {
        reading << warning.text();
    }
    return reading;
}

/// Common rows, of which one field or line in `rarity` is odd.
QByteArray mixedTable(unsigned seed, int rowCount, unsigned rarity) {
    static const QByteArrayList oddFields{"",
                                          " ",
                                          "-0",
                                          "-0.0",
                                          "+1",
                                          ".5",
                                          "1.",
                                          "-",
                                          "1e3",
                                          "1.234",
                                          "-12.345",
                                          "0.123",
                                          "1.234e1",
                                          "1.234 ",
                                          " 7",
                                          "nan",
                                          "1e999",
                                          "1e300",
                                          "0.99999999999999999999",
                                          "123456789012345",
                                          "12345678901234567890123",
                                          "0.30000000000000004",
                                          "1.5f",
                                          "1.2.3",
                                          "\"4\"",
                                          "\"1,5\"",
                                          "\"a,b\"",
                                          "\"a\"\"b\"",
                                          "\"a\" b",
                                          "a\"b",
                                          "\"open",
                                          "shut\"",
                                          "\"\"",
                                          "a ",
                                          "\ta",
                                          "\xE9",
                                          "\xC3\xA9",
                                          "\xEF\xBB\xBFz",
                                          "a\rb",
                                          "a\x1A",
                                          "#a"};
    static const QByteArrayList oddLines{"",
                                         "\r",
                                         "# note",
                                         "# watch: a,b",
                                         "\"two\nlines\",1,2,3,4,5",
                                         ",,,,,,,,,,,,",
                                         "a,1,2,3,4,5,,,g,,",
                                         "a,1,2,3,4,5",
                                         "name,frame,x,y,w,h,z,d,group,radius",
                                         "name,frame,cy,cx,hx,hy,cz,hz,group,note",
                                         "name,step,x,y,w,h,z,d,id,teleport"};
    std::mt19937 random(seed);
    const auto pick = [&](const QByteArrayList& list) {
        return list[static_cast<qsizetype>(random() % static_cast<std::size_t>(list.size()))];
    };
    QByteArray text = (seed % 2 == 0 ? "# hitscope: 2\n" : "") + oddLines[8] + '\n';
    for (int row = 0; row < rowCount; ++row) {
        QByteArrayList fields{"box" + QByteArray::number(row % 50), QByteArray::number(row / 50)};
        while (fields.size() < 8) {
            fields << QByteArray::number(static_cast<double>(random()) / 1e6 - 1000, 'f',
                                         static_cast<int>(random() % 14));
        }
        fields << "hurt" << "";
        for (QByteArray& field : fields) {
            field = random() % rarity == 0 ? pick(oddFields) : field;
        }
        text +=
            (random() % rarity == 0 ? pick(oddLines) : fields.join(',')) + (seed % 3 == 0 ? "\r\n" : "\n");
    }
    return seed % 5 == 0 ? text.replace(',', seed % 10 == 0 ? '\t' : ';') : text;
}

} // namespace

class QuickRowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFastPathReadsAsTheSlowOne() {
        for (unsigned seed = 0; seed < 600; ++seed) {
            const QByteArray text = mixedTable(seed, 30, 25);
            QCOMPARE(readingInPieces(text, text.size()), readingInPieces(text, 5));
        }
    }

    void twoThreadsReadAsOne() {
        for (unsigned seed = 0; seed < 4; ++seed) {
            const QByteArray text = mixedTable(seed, 15'000, seed < 2 ? 100 : 5000);
            QCOMPARE(readingInPieces(text, text.size()), readingInPieces(text, 5));
        }
    }

    void aRefusalAmongCommonRowsHasItsLine() {
        const QByteArray rows = QByteArray("a,1,1,1,1\n").repeated(20'000);
        const auto refusal = [&](const QByteArray& middle) {
            const QByteArray text = "name,x,y,w,h\n" + rows + middle + '\n' + rows;
            return readingInPieces(text, text.size()).front();
        };
        QVERIFY(refusal("# rule: float32").startsWith("line 20002: rule changes"));
        QVERIFY(
            refusal(QByteArray(maxLineBytes, 'a') + ",1,1,1,1").startsWith("line 20002: the line is longer"));
        QVERIFY(refusal("a,0.5,1,1,1\na,1.234,1,1,1\na,\"0,5\",1,1,1")
                    .startsWith("line 20003: “1.234” reads two ways"));
    }
};

HITSCOPE_TEST(QuickRowsTest, QCoreApplication)
#include "quick_rows_test.moc"
