#include "core/rules/paper.h"
#include "tests/support/suite.h"

#include <QTest>

#include <charconv>
#include <random>
#include <string>

using namespace hitscope;

namespace {

Decimal paper(double value) {
    return Decimal::paper(value);
}

QString text(const Decimal& value) {
    return QString::fromStdString(value.toString());
}

} // namespace

class DecimalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shortNumbersConvertAsTheirTextDoes() {
        std::mt19937_64 random(2);
        for (int round = 0; round < 50'000; ++round) {
            const auto digits = static_cast<std::int64_t>(random()) >> (8 + random() % 55);
            const Decimal number(digits, static_cast<int>(random() % 25) - 12);
            const std::string text = number.toString();
            double wide = 0;
            float narrow = 0;
            std::from_chars(text.data(), text.data() + text.size(), wide);
            std::from_chars(text.data(), text.data() + text.size(), narrow);
            QVERIFY2(number.toDouble() == wide && number.toFloat() == narrow, text.c_str());
        }
    }

    void paperArithmeticIsExact() {
        QCOMPARE(text(paper(0.1) + paper(0.2)), "0.3");
        QCOMPARE(text(paper(1e15) + paper(1e-15)), "1000000000000000.000000000000001");
        QCOMPARE(text(paper(999999999999999) * paper(999999999999999)), "999999999999998000000000000001");
        QCOMPARE(text(half(paper(-5))), "-2.5");
        QCOMPARE(text(paper(1e15) + paper(5e-324) - paper(1e15)), "5e-324");
        QCOMPARE(text(paper(-7.9).truncated()), "-7");
        QCOMPARE(text(paper(-0.0)), "0");
        QCOMPARE(text(paper(0.000001)), "0.000001");
        QCOMPARE(text(paper(1.5e-7)), "1.5e-7");
        QCOMPARE(text(-Decimal(std::numeric_limits<std::int64_t>::min())), "9223372036854775808");
    }

    void halvesRoundAwayFromZero() {
        QCOMPARE(text(paper(2.345).roundedTo(2)), "2.35");
        QCOMPARE(text(paper(-2.345).roundedTo(2)), "-2.35");
        QCOMPARE(text(paper(2.344).roundedTo(2)), "2.34");
        QCOMPARE(text(paper(2.5).roundedTo(3)), "2.5");
        QCOMPARE(text(paper(1250).roundedTo(-2)), "1300");
        QCOMPARE(text(paper(-0.4).roundedTo(0)), "0");
    }

    void float32ValuesShowWhatIsCompared() {
        QCOMPARE(text(Decimal::paper(0.1F + 0.6F)), "0.70000005");
        QCOMPARE(text(Decimal::paper(123456789.0F)), "123456792");
        // Just above the midpoint of two floats: going by way of a double would round it down.
        QVERIFY((Decimal(16777217) + Decimal(1, -30)).toFloat() == 16777218.0F);
    }

    void paperValuesReadBackAndKeepTheirOrder() {
        std::mt19937_64 random(1);
        for (int round = 0; round < 20'000; ++round) {
            const double value = std::ldexp(static_cast<double>(static_cast<std::int64_t>(random())),
                                            static_cast<int>(random() % 1100) - 1130);
            QVERIFY(*readNumber(paper(value).toString()) == value);
            QVERIFY(paper(value) < paper(std::nextafter(value, 1e300)));
            const auto narrow = static_cast<float>(value);
            QVERIFY(Decimal::paper(narrow).toFloat() == narrow);
            QVERIFY(Decimal::paper(narrow) < Decimal::paper(std::nextafter(narrow, 1e30F)));
        }
    }

    void aFractionNeverPassesAsWhole() {
        QVERIFY(*readNumber("7.00000000000000000001") == std::nextafter(7.0, 8.0));
        QVERIFY(*readNumber("6.99999999999999999999") == std::nextafter(7.0, 6.0));
        QVERIFY(*readNumber("-0.99999999999999999999") == std::nextafter(-1.0, 0.0));
        QVERIFY(*readNumber("999999999999998.99") == 999999999999998.875);
        QVERIFY(*readNumber("1e-400") > 0);
        QVERIFY(!isInRange(*readNumber("1000000000000000.01")));
        for (const char* seven : {"7.0", "+7", "70e-1", "0.07E2", "007.000000000000000000000"}) {
            QVERIFY2(*readNumber(seven) == 7, seven);
        }
        QVERIFY(*readNumber("0e999999999999") == 0);
        QVERIFY(std::isinf(*readNumber("1e999")));
    }

    void shortNumbersReadAsQtReadsThem() {
        std::mt19937_64 random(4);
        for (int round = 0; round < 20'000; ++round) {
            std::string text = std::to_string(random()).substr(0, 1 + random() % 14);
            text.insert(random() % (text.size() + 1), ".");
            QCOMPARE(Decimal::paper(*readNumber(text)).toString(),
                     Decimal::paper(QByteArray::fromStdString('0' + text + '0').toDouble()).toString());
        }
    }

    void otherTextIsNoNumber() {
        for (const char* other : {"", "-", ".", "1e", "--1", "+-1", "0x10", "1 2", "1.2.3"}) {
            QVERIFY2(!readNumber(other), other);
        }
    }
};

HITSCOPE_TEST(DecimalTest, QCoreApplication)
#include "decimal_test.moc"
