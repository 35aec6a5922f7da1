#include "core/rules/filter.h"
#include "core/scene/frame_scene.h"
#include "core/scene/near_misses.h"
#include "core/scene/pair_report.h"
#include "core/scene/scan.h"
#include "core/scene/track.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// "x+ y- shapes?": each term's id, with + for true, - for false and ? for no answer.
QString spelled(const Verdict& verdict) {
    QStringList words;
    for (const Term& term : verdict.terms) {
        words << idOf(term.id) + QString(!term.holds ? "?" : *term.holds ? "+" : "-");
    }
    return words.join(u' ');
}

} // namespace

class TermsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aVerdictIsAListOfTerms_data() {
        QTest::addColumn<Scene>("given");
        QTest::addColumn<Answer>("answer");
        QTest::addColumn<QString>("terms");
        const auto changed = [](auto change) {
            Scene given = scene("0 0 4 4", "3 5 2 2");
            change(given);
            return given;
        };
        QTest::newRow("solid boxes") << scene("0 0 0 4 4 4", "1 1 1 1 1 1") << Answer::Hit << "x+ y+ z+";
        QTest::newRow("flat boxes") << changed([](Scene&) {}) << Answer::Miss << "x+ y-";
        QTest::newRow("one axis") << changed([](Scene& it) { it.setup.axes = {{Axis::X}}; }) << Answer::Hit
                                  << "x+";
        QTest::newRow("spheres") << changed([](Scene& it) { it.setup.shape = Shape::Sphere; }) << Answer::Miss
                                 << "x? y? shapes-";
        QTest::newRow("invalid") << scene("0 0 4 4", "0 0 -1 1") << Answer::Invalid << "x? y?";
        QTest::newRow("hidden") << changed([](Scene& it) { it.disclosure = Disclosure::Hidden; })
                                << Answer::Hidden << "x? y?";
        QTest::newRow("absent") << changed([](Scene& it) { it[Role::A].absent = true; }) << Answer::Absent
                                << "x? y?";
        QTest::newRow("one body, which leaves the outcome alone") << changed([](Scene& it) {
            it[Role::B].box = box("1 1 1 1");
            it[Role::A].body = it[Role::B].body = "hero";
        }) << Answer::Hit << "x+ y+ bodies-";
    }

    void aVerdictIsAListOfTerms() {
        QFETCH(Scene, given);
        const Verdict verdict = examine(given).verdict;
        QTEST(spelled(verdict), "terms");
        QTEST(verdict.answer(), "answer");
        for (const Axis axis : allAxes) {
            const auto* evidence = verdict.evidence<AxisEvidence>(termOf(axis));
            QCOMPARE(evidence ? evidence->result.overlap.toString() : "",
                     verdict.axes[axis] ? verdict.axes[axis]->overlap.toString() : "");
        }
    }

    void judgeTheScanTheLanesAndNearFilterAlike_data() {
        QTest::addColumn<QString>("bodyOfA");
        QTest::addColumn<QString>("bodyOfB");
        QTest::addColumn<bool>("filtered");
        QTest::newRow("neither has a body") << "" << "" << false;
        QTest::newRow("only A has one") << "hero" << "" << false;
        QTest::newRow("only B has one") << "" << "hero" << false;
        QTest::newRow("two bodies") << "hero" << "slime" << false;
        QTest::newRow("one body") << "hero" << "hero" << true;
    }

    void judgeTheScanTheLanesAndNearFilterAlike() {
        QFETCH(QString, bodyOfA);
        QFETCH(QString, bodyOfB);
        QFETCH(bool, filtered);
        Scene given = scene("0 0 4 4", "1 1 1 1");
        given[Role::A].body = bodyOfA.toStdString();
        given[Role::B].body = bodyOfB.toStdString();
        const Recording recording = Recording::of(given);
        Track track;
        extendTrack(track, recording, given.setup, {{recording.idOf(0), recording.idOf(1)}});
        QCOMPARE(examine(given).verdict.isFiltered(), filtered);
        QCOMPARE(scan(recording, {}).hits.empty(), filtered);
        QCOMPARE(track.filtered, filtered);
        given[Role::B].box = box("9 9 1 1");
        QCOMPARE(nearestMisses(given, 0, 1).empty(), filtered);
    }

    void aColliderComesOutOfARecordingAsItWentIn() {
        Scene given = scene("center=1,2,3 half=4,5,6", "0 0 1 1");
        given[Role::A] = {.name = "sword",
                          .box = given[Role::A].box,
                          .group = "attack",
                          .unknown = {{"damage", "3"}},
                          .body = "hero",
                          .marks = {true, true}};
        given[Role::A].box.radius = 2;
        given[Role::A].box.uncertainty[Axis::Y] = {0.005, 0.01};
        given[Role::B].name = "slime";
        const Recording recording = Recording::of(given);
        QCOMPARE(sceneAt(recording, given.setup, 0, {{recording.idOf(0), recording.idOf(1)}}), given);
        QVERIFY(!recording.rows[1].extras);

        Recording copied;
        copied.rows = recording.rows;
        copied.texts = recording.texts;
        copied.index();
        QCOMPARE(copied.colliderAt(0).name, "sword");
    }
};

HITSCOPE_TEST(TermsTest, QCoreApplication)
#include "terms_test.moc"
