#include "core/formats/json_writer.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

class JsonWriterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachTypeHasOneSpelling_data() {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a text that looks like a literal") << Json("true").text() << "\"true\"";
        QTest::newRow("a text with quotes and a line break")
            << Json(std::string("a\"\n")).text() << "\"a\\\"\\n\"";
        QTest::newRow("a truth") << Json(true).text() << "true";
        QTest::newRow("a large whole number")
            << Json(std::int64_t{-9007199254740993}).text() << "-9007199254740993";
        QTest::newRow("more digits than a double has")
            << Json(Decimal(1, 15) + Decimal(1, -15)).text() << "1000000000000000.000000000000001";
        QTest::newRow("an enumerator") << Json(Method::MinMax).text() << "\"minmax\"";
        QTest::newRow("nothing") << Json(std::optional<int>()).text() << "null";
        QTest::newRow("keys stay in order")
            << Json(JsonObject().add("b", Json::list(std::array{1.5, 2.0})).add("a", JsonObject())).text()
            << "{\"b\": [1.5, 2], \"a\": {}}";
    }

    void eachTypeHasOneSpelling() {
        QFETCH(QString, written);
        QTEST(written, "expected");
    }

    void aStreamPutsCommasOnlyBetweenMembers() {
        QStringList lines;
        JsonStream json([&](const QString& line) { lines << line; });
        json.addList("none", 0, {});
        json.add("one", 1);
        json.addList("two", 2, [](std::size_t index) { return index; });
        json.finish();
        QCOMPARE(lines.join(u'\n'), "{\n  \"none\": [],\n  \"one\": 1,\n  \"two\": [\n    0,\n    1\n  ]\n}");
    }
};

HITSCOPE_TEST(JsonWriterTest, QCoreApplication)
#include "json_writer_test.moc"
