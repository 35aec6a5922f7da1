#include "tests/support/cases.h"
#include "tests/support/stage_labels.h"
#include "tests/support/suite.h"
#include "ui/picture/card_painter.h"
#include "ui/picture/stage/labels.h"
#include "ui/picture/stage/stage.h"
#include "ui/text/names.h"
#include "ui/text/sentences.h"

#include <QApplication>
#include <QTest>

#include <random>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

Theme theme() {
    return Theme::of(Scheme::Light, {});
}

Stage stageOf(const Scene& given) {
    return buildStage(examine(given), {.size = {610, 600}}, theme());
}

} // namespace

class StageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void unitBoxesFarOutLookAsAtTheOrigin() {
        const Stage near = stageOf(scene("0 0 0 1 1 1", "2 0 0 1 1 1"));
        const Stage far = stageOf(scene("1e12 1e12 1e12 1 1 1", "1000000000002 1e12 1e12 1 1 1"));
        QVERIFY(near.placement.boxes == far.placement.boxes);
        QCOMPARE(near.shapes.size(), far.shapes.size());
    }

    void anyGapCanBeSeenAndIsLabelled() {
        for (const auto& [b, gap] : QList<std::pair<QString, QString>>{{"1.000000000000001 0 1 1", "1e-15"},
                                                                       {"1000000001 0 1 1", "1000000000"}}) {
            const Scene given = scene("0 0 1 1", b, "exact");
            const Stage stage = stageOf(given);
            const auto outline = [&](Role role) {
                return stage.projection.outlineOf(*stage.placement.boxes[role]).boundingRect();
            };
            QVERIFY(outline(Role::B).left() - outline(Role::A).right() > 4 && outline(Role::A).width() > 50);
            for (const QString& text : {"x ✗ gap " + gap, QString("Gap on x not to scale")}) {
                QCOMPARE(std::ranges::count(stage.labels, text, &Label::text), 1);
            }
            const auto bars =
                cardLineLayout(*cardContent(examine(given).verdict, TermId::X), {0, 0, 380, 190}, theme())
                    .bars;
            QVERIFY(bars[Role::B].left() - bars[Role::A].right() > 4 && bars[Role::A].width() > 4);
        }
    }

    void aNameStandsAtItsOwnBoxOrPointsToIt() {
        std::mt19937 random(7);
        int pointers = 0;
        for (int round = 0; round < 500; ++round) {
            const auto draw = [&](unsigned least) { return static_cast<double>(least + random() % 8); };
            const Scene given{
                .boxes = {
                    {"player hurtbox (crouching)", Box::flatCornerSize(draw(0), draw(0), draw(1), draw(1))},
                    {"enemy sword", Box::flatCornerSize(draw(0), draw(0), draw(1), draw(1))}}};
            const Stage stage = buildStage(examine(given), {.size = {380, 300}}, theme());
            for (const Role role : bothRoles) {
                const Label& label =
                    *std::ranges::find(stage.labels, boxLabel(examine(given), role), &Label::text);
                const auto distance = [&](Role to, QPointF point) {
                    const QRectF box = stage.projection.outlineOf(*stage.placement.boxes[to]).boundingRect();
                    return QLineF(point, {std::clamp(point.x(), box.left(), box.right()),
                                          std::clamp(point.y(), box.top(), box.bottom())})
                        .length();
                };
                const QPointF end = label.leader ? label.leader->p2() : label.rect.center();
                QVERIFY2(distance(role, end) < distance(other(role), end) + 3,
                         qPrintable(QString::number(round)));
                pointers += int{label.leader.has_value()};
            }
        }
        QVERIFY(pointers < 300);
    }

    void aLeaderToABoxFarOutsideThePictureIsCut() {
        const auto nameAt = [](QPointF place) {
            return LabelRequest{.label = Label::ofText("name", Qt::black, 14, QFont::Bold),
                                .target = QPolygonF(QRectF(place, QSizeF(50, 50))),
                                .namesBox = true};
        };
        const std::vector<Label> labels =
            placeLabels({nameAt({1e15, 200}), nameAt({200, 200})}, {}, {600, 400}, theme());
        QVERIFY(labels.at(0).leader);
        QVERIFY(labels[0].leader->x2() > 600 && labels[0].leader->length() <= 1000);
    }

    void theOpeningCameraShowsDaylightInAMiss() {
        for (const char* b :
             {"12 7 7 5 5 5", "7 12 7 5 5 5", "7 7 12 5 5 4", "-2 3 3 5 5 5", "3 3 -2 5 5 5"}) {
            const Stage stage = stageOf(scene("5 5 5 5 5 5", b));
            QVERIFY2(!stage.projection.outlineOf(*stage.placement.boxes[Role::A])
                          .intersects(stage.projection.outlineOf(*stage.placement.boxes[Role::B])),
                     b);
        }
    }

    void picturesAgreeWithVerdictsAndLabelsStayClear() {
        std::mt19937 random(5);
        const auto pick = [&](auto choices) { return choices[random() % std::size(choices)]; };
        for (int round = 0; round < 3000; ++round) {
            Scene given = scene("0 0 0 0 0 0", "0 0 0 0 0 0", pick(allRules()).id);
            const double unit = pick(std::array{1.0, 1.0, 0.1, 1e-300, 1e14});
            for (Collider& each : given.boxes) {
                each.name = pick(std::array{
                    "", "player", "とても長い名前 and a very long name that goes on and on and on and on"});
                for (const Axis axis : allAxes) {
                    each.box.numbers[axis] = {{unit * pick(std::array{0, 1, 2, 3, 9}),
                                               unit * pick(std::array{0, 1, 2, 3, 3, 3, 3, 4, 4, 4, 4, -1})}};
                }
            }
            given.setup.axes = axesFromId(pick(std::array{"xyz", "xy", "xy", "xz", "y"}));
            given.setup.shape = given.setup.rule->isExact() ? pick(allOf<Shape>()) : Shape::Box;
            given.camera = {
                Angles{pick(std::array{-35.0, 0.0, 90.0, 200.0}), pick(std::array{-40.0, 0.0, 22.0, 90.0})},
                pick(allOf<Lens>())};
            const QRectF picture({}, pick(std::array{QSizeF(610, 600), QSizeF(400, 330)}));
            const PairReport report = examine(given);
            const Stage stage = buildStage(report, {picture.size(), given.camera}, theme());

            QVERIFY(stage.labels.size() >= static_cast<std::size_t>(2 + report.verdict.tested.size()));
            QCOMPARE(misplacedLabels(stage, picture), QStringList());
            for (const Axis axis : allAxes) {
                if (const auto& result = report.verdict.axes[axis];
                    result && result->contact != Contact::Reversed) {
                    QCOMPARE(intersection((*stage.placement.boxes[Role::A])[axis],
                                          (*stage.placement.boxes[Role::B])[axis])
                                 .reversed(),
                             result->contact == Contact::Gap);
                }
            }
            for (const auto& shape : stage.shapes) {
                const auto* face = std::get_if<Face>(&shape);
                QVERIFY(!face || report.verdict.hit() || face->color.rgb() != theme().tone[Tone::True].rgb());
                for (const Vector& point : face ? face->corners : std::get<Stroke>(shape).points) {
                    QVERIFY(picture.contains(stage.projection.toScreen(point)));
                }
            }
            QVERIFY(whySentence(report.verdict, Digits::Rounded).endsWith('.'));
        }
    }
};

HITSCOPE_TEST(StageTest, QApplication)
#include "stage_test.moc"
