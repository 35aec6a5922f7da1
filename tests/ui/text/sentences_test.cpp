#include "tests/support/cases.h"
#include "tests/support/suite.h"
#include "ui/text/advice.h"
#include "ui/text/bar_text.h"
#include "ui/text/card_text.h"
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
        QCOMPARE(said("0 0 4 4", "2e9 0 5e8 4", "sdl2-rect"),
                 "B's w (500000000) makes the far end overflow int32.");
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

    void theClauseThatDecidesStandsOut_data() {
        QTest::addColumn<Method>("method");
        QTest::addColumn<Touch>("touch");
        QTest::addColumn<QString>("b");
        QTest::addColumn<QString>("standsOut");
        QTest::newRow("minmax, a miss")
            << Method::MinMax << Touch::Hit << "6 0 2 2" << "and B's start ≤ A's end";
        QTest::newRow("minmax, a hit")
            << Method::MinMax << Touch::Hit << "1 0 2 2" << "A's start ≤ B's end; and B's start ≤ A's end";
        QTest::newRow("absolute, a miss")
            << Method::Absolute << Touch::Hit << "6 0 2 2" << "distance ≤ reach";
        QTest::newRow("endpoints, a hit")
            << Method::Endpoints << Touch::Hit << "3 0 2 2" << "B starts within A";
        QTest::newRow("endpoints, no alternative holds")
            << Method::Endpoints << Touch::Hit << "6 0 2 2" << "";
        QTest::newRow("endpoints, only touching")
            << Method::Endpoints << Touch::Miss << "4 0 2 2" << "and not just touching";
    }

    void theClauseThatDecidesStandsOut() {
        QFETCH(Method, method);
        QFETCH(Touch, touch);
        QFETCH(QString, b);
        const CardText card = *cardText(judge({.touch = touch, .method = method}, box("0 0 4 4"), box(b)),
                                        TermId::X, Digits::Rounded);
        QStringList labels;
        for (const CardRow& row : card.rows) {
            if (row.decides) {
                labels << row.label;
            }
        }
        QTEST(labels.join("; "), "standsOut");
    }

    void aWarningNamesWhatOnlyTouches_data() {
        QTest::addColumn<Shape>("shape");
        QTest::addColumn<QString>("b");
        QTest::addColumn<QString>("start");
        QTest::newRow("spheres") << Shape::Sphere << "center=2,3,6 size=6,6,6"
                                 << "Depends on whether touching counts: the spheres only touch";
        QTest::newRow("boxes") << Shape::Box << "center=2,3,7 size=6,6,6"
                               << "Depends on whether touching counts: they only touch on z";
    }

    void aWarningNamesWhatOnlyTouches() {
        QFETCH(Shape, shape);
        QFETCH(QString, b);
        Scene given = scene("center=0,0,0 size=8,8,8", b);
        given.setup.shape = shape;
        QTEST(adviceFor(examine(given)).at(0).text.section(u',', 0, 0), "start");
    }
};

HITSCOPE_TEST(SentencesTest, QCoreApplication)
#include "sentences_test.moc"
