#include "tests/support/cases.h"
#include "tests/support/suite.h"
#include "ui/text/bar_text.h"
#include "ui/text/sentences.h"

#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

QString said(const char* a, const char* b, const char* rule = "integer", Shape shape = Shape::Box) {
    const BarText bar = barText({judgedAs(scene(a, b, rule), shape), {}, {}}, Digits::All);
    return (bar.why + ' ' + bar.followUp).trimmed();
}

} // namespace

class SentencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void boxes() {
        QCOMPARE(said("0 0 4 4", "-3 6 1 1"),
                 "x and y each separate them, and one is enough: on x, B ends at −2 and A starts at 0. Move "
                 "B by +2 along x and −2 along y to make them touch.");
        QCOMPARE(said("0 0 4 4", "1 1 1 1"), "No axis separates them: B lies within A on x and y. Move B "
                                             "more than −2 along x to separate them.");
        QCOMPARE(said("0 0 4 4", "4 1 1 1"), "No axis separates them: they just touch on x, and touching "
                                             "counts. Any move apart separates them.");
        QCOMPARE(said("0 0 4 4", "4 1 -1 1"), "B's w (−1) is negative.");
    }

    void engines() {
        QCOMPARE(said("0 0 4 4", "5 1 1 1", "godot-rect2"),
                 "Only x separates them: A ends at 4 and B starts at 5. Move B by −1 along x to make them "
                 "touch. To hit, they must overlap.");
        QCOMPARE(said("0 0 4 4", "1 1 0 1", "sdl2-rect"),
                 "Only x separates them: B is empty, and in this engine an empty box never hits.");
        QCOMPARE(said("0 0 4 4", "6 1 -4 1", "godot-rect2"),
                 "Only x separates them: A ends at 4 and B starts at 6, since this engine leaves a negative "
                 "size unsorted.");
        QCOMPARE(said("0 0 4 4", "100 1 -4 1", "godot-rect2"),
                 "Only x separates them: A ends at 4 and B starts at 100.");
        QCOMPARE(said("0 0 4 4", "2e9 0 5e8 4", "sdl2-rect"), "B's w (500000000) puts the end past 32 bits.");
        QCOMPARE(said("0 0 1 1", "0 0 0 4", "qt-rect"),
                 "Only x separates them: B's last pixel is −1 and A's first is 0.");
    }

    void spheres() {
        QCOMPARE(said("0 0 0 4 4 4", "3 3 3 4 4 4", "integer", Shape::Sphere),
                 "Too far apart: the squares add up to 27, more than (rA + rB)² = 16. The radii are rA = 2 "
                 "and rB = 2.");
        QCOMPARE(said("0 0 0 4 4 4", "0 0 0 4 4 2", "integer", Shape::Sphere),
                 "Close enough: the squares add up to 1, less than (rA + rB)² ≈ 13.444444444444444. The "
                 "radii are rA = 2 and rB ≈ 1.666666.");
    }
};

HITSCOPE_TEST(SentencesTest, QCoreApplication)
#include "sentences_test.moc"
