#include "core/scene/pair_report.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

QString hangsOn(const QString& a, const QString& b, const char* rule) {
    QStringList texts;
    for (const Fragility& each : examine(scene(a, b, rule)).caveats.dependsOn) {
        texts << idOf(each.on) + QString::fromStdString(' ' + axesId(each.axes));
    }
    return texts.join(", ");
}

} // namespace

class CaveatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClearVerdictHasNoCaveats() {
        QCOMPARE(hangsOn("5 5 5 5 5 5", "7 7 12 5 5 4", "integer"), "");
        QCOMPARE(hangsOn("0 0 1 1", "1 5 1 1", "integer"), "");
        QCOMPARE(hangsOn("0 0 10 10", "5 5 0 0", "integer"), "");
    }

    void reversedEndsAreNoMatterOfPrecision() {
        QCOMPARE(hangsOn("0 0 10 10", "15 15 -10 -10", "godot-rect2"), "");
    }

    void touch() {
        QCOMPARE(hangsOn("0 0 0 1 1 1", "1 0 1 1 1 1", "integer"), "touch xz");
        QCOMPARE(hangsOn("0 0 32 32", "32 0 32 32", "sdl2-rect"), "touch x");
        QCOMPARE(hangsOn("0 0 32 32", "32 0 32 32", "qt-rect"), "touch x");
        QCOMPARE(hangsOn("0 0 32 32", "31 0 32 32", "qt-rect"), "");
    }

    void precision() {
        QCOMPARE(hangsOn("0.3 0 0.6 1", "0.9 0 1 1", "float64"), "precision x");
        QCOMPARE(hangsOn("0 16777216 1 1", "0 16777217 1 1", "integer"), "touch y");
        QCOMPARE(hangsOn("0 16777215 1 1", "0 16777217 1 1", "integer"), "precision y");
        const auto hitIn = examine(scene("0.3 0 0.6 1", "0.9 0 1 1", "exact")).caveats.hitIn;
        QVERIFY(hitIn.exact && hitIn.float32 && !hitIn.float64);
    }

    void printedDigits() {
        const auto unityAt = [](const char* x, const char* y) {
            const QString pattern = "Center: (%1, %2, 0.00), Extents: (0.50, 0.50, 0.50)";
            return hangsOn(pattern.arg("0.00", "0.00"), pattern.arg(x, y), "unity-bounds");
        };
        QCOMPARE(unityAt("1.01", "0.00"), "printed-digits x");
        QCOMPARE(unityAt("0.99", "0.00"), "printed-digits x");
        QCOMPARE(unityAt("1.03", "0.00"), "");
        QCOMPARE(unityAt("0.97", "0.00"), "");
        QCOMPARE(unityAt("1.01", "5.00"), "");
    }

    void oddFieldsAreListed() {
        QCOMPARE(examine(scene("0 0 10 10", "8 8 -4 4", "godot-rect2")).caveats.negativeSizes.size(), 1U);
        QCOMPARE(examine(scene("0 0.5 10 10", "8 8 4.5 4", "pygame-rect")).caveats.truncated.size(), 2U);
    }
};

HITSCOPE_TEST(CaveatsTest, QCoreApplication)
#include "caveats_test.moc"
