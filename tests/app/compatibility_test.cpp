#include "tests/support/cases.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// A later release may add fields, and reword what is meant for people.
bool stillHolds(const QJsonValue& before, const QJsonValue& now) {
    if (before.isObject()) {
        const QJsonObject fields = before.toObject();
        return std::ranges::all_of(fields.keys(), [&](const QString& key) {
            return key == "why" || key == "message" ? now[key].isString() : stillHolds(fields[key], now[key]);
        });
    }
    if (before.isArray()) {
        const QJsonArray items = before.toArray();
        const QJsonArray itemsNow = now.toArray();
        return now.isArray() &&
               std::equal(items.begin(), items.end(), itemsNow.begin(), itemsNow.end(), stillHolds);
    }
    return before == now;
}

QJsonValue valueOf(const QString& json) {
    return QJsonDocument::fromJson('[' + json.toUtf8() + ']').array();
}

} // namespace

class CompatibilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// In commands1.txt, each command follows "$ ", and its status and any JSON that it prints follow on.
    void commandsOfTheFirstRelease_data() {
        QTest::addColumn<QString>("record");
        const QStringList records =
            QString(contentOf(SOURCE_ROOT "/tests/cases/commands1.txt")).split("\n$ ").mid(1);
        QVERIFY(records.size() > 20);
        for (const QString& record : records) {
            QTest::newRow(qPrintable(record.section(u'\n', 0, 0))) << record;
        }
    }

    void commandsOfTheFirstRelease() {
        QFETCH(QString, record);
        const QTemporaryDir out;
        const Run run =
            shell("cd '" SOURCE_ROOT "/tests/cases'; OUT=" + out.path() + "; " + record.section(u'\n', 0, 0));
        QCOMPARE(QString("status %1").arg(run.status), record.section(u'\n', 1, 1));
        if (const QString json = record.section(u'\n', 2).trimmed(); !json.isEmpty()) {
            QCOMPARE(valueOf(json).toArray().size(), 1);
            QVERIFY2(stillHolds(valueOf(json), valueOf(run.out)), qPrintable(run.out));
        }
    }

    void aChangedFieldIsCaught() {
        QVERIFY(stillHolds(valueOf("{\"a\": [1]}"), valueOf("{\"a\": [1], \"b\": 2}")));
        QVERIFY(!stillHolds(valueOf("{\"a\": [1]}"), valueOf("{\"a\": [1, 2]}")));
        QVERIFY(!stillHolds(valueOf("{\"a\": false}"), valueOf("{\"b\": false}")));
    }
};

HITSCOPE_TEST(CompatibilityTest, QCoreApplication)
#include "compatibility_test.moc"
