#include "tests/support/cases.h"
#include "tests/support/stage_labels.h"
#include "tests/support/suite.h"
#include "ui/picture/card_painter.h"
#include "ui/picture/stage/stage.h"

#include <QApplication>
#include <QTest>

#include <random>

using namespace hitscope;
using namespace hitscope::testing;

/// Ticks, drop lines, the methods' pictures and notes, as the stage lays them out.
class ExplainingStageTest : public QObject {
    Q_OBJECT

    static Stage staged(const Scene& given, const StageOptions& options = {.size = {640, 520}}) {
        return buildStage(examine(given), options, Theme::of(Scheme::Light, {}));
    }

    static QStringList textsOf(const Stage& stage, std::optional<PicturePart> part) {
        QStringList texts;
        for (const Label& label : stage.labels) {
            if (label.part == part) {
                texts << label.text;
            }
        }
        texts.sort();
        return texts;
    }

    static std::vector<Stroke> strokesOf(const Stage& stage, std::optional<PicturePart> part) {
        std::vector<Stroke> strokes;
        for (const auto& shape : stage.shapes) {
            if (const auto* stroke = std::get_if<Stroke>(&shape); stroke && stroke->part == part) {
                strokes.push_back(*stroke);
            }
        }
        return strokes;
    }

    static QRectF drawnBox(const Stage& stage, Role role) {
        return stage.projection.outlineOf(*stage.placement.boxes[role]).boundingRect();
    }

