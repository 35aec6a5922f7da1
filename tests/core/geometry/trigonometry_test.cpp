#include "core/geometry/trigonometry.h"
#include "tests/support/suite.h"

#include <cmath>
#include <numbers>

using namespace hitscope;

class TrigonometryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itAgreesWithTheCLibraryInLongDoubles() {
        constexpr double lastPlaceOfOne = 0x1p-52;
        for (int step = -100'000; step <= 100'000; ++step) {
            const double radians = step * std::numbers::pi / 100'000;
            const auto [cosine, sine] = cosineAndSine(radians);
            const long double wide = radians;
            QVERIFY2(std::abs(cosine - std::cos(wide)) < lastPlaceOfOne &&
                         std::abs(sine - std::sin(wide)) < lastPlaceOfOne,
                     qPrintable(QString::number(step)));
            for (const double scale : {1.0, 1e-250, 1e250}) {
                const CosineAndSine given{cosine * scale, std::abs(sine) * scale};
                const long double expected = std::atan2(static_cast<long double>(given.sine), given.cosine);
                QVERIFY2(std::abs(radiansOf(given) - expected) <= 4 * lastPlaceOfOne * expected,
                         qPrintable(QString::number(step)));
            }
        }
    }

    void plainAnglesAreExact() {
        QVERIFY(cosineAndSineOfDegrees(90).cosine == 0 && cosineAndSineOfDegrees(90).sine == 1);
        QVERIFY(cosineAndSineOfDegrees(-150).sine == -0.5);
        QVERIFY(cosineAndSineOfDegrees(17).cosine == cosineAndSineOfDegrees(107).sine);
        QVERIFY(radiansOf({0, 0}) == 0 && radiansOf({-3, 0}) == std::numbers::pi);
    }
};

HITSCOPE_TEST(TrigonometryTest, QCoreApplication)
#include "trigonometry_test.moc"
