#include "tests/support/cases.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"
#include "ui/picture/stage/stage.h"
#include "ui/text/card_text.h"
#include "ui/window/view/picking.h"

#include <QApplication>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

class ShapeStageTest : public QObject {
    Q_OBJECT

    static Stage stageFor(const Scene& given, StageOptions options = {}) {
        options.size = {610, 600};
        return buildStage(examine(given), options, Theme::of(Scheme::Light, {}));
    }

    static bool hasLabel(const Stage& stage, const QString& text) {
        return std::ranges::count(stage.labels, text, &Label::text) == 1;
    }

    /// How many pixels lie between the outlines of A and B as they are drawn. It is 0 if they meet.
    static double daylight(const Stage& stage) {
        double least = std::numeric_limits<double>::infinity();
        for (const QPolygonF& a : stage.outlines[Role::A]) {
            for (const QPolygonF& b : stage.outlines[Role::B]) {
                least = std::min({least, nearestCorner(a, b), nearestCorner(b, a)});
                least = edgesCross(a, b) ? 0 : least;
            }
        }
        return least;
    }

    static double nearestCorner(const QPolygonF& corners, const QPolygonF& outline) {
        double least = std::numeric_limits<double>::infinity();
        for (const QPointF corner : corners) {
            // QPolygonF misjudges a point that is level with two corners whose heights differ by a rounding.
            least = std::min(least, distanceOutside(outline, corner + QPointF(0, 1e-4)));
        }
        return least;
    }

    static bool edgesCross(const QPolygonF& a, const QPolygonF& b) {
        for (qsizetype one = 0; one < a.size(); ++one) {
            for (qsizetype another = 0; another < b.size(); ++another) {
                if (QLineF(a[one], a[(one + 1) % a.size()])
                        .intersects({b[another], b[(another + 1) % b.size()]}) ==
                    QLineF::BoundedIntersection) {
                    return true;
                }
            }
        }
        return false;
    }

private Q_SLOTS:
    /// In 3D one shape may hide the gap to the other, so only a flat miss must show daylight.
    void picturesAgreeWithVerdicts() {
        ShapeSource source(12);
        int hits = 0;
        int misses = 0;
        for (const KindPair& kinds : kindPairs()) {
            for (int round = 0; round < 12 * effort(); ++round) {
                source.grid = round % 2 ? std::optional(ShapeSource::Grid()) : std::nullopt;
                const PerRole<Geometry> pair = source.pair(kinds);
                Scene given = scene("0 0 1 1", "0 0 1 1", "exact");
                for (const Role role : bothRoles) {
                    given[role].setGeometry(pair[role]);
                }
                const Verdict verdict = examine(given).verdict;
                if (!verdict.evidence<ShapesEvidence>(TermId::Shapes)) {
                    continue;
                }
                const Stage stage = stageFor(given, {.highlight = TermId::Shapes});
                ++(verdict.hit() ? hits : misses);
                VERIFY_OR_TELL(verdict.hit() ? daylight(stage) < 0.5 : !kinds.flat || daylight(stage) > 0,
                               spelled(pair));
                const QString headline = cardText(verdict, TermId::Shapes, Digits::Rounded)->headline;
                VERIFY_OR_TELL(!kinds.flat || headline.startsWith("depth") ||
                                   std::ranges::count(stage.labels, headline, &Label::text) > 0,
                               spelled(pair));
                const auto isInView = [](const Label& label) {
                    return QRectF(0, 0, 610, 600).contains(label.rect);
                };
                VERIFY_OR_TELL(std::ranges::all_of(stage.labels, isInView), spelled(pair));
            }
        }
        QVERIFY(hits > 100 && misses > 100);
    }

    void aHairlineGapIsWidenedAndSaysSo() {
        const Stage stage = stageFor(scene("0,0,10,10", "circle center=13,14 radius=4.999999999", "exact"));
        QVERIFY(daylight(stage) > 3);
        QVERIFY(hasLabel(stage, "Gap not to scale"));
    }

    void aWidenedGapLeavesTheOtherAxesAsTheyAre() {
        const Stage stage =
            stageFor(scene("segment from=5,11500000,4 to=10,-5277217,3", "point 9.5,9.6,10.5", "exact"));
        const auto& [a, b] = stage.placement.boxes.values;
        QVERIFY(!intersection((*a)[Axis::X], (*b)[Axis::X]).reversed());
        QVERIFY(stage.placement.notToScale.contains(Axis::Z));
    }

    void aPictureWithoutABarNamesTheFurtherTermsThatFail() {
        const Stage stage = stageFor(scene("0,0,2,2 layer=2 mask=2", "circle center=2,2 radius=1", "exact"),
                                     {.showsOutcome = true});
        QVERIFY(hasLabel(stage, "NO EVENT") && !hasLabel(stage, "shapes ✓") && hasLabel(stage, "layers ✗"));
    }

    void aShapeIsPickedByItsOutline() {
        const Stage stage = stageFor(
            scene("polygon 0,0 10,0 10,10 7,10 7,3 3,3 3,10 0,10", "circle center=5,8 radius=1", "exact"));
        const auto pickedAt = [&](double x, double y) {
            const Bounds& a = *stage.placement.boxes[Role::A];
            const double unit = a[Axis::X].length() / 10;
            return boxAt(stage, Shape::Box,
                         stage.projection.toScreen(at(a[Axis::X].lo + x * unit, a[Axis::Y].lo + y * unit)));
        };
        QVERIFY(pickedAt(1, 8) == Role::A && pickedAt(5, 8) == Role::B);
        QVERIFY(!pickedAt(5, 5));
    }
};

HITSCOPE_TEST(ShapeStageTest, QApplication)
#include "shape_stage_test.moc"
