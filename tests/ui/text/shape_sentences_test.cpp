#include "tests/support/cases.h"
#include "tests/support/suite.h"
#include "ui/text/card_text.h"
#include "ui/text/sentences.h"

#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

class ShapeSentencesTest : public QObject {
    Q_OBJECT

    static Verdict verdictOn(const QString& a, const QString& b) {
        return examine(scene(a, b, "exact")).verdict;
    }

    static CardText shapesCard(const QString& a, const QString& b) {
        return cardText(verdictOn(a, b), TermId::Shapes, Digits::Rounded).value();
    }

private Q_SLOTS:
    void theReason_data() {
        QTest::addColumn<QString>("a");
        QTest::addColumn<QString>("b");
        QTest::addColumn<QString>("why");
        QTest::newRow("apart") << "center=0,0 size=60,8 rotation=45" << "circle center=18,-14 radius=10"
                               << "Their bounding boxes overlap, but the shapes are 8.63 apart.";
        QTest::newRow("far") << "0,0,10,10" << "circle center=13,14 radius=1"
                             << "Even their bounding boxes miss on x and y, and the shapes are 4 apart.";
        QTest::newRow("touching") << "0,0,10,10" << "circle center=10.3,10.4 radius=0.5"
                                  << "The shapes just touch, and touching counts.";
        QTest::newRow("hit") << "0,0,10,10" << "circle center=11,5 radius=3"
                             << "No axis separates them: the shapes overlap to a depth of 2.";
        QTest::newRow("layers") << "0,0,2,2 layer=2 mask=2" << "circle center=1,1 radius=1 layer=4 mask=4"
                                << "They overlap, but neither mask has a layer that the other is on.";
        QTest::newRow("off") << "0,0,2,2" << "1,1,2,2 disabled=true"
                             << "They overlap, but B is switched off.";
    }

    void theReason() {
        QFETCH(QString, a);
        QFETCH(QString, b);
        QFETCH(QString, why);
        QCOMPARE(whySentence(verdictOn(a, b), Digits::Rounded), why);
    }

    void aSecondFailedFilterIsOnlyAdded() {
        const Verdict verdict = verdictOn("0,0,2,2 layer=2 mask=2", "5,0,2,2 disabled=true");
        const auto remarkOn = [&](TermId id) {
            return wordingOf(verdict, *verdict.find(id), Digits::Rounded)->remark();
        };
        QCOMPARE(remarkOn(TermId::Enabled), "Meeting would not be enough: B is switched off.");
        QCOMPARE(remarkOn(TermId::Layers), "Also, neither mask has a layer that the other is on.");
    }

    void flatRoundShapesHaveNoZToLeaveOut() {
        QCOMPARE(setupSentence(verdictOn("circle center=0,0 radius=1", "capsule from=0,0 to=4,0 radius=1")),
                 "");
    }

    void aShadowWithinTheOtherHasADepth() {
        QCOMPARE(shapesCard("0,0,10,10", "circle center=10,5 radius=1").headline, "overlap 1");
        QCOMPARE(shapesCard("0,0,10,10", "circle center=7,5 radius=1").headline, "depth 4");
    }

    void ofParallelEdgesTheFacingOneIsNamed() {
        const QString cup = "polygon 0,0 10,0 10,10 7,10 7,3 3,3 3,10 0,10";
        QCOMPARE(shapesCard(cup, "circle center=5.2,7 radius=1.2").rows.front().label,
                 "Along the normal of A's edge 4–5");
        QCOMPARE(shapesCard("circle center=4.8,7 radius=1.2", cup).rows.front().label,
                 "Along the normal of B's edge 6–7");
    }

    void twoTurnedBoxesListFifteenAxesInOrder() {
        const CardText card = shapesCard("center=0,0,0 size=6,2,1 rotation=10,20,30",
                                         "center=1,0,0 size=3,2,1 rotation=40,5,70");
        QCOMPARE(card.details.size(), 15);
        QCOMPARE(card.details[0].label, "A's own width");
        QCOMPARE(card.details[2].label, "A's own depth");
        QCOMPARE(card.details[4].label, "B's own height");
        QCOMPARE(std::ranges::count(card.details, true, &CardRow::decides), 1);
    }
};

HITSCOPE_TEST(ShapeSentencesTest, QCoreApplication)
#include "shape_sentences_test.moc"
