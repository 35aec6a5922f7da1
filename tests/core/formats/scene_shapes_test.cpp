#include "core/formats/box_text.h"
#include "core/formats/scene_file.h"
#include "core/scene/pair_report.h"
#include "tests/core/formats/random_colliders.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// A scene file whose first collider has these members.
QByteArray sceneWith(int version, const QByteArray& first, const QByteArray& second = {}) {
    return "{\"hitscope\": " + QByteArray::number(version) + ", \"rule\": \"exact\", \"boxes\": [\n{" +
           first + "},\n{\"min\": [0, 0], \"max\": [4, 4]" + second + "}]}";
}

QString firstOf(int version, const QByteArray& members) {
    const Result<Scene> read = readScene(sceneWith(version, members));
    return read ? colliderText(read->boxes.front()) : read.problem().text();
}

} // namespace

class SceneShapesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aVersionTwoFileIsReadWholeAndSavedUnchanged() {
        const QByteArray bytes = contentOf(SOURCE_ROOT "/tests/cases/version2.hitscope");
        const Scene read = readScene(bytes).orThrow();
        QStringList texts;
        std::ranges::transform(read.boxes, std::back_inserter(texts), colliderText);
        QCOMPARE(texts, QStringList({"center=0,0 size=60,8 rotation=45 layer=4 mask=6",
                                     "circle center=18,-14 radius=10 layer=2 disabled=false",
                                     "capsule from=-5,0 to=-5,4 radius=1 mask=4294967295 disabled=true",
                                     "min=100,0,0 max=102,4,6 quaternion=0,0.6,0,0.8",
                                     "center=120,0,0 half=1,2,3 rotation=0,30,45",
                                     "position=140,0 size=2,2 matrix=1,0,0.5,1",
                                     "sphere center=160,2,3 radius=2", "segment from=180,0 to=183,4",
                                     "point 203,4", "polygon 200,0 208,0 208,8 204,6 200,8",
                                     "chain 220,0 224,0 224,3", "240,0,1,1"}));
        QCOMPARE(geometryText(*read[Role::B].previousGeometry()), "circle center=18,90 radius=10");
        QVERIFY(read.boxes.back().marks.disabled && read.setup.filters == Filters::ExceptBodies);
        QVERIFY(sceneWarnings(read).empty());
        QCOMPARE(sceneText(read), bytes);
    }

    void everyColliderSurvivesSaving() {
        std::mt19937_64 random(5);
        for (int round = 0; round < 300; ++round) {
            Scene given{{randomFormatCollider(random), randomFormatCollider(random)}};
            given[Role::A].setPreviousGeometry(randomFormatCollider(random).geometry());
            given[Role::B].body = "robot";
            given.setup.filters = allOf<Filters>()[random() % 3];
            QVERIFY2(readScene(sceneText(given)).orThrow() == given, sceneText(given));
        }
    }

    void aSceneThatNeedsNothingNewIsSavedAsVersionOne() {
        Scene given = scene("0,0,2,2", "1,1,2,2");
        const QByteArray plain = sceneText(given);
        QVERIFY(plain.contains("\"hitscope\": 1"));
        given[Role::A].setGeometry(TurnedBox{given[Role::A].box, Orientation::ofDegrees(0)});
        given.setup.filters = Filters::All;
        QCOMPARE(sceneText(given), plain);
        QCOMPARE(sceneText(readScene(QByteArray(plain).replace(": 1,", ": 2,")).orThrow()), plain);
    }

    void versionTwoTakesOtherSpellings() {
        const QList<std::pair<QByteArray, QString>> readings{
            {R"("center": [1, 2], "radius": 3)", "circle center=1,2 radius=3"},
            {R"("shape": "Circle", "position": [1, 2], "radius": 3, "rotation": 30)",
             "circle center=1,2 radius=3"},
            {R"("from": [1, 2], "to": [3, 4])", "segment from=1,2 to=3,4"},
            {R"("points": [0, 0, 4, 0, 0, 3])", "polygon 0,0 4,0 0,3"},
            {R"("shape": "polyline", "points": [{"x": 0, "y": 1}, {"x": 4, "y": 2}])", "chain 0,1 4,2"},
            {R"("shape": "circle", "position": [0.1, 0], "size": [0.4, 1])",
             "circle center=0.3,0.5 radius=0.2"},
            {R"("shape": "capsule", "center": [0, 0], "size": [2, 8], "rotation": 90)",
             "capsule from=3,0 to=-3,0 radius=1"},
            {R"("shape": "box", "min": [0, 0], "max": [1, 1], "points": 100, "mask": "0xff")",
             "min=0,0 max=1,1 mask=255"}};
        for (const auto& [members, expected] : readings) {
            QCOMPARE(firstOf(2, members), expected);
        }
        const Scene fitted = readScene(sceneWith(2, R"("shape": "circle", "min": [0, 0], "max": [2, 2],
                                                      "previous": {"min": [8, 0], "max": [10, 2]})"))
                                 .orThrow();
        QCOMPARE(geometryText(*fitted[Role::A].previousGeometry()), "circle center=9,1 radius=1");
    }

    void aDamagedShapeGetsItsLineAndCause() {
        const QByteArray square = R"("min": [0, 0], "max": [1, 1], )";
        const QList<std::pair<QByteArray, QString>> refusals{
            {R"("shape": "cone")", "\"shape\": \"cone\" is not one of box, point"},
            {R"("shape": "circle", "center": [0, 0])", "a circle needs “radius”"},
            {R"("shape": "circle", "center": [0], "radius": 1)",
             "\"center\": expected 2 or 3 numbers, not 1"},
            {R"("vertices": [[0, 0, 0]])", "\"vertices\": expected 2 numbers, not 3"},
            {R"("vertices": [])", "expected vertices"},
            {R"("vertices": [0, 0, 4, 0, 0, 3], "position": [5, 5])", "a polygon takes no “position”"},
            {R"("vertices": [0, 0, 4, 0, 0, 3], "rotation": 5)", "a polygon takes no “rotation”"},
            {"\"vertices\": [" + QByteArray("[0, 0], ").repeated(maxVertices) + "[0, 0]]",
             "the limit of 2048"},
            {square + R"("shape": "polygon")", "cannot be fitted"},
            {square + R"("rotation": [5, 0, 0])", "turns only about z"},
            {square + R"("rotation": 5, "quaternion": [0, 0, 1, 1])", "only one rotation"},
            {square + R"("layer": "ui")", "\"layer\": “ui” is not a set of 32 bits"},
            {square + R"("version1": {"name": "a"})", "does not belong"},
            {square + R"("k": 1, "version1": {"k": 2})", "appears twice"},
            {R"("shape": "circle", "min": [-1e308, -1e308], "max": [1e308, 1e308])", "too large"}};
        for (const auto& [members, cause] : refusals) {
            const QString message = firstOf(2, members);
            QVERIFY2(message.startsWith("line 2: ") && message.contains(cause), qPrintable(message));
        }
        QVERIFY(
            firstOf(1, R"("shape": "circle", "center": [0, 0], "radius": 1)").contains("\"hitscope\": 2"));
    }

    void versionOneKeepsNewKeysDormantAndWarns() {
        const QByteArray members =
            R"("min": [0, 0], "max": [2, 2], "shape": "circle", "layer": 2, "points": 5)";
        const Scene read = readScene(sceneWith(1, members)).orThrow();
        QCOMPARE(colliderText(read[Role::A]), "min=0,0 max=2,2");
        QVERIFY(sceneText(read).contains(members));
        QCOMPARE(sceneWarnings(read).size(), 1U);
        QCOMPARE(
            sceneWarnings(read).front().cause,
            "format version 1 ignores “shape”, “layer”. To turn shapes and filters on, start the file with "
            "\"hitscope\": 2");
    }

    void aPreviousShapeOfAnotherKindIsWarnedOf() {
        const Scene read =
            readScene(
                sceneWith(2, R"("center": [0, 0], "radius": 1, "previous": {"min": [0, 0], "max": [1, 1]})"))
                .orThrow();
        QCOMPARE(sceneWarnings(read).size(), 1U);
        QVERIFY(sceneWarnings(read).front().cause.startsWith("box 0 is not swept"));
    }

    void disabledAndBodyFilterOnlyInVersionTwo() {
        for (const QByteArray filter : {R"("disabled": true)", R"("body": "robot")"}) {
            const auto answerIn = [&](int version) {
                const QByteArray text =
                    sceneWith(version, R"("min": [0, 0], "max": [2, 2], )" + filter, ", " + filter);
                return examine(readScene(text).orThrow()).verdict.answer();
            };
            QCOMPARE(answerIn(1), Answer::Hit);
            QCOMPARE(answerIn(2), Answer::Ignored);
        }
    }

    void aVersionOneSceneThatGainsAShapeKeepsItsVerdictsAndKeys() {
        const QByteArray old =
            sceneWith(
                1,
                R"("min": [0, 0], "max": [2, 2], "body": "robot", "disabled": true, "first": 1, "layer": 2,
                         "between": 2, "version1": [], "rotation": "left", "last": 3)",
                R"(, "body": "robot", "to": "door")")
                .replace("\"rule\"", R"("filters": ["blur"], "rule")");
        Scene given = readScene(old).orThrow();
        const QByteArray asVersionOne = sceneText(given);
        const Geometry second = given[Role::B].geometry();
        given[Role::B].setGeometry(colliderFrom("capsule from=1,1 to=1,3 radius=1").geometry());

        const QByteArray saved = sceneText(given);
        QVERIFY(saved.contains("\"hitscope\": 2"));
        Scene again = readScene(saved).orThrow();
        QVERIFY2(again == given, saved);
        QCOMPARE(examine(again).verdict.answer(), Answer::Hit);
        again[Role::B].setGeometry(second);
        QCOMPARE(sceneText(again), asVersionOne);
    }
};

HITSCOPE_TEST(SceneShapesTest, QCoreApplication)
#include "scene_shapes_test.moc"
