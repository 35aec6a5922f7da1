#include "tests/support/cases.h"
#include "tests/support/suite.h"
#include "ui/text/bar_text.h"
#include "ui/text/card_text.h"
#include "ui/text/report.h"

#include <QTest>

#include <random>

using namespace hitscope;
using namespace hitscope::testing;

class NumbersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void numbersAreRoundedAndMarked_data() {
        QTest::addColumn<double>("value");
        QTest::addColumn<QList<double>>("compared");
        QTest::addColumn<QString>("text");
        using With = QList<double>;
        QTest::newRow("short") << -1.5 << With() << "−1.5";
        QTest::newRow("seventeen digits") << 0.30000000000000004 << With() << "≈0.3";
        QTest::newRow("negative") << -1.2345678901 << With() << "≈−1.23457";
        QTest::newRow("rounds up to a whole number") << 1.9999999999 << With() << "≈2";
        QTest::newRow("one digit more is shown, not marked") << 1.234567 << With() << "1.234567";
        QTest::newRow("whole numbers are never rounded") << 123456789012345.0 << With() << "123456789012345";
        QTest::newRow("nor are whole digits") << 123456789.25 << With() << "≈123456789";
        QTest::newRow("tiny") << 1.23456789e-12 << With() << "≈1.23457e-12";
        QTest::newRow("leading zeros do not count") << 0.000123456789 << With() << "≈0.000123457";
        QTest::newRow("a far rival changes nothing") << 1.2345678901 << With{2, 1.2345678901} << "≈1.23457";
        QTest::newRow("a near rival brings digits") << 1000.00123456789 << With{1000.0014} << "≈1000.0012";
        QTest::newRow("the last digit decides") << 0.30000000000000004 << With{0.3} << "0.30000000000000004";
    }

    void numbersAreRoundedAndMarked() {
        QFETCH(double, value);
        QFETCH(QList<double>, compared);
        std::vector<Decimal> rivals;
        for (const double each : compared) {
            rivals.push_back(Decimal::paper(each));
        }
        QTEST(NumberFormat(Digits::Rounded, rivals)(Decimal::paper(value)), "text");
        QCOMPARE(asPlainText(NumberFormat(Digits::All, rivals)(Decimal::paper(value))).toDouble(), value);
    }

    void roundedNumbersKeepTheirOrder() {
        std::mt19937 random(3);
        for (int round = 0; round < 3000; ++round) {
            std::vector<Decimal> values{Decimal(static_cast<std::int64_t>(random()) - 2'000'000'000,
                                                -static_cast<int>(random() % 12))};
            while (values.size() < 4) {
                values.push_back(values.back() +
                                 Decimal(1 + static_cast<std::int64_t>(random() % 999),
                                         -static_cast<int>(random() % 6) - values.front().decimals() + 3));
            }
            const NumberFormat format(Digits::Rounded, values);
            const auto read = [&](std::size_t index) {
                return asPlainText(format(values[index])).remove(u'≈').toDouble();
            };
            for (std::size_t index = 1; index < values.size(); ++index) {
                QCOMPARE_LT(read(index - 1), read(index));
            }
        }
    }

    void threeJsDataIsRoundedOnScreenAndWholeInCopies() {
        const Scene given = scene("min=-0.7071067811865476,0,0 max=0.7071067811865476,1,1",
                                  "min=1.2928932188134525,0,0 max=2.7071067811865475,1,1", "three-box3");
        const PairReport report = examine(given);
        QCOMPARE(cardText(report.verdict, TermId::X, Digits::Rounded)->text(),
                 "x ✗ gap ≈0.585786\n    A's start ≤ B's end: ≈−0.707107 ≤ ≈2.70711 ✓\n    and B's start ≤ "
                 "A's end: ≈1.29289 ≤ ≈0.707107 ✗");
        QCOMPARE(barText(report, Digits::Rounded).followUp,
                 "Move B by ≈−0.585786 along x to make them touch.");
        for (const QString& copy : {markdownReport(given), plainReport(report)}) {
            QVERIFY2(copy.contains("0.5857864376269049") && !isMarkedRounded(copy), qPrintable(copy));
        }
    }
};

HITSCOPE_TEST(NumbersTest, QCoreApplication)
#include "numbers_test.moc"
