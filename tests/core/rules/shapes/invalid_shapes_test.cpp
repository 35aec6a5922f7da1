#include "core/rules/judge_any.h"
#include "tests/support/cases.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

#include <limits>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// The first error of a shape as B, as "fault field axis value vertices", leaving out what it lacks.
QString complaintAbout(const Geometry& shape, const char* rule = "exact") {
    const Verdict verdict = judge(under(rule), box(isFlat(shape) ? "0 0 1 1" : "0 0 0 1 1 1"), shape);
    if (verdict.isJudged() || verdict.errors.empty() || verdict.errors.front().box != Role::B) {
        return verdict.isJudged() ? "valid" : "no error of B";
    }
    const BoxError& error = verdict.errors.front();
    const std::array faults{"negative", "fraction", "range", "zero", "crossing", "count"};
    const std::array fields{"center", "from", "to", "rotation", "quaternion", "matrix", "vertices", "bounds"};
    QStringList words{faults.at(static_cast<std::size_t>(error.fault)),
                      error.shapeField ? fields.at(static_cast<std::size_t>(*error.shapeField))
                      : error.field    ? "box"
                                       : "radius"};
    if (error.field) {
        words << QString("xyz").at(static_cast<int>(error.field->axis));
    }
    if (error.value) {
        words << QString::fromStdString(error.value->toString());
    }
    for (const std::uint32_t vertex : error.vertices) {
        words << QString("#%1").arg(vertex);
    }
    return words.join(' ');
}

PolygonShape parabolaOf(std::size_t count, PolygonShape::Closure closure = PolygonShape::Closure::Closed) {
    std::vector<Vector> vertices(count);
    for (std::size_t index = 0; index < count; ++index) {
        vertices[index] = at(static_cast<double>(index), static_cast<double>(index * index));
    }
    return PolygonShape(std::move(vertices), closure);
}

} // namespace

class InvalidShapesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachErrorNamesItsFieldAndCause() {
        const double nan = std::numeric_limits<double>::quiet_NaN();
        const double infinity = std::numeric_limits<double>::infinity();
        const Box cube = box("0 0 0 1 1 1");
        QCOMPARE(complaintAbout(circleAt(0, 0, -2)), "negative radius -2");
        QCOMPARE(complaintAbout(CapsuleShape{at(0, 0), at(1, 1), -0.5}), "negative radius -0.5");
        QCOMPARE(complaintAbout(circleAt(0, 0, infinity)), "range radius");
        QCOMPARE(complaintAbout(circleAt(0, nan, 1)), "range center y");
        QCOMPARE(complaintAbout(CapsuleShape{at(0, 0, infinity), at(1, 1), 1}), "range from z");
        QCOMPARE(complaintAbout(CapsuleShape{at(0, 0), at(2e15, 1), 1}), "range to x 2000000000000000");
        QCOMPARE(complaintAbout(TurnedBox{cube, Orientation::ofQuaternion({0, 0, 0, 0})}),
                 "zero quaternion 0");
        QCOMPARE(complaintAbout(TurnedBox{cube, Orientation::ofQuaternion({0, nan, 0, 1})}).left(16),
                 "range quaternion");
        QCOMPARE(complaintAbout(TurnedBox{cube, Orientation::ofDegrees(infinity)}).left(14),
                 "range rotation");
        QCOMPARE(complaintAbout(TurnedBox{cube, Orientation::ofMatrix({{at(nan, 0), at(0, 1), at(0, 0, 1)}})})
                     .left(12),
                 "range matrix");
        QCOMPARE(complaintAbout(TurnedBox{Box::flatCornerSize(0, 0, 1, -3), Orientation::ofDegrees(30)}),
                 "negative box y -3");
        QCOMPARE(complaintAbout(polygonOf({0, 0, 1, 0, 1, nan})), "range vertices y #2");
    }

    void aQuaternionMayHaveAnyOtherLength() {
        for (const double size : {1e-300, 5e-324, 1e15}) {
            const TurnedBox turned{box("0 0 0 1 1 1"), Orientation::ofQuaternion({0, 0, size, size})};
            QCOMPARE(complaintAbout(turned), "valid");
            QVERIFY(turned.orientation.turn(at(1, 0)) == at(0, 1));
        }
    }

    void aPolygonMayNotCrossOrTouchItself() {
        QCOMPARE(complaintAbout(polygonOf({0, 0, 2, 2, 2, 0, 0, 2})), "crossing vertices #0 #2");
        QVERIFY(complaintAbout(polygonOf({0, 0, 4, 0, 4, 4, 2, 0, 0, 4})).startsWith("crossing vertices #0"));
        QVERIFY(complaintAbout(polygonOf({0, 0, 4, 0, 6, 0, 4, 0, 0, 4})).startsWith("crossing"));

        QVERIFY(complaintAbout(polygonOf({0, 0, 0.3, 0.9, -1, 1, 0.1, 0.3, -1, 0})).startsWith("crossing"));

        QCOMPARE(complaintAbout(chainOf({0, 0, 2, 2, 2, 0, 0, 2})), "valid");
    }

    void theCountOfVerticesIsLimited() {
        QCOMPARE(complaintAbout(polygonOf({})), "count vertices 0");
        QCOMPARE(complaintAbout(polygonOf({0, 0, 1, 1})), "count vertices 2");
        QCOMPARE(complaintAbout(chainOf({0, 0})), "count vertices 1");
        QCOMPARE(complaintAbout(parabolaOf(maxVertices)), "valid");
        QCOMPARE(complaintAbout(parabolaOf(maxVertices + 1)), "count vertices 2049");
        QCOMPARE(complaintAbout(parabolaOf(maxVertices + 1, PolygonShape::Closure::Open)),
                 "count vertices 2049");
        QCOMPARE(complaintAbout(parabolaOf(300'000)), "count vertices 300000");
    }

    void theIntegerRuleRefusesFractions() {
        QCOMPARE(complaintAbout(circleAt(1, 2, 3), "integer"), "valid");
        QCOMPARE(complaintAbout(circleAt(1.5, 2, 3), "integer"), "fraction center x 1.5");
        QCOMPARE(complaintAbout(circleAt(1, 2, 0.5), "integer"), "fraction radius 0.5");
        QCOMPARE(complaintAbout(polygonOf({0, 0, 1, 0, 1, 0.5}), "integer"), "fraction vertices y 0.5 #2");
    }
};

HITSCOPE_TEST(InvalidShapesTest, QCoreApplication)
#include "invalid_shapes_test.moc"