    static bool hasTrueLandmarks(const Clause& clause, const AxisEvidence& axis) {
        std::vector<Decimal> compared;
        for (const Comparison<Decimal>& comparison : clause.comparisons) {
            compared.insert(compared.end(), {comparison.left, comparison.right});
        }
        return std::ranges::equal(landmarksOf(clause), compared, {},
                                  [&](const Landmark& each) { return each.valueIn(axis.ends[each.box]); });
    }

private Q_SLOTS:
    void aTickStandsWhereItsNumberIs() {
        std::mt19937 random(16);
        const auto pick = [&](auto choices) { return choices[random() % std::size(choices)]; };
        int ticks = 0;
        for (int round = 0; round < 300; ++round) {
            const double unit = pick(std::array{1.0, 0.25, 0.001, 64.0});
            const double x = unit * pick(std::array{0, -7, 3, 95, -1203, 40'000});
            const double y = unit * pick(std::array{0, -3, 12, -99});
            Scene given = Scene::ofPair(
                Box::flatCornerSize(x, y, 8 * unit, 5 * unit),
                Box::flatCornerSize(x + unit * pick(std::array{2, 11, -30}), y + unit, 4 * unit, 9 * unit));
            given.setup = under("exact");
            given.up = pick(allOf<Up>());
            const Stage stage = staged(given);
            const QRectF a = drawnBox(stage, Role::A);
            const QRectF room = stage.projection.outlineOf(transformFor(examine(given)).room).boundingRect();
            for (const Label& label : stage.labels) {
                if (label.part != PicturePart::Ticks) {
                    continue;
                }
                const double value = asPlainText(label.text).toDouble();
                const double up = (value - y) / (5 * unit) * a.height();
                const double error =
                    label.rect.top() > room.bottom() + 10
                        ? label.rect.center().x() - a.left() - (value - x) / (8 * unit) * a.width()
                        : label.rect.center().y() - (given.up == Up::Y ? a.bottom() - up : a.top() + up);
                QVERIFY2(std::abs(error) < 1,
                         qPrintable(QString("%1 in round %2").arg(label.text).arg(round)));
                ++ticks;
            }
        }
        QVERIFY(ticks > 300 * 6);
    }

    void anAxisThatIsNotToScaleHasNoNumbers() {
        const QStringList ticks = textsOf(staged(scene("0 500 10 10", "1e6 500 10 10")), PicturePart::Ticks);
        QVERIFY(!ticks.empty() &&
                std::ranges::all_of(ticks, [](const QString& each) { return each.toInt() >= 490; }));
    }

    void everyEndDropsToItsRail() {
        const Stage stage = staged(scene("0 1 0 5 4 5", "3 3 2 5 4 5"));
        const std::vector<Stroke> drops = strokesOf(stage, PicturePart::Drops);
        QCOMPARE(drops.size(), 12);
        for (std::size_t index = 0; index < drops.size(); ++index) {
            const Axis axis = allAxes[index / 4];
            const double end =
                (*stage.placement
                      .boxes[bothRoles[index / 2 % 2]])[axis][index % 2 == 0 ? End::Low : End::High];
            // The last point has left the rail for the box's bar.
            for (const Vector& point : std::span(drops[index].points).first(drops[index].points.size() - 1)) {
                QVERIFY(std::abs(point[axis] - end) < 1e-9);
            }
        }
    }

    void thePictureFollowsTheMethod() {
        Scene given = scene("0 0 32 56", "52 20 32 32");
        QVERIFY(textsOf(staged(given), PicturePart::Centers).empty());
        QVERIFY(!cardContent(examine(given).verdict, TermId::X)->line->centers);
        for (const Method method : {Method::Absolute, Method::Squared}) {
            given.setup.method = method;
            QCOMPARE(textsOf(staged(given), PicturePart::Centers),
                     QStringList({"16", "16", "16", "28", "|dx| = 52", "|dy| = 8"}));
            const NumberLine line = *cardContent(examine(given).verdict, TermId::Y)->line;
            QVERIFY(line.labels == QStringList({"28", "36"}) &&
                    line.halfSizes == PerRole<QString>({"28", "16"}));
        }
        given = scene("0 0 0 6 6 6", "7 -3 4 4 4 4");
        given.setup.shape = Shape::Sphere;
        QCOMPARE(textsOf(staged(given), PicturePart::Centers),
                 QStringList({"dx = 6", "dy = −4", "dz = 3", "rA = 3", "rB = 2"}));
        given.disclosure = Disclosure::Hidden;
        QCOMPARE(textsOf(staged(given), PicturePart::Centers), QStringList({"rA = 3", "rB = 2"}));
    }

    void farCirclesKeepTheShapeOfTheirTriangleOrHaveNone() {
        const auto farAt = [](const char* center) {
            return staged({.boxes = {colliderFrom("circle center=0,0 radius=3"),
                                     colliderFrom(QString("circle center=%1 radius=2").arg(center))},
                           .setup = under("exact")});
        };
        const Stage stage = farAt("1000,600");
        const QPointF apart = drawnBox(stage, Role::B).center() - drawnBox(stage, Role::A).center();
        QVERIFY(std::abs(apart.y() / apart.x() + 0.6) < 1e-6 &&
                textsOf(stage, PicturePart::Centers).contains("dx = 1000"));
        // In proportion, the gap on y would close.
        QCOMPARE(textsOf(farAt("1000,30"), PicturePart::Centers), QStringList({"rA = 3", "rB = 2"}));
    }

    void aClausesLandmarksAreWhatItCompares() {
        for (const Rule& rule : allRules()) {
            for (const Method method : {Method::Endpoints, Method::Mirrored, Method::MinMax}) {
                Scene given = scene("2 0 11 4", "7 0 23 4", rule.id);
                given.setup.method = method;
                given.setup.touch = Touch::Miss;
                const Verdict verdict = examine(given).verdict;
                const auto* axis = verdict.evidence<AxisEvidence>(TermId::X);
                QVERIFY2(axis && !axis->result.clauses.empty(), rule.id);
                QVERIFY2(
                    std::ranges::all_of(axis->result.clauses,
                                        [&](const Clause& each) { return hasTrueLandmarks(each, *axis); }),
                    rule.id);
            }
        }
    }

    void arrowsAreNamedByAxis() {
        const Stage stage =
            staged(scene("0 0 0 5 5 5", "9 3 2 5 4 5"), {.size = {640, 520}, .selected = Role::B});
        for (const Handle& arrow : stage.handles) {
            const auto label = std::ranges::find(stage.labels, QString(idOf(arrow.axis)), &Label::text);
            QVERIFY(label != stage.labels.end());
            QVERIFY(arrow.face || QLineF(label->rect.center(), arrow.onScreen.p2()).length() < 30);
        }
    }

    void notesPointAtTheirTargetsAndNoLabelCoversAnother() {
        std::mt19937 random(17);
        const auto pick = [&](auto choices) { return choices[random() % std::size(choices)]; };
        const auto upTo = [&](unsigned most) { return static_cast<double>(random() % most); };
        int notes = 0;
        int covering = 0;
        for (int round = 0; round < 600; ++round) {
            const bool isFlat = random() % 3 > 0;
            const auto anyBox = [&] {
                const std::array n{upTo(9), upTo(9), upTo(5), 1 + upTo(8), 1 + upTo(8), 1 + upTo(8)};
                return isFlat ? Box::flatCornerSize(n[0], n[1], n[3], n[4])
                              : Box::cornerSize(n[0], n[1], n[2], n[3], n[4], n[5]);
            };
            Scene given{.boxes = {{"player", anyBox()}, {"", anyBox()}}, .setup = under("exact")};
            given.setup.method = pick(allOf<Method>());
            const bool arePlain = !isFlat || random() % 4 > 0;
            if (!arePlain) {
                given[Role::B] = colliderFrom(
                    pick(std::array{"circle center=6,5 radius=3", "center=8,4 size=9,2 rotation=30"}));
            }
            for (unsigned count = 1 + random() % 4; count > 0; --count) {
                given.notes.push_back(
                    {pick(std::array{"here", "the area that both of the boxes have in common",
                                     "共有する領域"}),
                     pick(allOf<NoteTarget>()),
                     {{upTo(12), upTo(12), 0}}});
            }
            const QRectF picture({}, pick(std::array{QSizeF(800, 600), QSizeF(610, 600), QSizeF(560, 400)}));
            const Stage stage = staged(given, {.size = picture.size(), .style = {pick(allOf<Labels>())}});
            const Verdict verdict = examine(given).verdict;
            QCOMPARE(std::ranges::count(stage.labels, PicturePart::Notes, &Label::part),
                     std::ranges::count_if(given.notes,
                                           [&](const Note& note) { return hasTarget(verdict, note); }));
            QCOMPARE(misplacedLabels(stage, picture), QStringList());
            for (const Label& label : stage.labels) {
                if (!label.note || !arePlain) {
                    continue;
                }
                const auto outline = [&](Role role) {
                    return stage.projection.outlineOf(*stage.placement.boxes[role]);
                };
                const auto isOn = [&](Role role) {
                    return distanceOutside(outline(role), label.leader->p2()) < 0.01;
                };
                const NoteTarget target = given.notes[*label.note].target;
                QVERIFY(isOn(Role::A) || (target != NoteTarget::A && target != NoteTarget::Overlap));
                QVERIFY(isOn(Role::B) || (target != NoteTarget::B && target != NoteTarget::Overlap));
                QVERIFY(target != NoteTarget::Gap || !isFlat || (!isOn(Role::A) && !isOn(Role::B)));
                ++notes;
                covering +=
                    int{outline(Role::A).intersects(label.rect) || outline(Role::B).intersects(label.rect)};
            }
        }
        QVERIFY(notes > 800);
        QCOMPARE(covering, 0);
    }

    void aNoteKeepsItsOffsetAndAHiddenAnswerHasNone() {
        Scene given = scene("0 0 8 8", "4 4 8 8");
        given.notes = {{"here", NoteTarget::Point, {{8, 0, 0}}, Note::Offset{60, -30}}};
        const Stage stage = staged(given);
        const Label& label = *std::ranges::find(stage.labels, PicturePart::Notes, &Label::part);
        QVERIFY(QLineF(label.leader->p2(), drawnBox(stage, Role::A).bottomRight()).length() < 0.01);
        QVERIFY(QLineF(label.rect.center() - label.leader->p2(), {60, -30}).length() < 1);
        given.disclosure = Disclosure::Hidden;
        QVERIFY(textsOf(staged(given), PicturePart::Notes).empty());
    }

    void notesThatHaveNoRoomAreOwnedUpTo() {
        Scene given = scene("0 0 8 8", "4 4 8 8");
        given.notes.assign(Note::mostInScene, {"a note of some length", NoteTarget::A});
        QVERIFY(
            textsOf(staged(given, {.size = {400, 300}}), std::nullopt).contains("Some notes have no room"));
    }

    void aNoteThatAZoomLeavesOutIsOwnedUpTo() {
        Scene given = scene("0 0 8 8", "4 4 8 8");
        given.notes = {{"corner", NoteTarget::Point, {{0, 0, 0}}}};
        QCOMPARE(textsOf(staged(given), PicturePart::Notes), QStringList{"corner"});
        QCOMPARE(textsOf(staged(given, {.size = {640, 520}, .camera = {.zoom = 6}}), PicturePart::Notes),
                 QStringList{"Some notes point outside the picture"});
    }
};

HITSCOPE_TEST(ExplainingStageTest, QApplication)
#include "explaining_stage_test.moc"
