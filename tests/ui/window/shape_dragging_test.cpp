#include "core/rules/shapes/convex.h"
#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"
#include "ui/window/results/term_card.h"

#include <QApplication>
#include <QTest>
#include <QUndoStack>
#include <QtMath>

using namespace hitscope;
using namespace hitscope::testing;

class ShapeDraggingTest : public QObject {
    Q_OBJECT

    using Kind = Handle::Kind;

    static std::vector<Handle> handlesOf(Driver& ui, Kind kind) {
        std::vector<Handle> handles = ui.view().stage().handles;
        std::erase_if(handles, [kind](const Handle& each) { return each.kind != kind; });
        return handles;
    }

    /// Where a point of the scene is in the view.
    static QPointF pixelOf(Driver& ui, const Vector& point) {
        const StageTransform& transform = ui.view().transform();
        Vector onStage;
        for (const Axis axis : transform.drawn.list()) {
            onStage[axis] = (point[axis] - transform.origin[axis].toDouble()) / transform.unit;
        }
        return ui.view().stage().projection.toScreen(onStage);
    }

    /// Drags with the real mouse, and returns what A became. The drag must be one step, which is then undone.
    static QString afterDrag(Driver& ui, QPointF from, QPointF to) {
        const Scene before = ui.document().scene();
        ui.drag(ui.view(), from, to);
        const QString after = ui.box(Role::A);
        const bool oneStep = ui.document().undoStack().index() == 1;
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        return oneStep && ui.document().scene() == before ? after : "not one undo step: " + after;
    }

    /// Drags from one point of the scene to another, so that a knob must be where that point is drawn.
    static QString afterDrag(Driver& ui, const Vector& from, const Vector& to) {
        return afterDrag(ui, pixelOf(ui, from), pixelOf(ui, to));
    }

    /// Where the knob of a turn handle comes to be when it is turned by `degrees`.
    static QPointF turnedKnob(Driver& ui, const Handle& handle, double degrees) {
        const Projection& projection = ui.view().stage().projection;
        const Ray ray = projection.rayThrough(handle.onScreen.p1());
        const Vector start = ray.origin - handle.anchor;
        const Vector arm =
            start - ray.direction * (dot(start, handle.direction) / dot(ray.direction, handle.direction));
        const double angle = qDegreesToRadians(degrees);
        return projection.toScreen(handle.anchor + arm * std::cos(angle) +
                                   cross(handle.direction, arm) * std::sin(angle));
    }

private Q_SLOTS:
    void init() { useFreshHome(); }

    void aFlatBoxIsTurnedResizedAndMoved() {
        for (const Up up : allOf<Up>()) {
            Scene given = shapeScene("center=0,0 size=100,40 rotation=30", "circle center=50,0 radius=20");
            given.up = up;
            // The mouse moves by whole pixels, which must be finer than the unit of size that is expected.
            given.camera.zoom = 1.15;
            Driver ui(given);
            ui.press(Qt::Key_A);
            QCOMPARE(handlesOf(ui, Kind::Turn).size(), 1);
            for (const auto& [by, angle] : QList<std::pair<double, QString>>{{22, "52"}, {-43.5, "-15"}}) {
                const Handle turn = handlesOf(ui, Kind::Turn).front();
                QCOMPARE(afterDrag(ui, turn.onScreen.p1(), turnedKnob(ui, turn, by)),
                         spelled("center=0,0 size=100,40 rotation=" + angle));
            }
            const Orientation turn = Orientation::ofDegrees(30);
            QCOMPARE(afterDrag(ui, turn.turn({{0, -20, 0}}), turn.turn({{5, -30, 0}})),
                     spelled("center=0,0 size=100,60 rotation=30"));
            QCOMPARE(afterDrag(ui, Vector{{-10, -5, 0}}, Vector{{-17, 7, 0}}),
                     spelled("center=-7,12 size=100,40 rotation=30"));
        }
    }

    void eachRingChangesOneAngle() {
        for (const Lens lens : allOf<Lens>()) {
            Scene given =
                shapeScene("center=0,0,0 size=100,60,40 rotation=10,20,30", "sphere center=40,0,0 radius=20");
            given.camera = {.angles = Angles{50, 45}, .lens = lens};
            Driver ui(given);
            ui.press(Qt::Key_A);
            QCOMPARE(handlesOf(ui, Kind::Turn).size(), 3);
            QCOMPARE(handlesOf(ui, Kind::Size).size(), 6);
            const std::array<std::pair<double, QString>, 3> turns{
                {{34, "45,20,30"}, {-34, "10,-15,30"}, {31, "10,20,60"}}};
            for (std::size_t ring = 0; ring < turns.size(); ++ring) {
                const Handle handle = handlesOf(ui, Kind::Turn)[ring];
                QCOMPARE(afterDrag(ui, handle.onScreen.p1(), turnedKnob(ui, handle, turns[ring].first)),
                         spelled("center=0,0,0 size=100,60,40 rotation=" + turns[ring].second));
            }
        }
    }

    void theRingsMakeWayWhileAnArrowIsHeld() {
        Scene given =
            shapeScene("center=0,0,0 size=100,60,40 rotation=10,20,30", "sphere center=40,0,0 radius=20");
        given.camera = {.angles = Angles{50, 45}};
        Driver ui(given);
        ui.press(Qt::Key_A);
        const auto ringsShown = [&] {
            return std::ranges::count_if(ui.view().stage().labels,
                                         [](const Label& label) { return label.text.startsWith(u'∠'); });
        };
        const auto whileHeld = [&](Kind kind) {
            const QPoint place =
                ui.view().mapTo(&ui.window, handlesOf(ui, kind).front().onScreen.center()).toPoint();
            QTest::mousePress(ui.window.windowHandle(), Qt::LeftButton, {}, place);
            const std::pair seen(ringsShown(), handlesOf(ui, Kind::Slide).front().onScreen);
            QTest::mouseRelease(ui.window.windowHandle(), Qt::LeftButton, {}, place);
            return seen;
        };
        const QLineF arrow = handlesOf(ui, Kind::Slide).front().onScreen;
        QCOMPARE(whileHeld(Kind::Slide), std::pair(std::ptrdiff_t{0}, arrow));
        QCOMPARE(ringsShown(), 3);
        QCOMPARE(whileHeld(Kind::Turn), std::pair(std::ptrdiff_t{3}, arrow));
    }

    void aQuarterTurnedBoxIsResizedAlongItsOwnAxes() {
        Driver ui(shapeScene("center=0,0 size=100,40 rotation=90", "10 0 60 20"));
        ui.press(Qt::Key_A);
        QCOMPARE(afterDrag(ui, Vector{{0, -50, 0}}, Vector{{0, -40, 0}}),
                 spelled("center=0,0 size=80,40 rotation=90"));
    }

    void aRadiusIsDragged_data() {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<QString>("beside");
        QTest::newRow("circle") << "circle center=0,0 radius=%1" << "0 0 100 100";
        QTest::newRow("sphere") << "sphere center=0,0,0 radius=%1" << "0 0 0 100 100 100";
        QTest::newRow("capsule") << "capsule from=0,0 to=60,30 radius=%1" << "0 0 100 100";
        QTest::newRow("capsule 3D") << "capsule from=0,0,0 to=60,30,10 radius=%1" << "0 0 0 100 100 100";
    }

    void aRadiusIsDragged() {
        QFETCH(QString, shape);
        QFETCH(QString, beside);
        Driver ui(shapeScene(shape.arg(30), beside));
        ui.press(Qt::Key_A);
        for (const auto& [factor, radius] : QList<std::pair<double, int>>{{1.5, 45}, {-0.5, 1}}) {
            const Stage stage = ui.view().stage();
            const QPointF middle = stage.projection.toScreen(centerOf(*stage.placement.boxes[Role::A]));
            const QPointF knob = handlesOf(ui, Kind::Radius).at(0).onScreen.p1();
            QCOMPARE(afterDrag(ui, knob, middle + (knob - middle) * factor), spelled(shape.arg(radius)));
        }
    }

    void endsAndVerticesAreDragged() {
        Driver ui(shapeScene("capsule from=0,0 to=60,30 radius=10", "0 0 100 100"));
        ui.press(Qt::Key_A);
        QCOMPARE(afterDrag(ui, Vector{{0, 0, 0}}, Vector{{12, 40, 0}}),
                 spelled("capsule from=12,40 to=60,30 radius=10"));
        QCOMPARE(afterDrag(ui, Vector{{60, 30, 0}}, Vector{{80, 5, 0}}),
                 spelled("capsule from=0,0 to=80,5 radius=10"));

        ui.document().reset(shapeScene("polygon 0,0 80,0 80,80 0,80", "50 50 60 60"));
        ui.press(Qt::Key_A);
        QCOMPARE(afterDrag(ui, Vector{{80, 80, 0}}, Vector{{30, 20, 0}}),
                 spelled("polygon 0,0 80,0 30,20 0,80"));
        // On its way this vertex makes the polygon cross itself, and the drag goes on.
        QCOMPARE(afterDrag(ui, Vector{{0, 80, 0}}, Vector{{100, 40, 0}}),
                 spelled("polygon 0,0 80,0 80,80 100,40"));
    }

    void in3DAnEndMovesInThePlaneThatFacesTheViewer() {
        Scene given = shapeScene("capsule from=0,0,0 to=60,30,10 radius=10", "0 0 0 100 100 100");
        given.camera.angles = {20, 70};
        Driver ui(given);
        ui.press(Qt::Key_A);
        QCOMPARE(afterDrag(ui, Vector{{60, 30, 10}}, Vector{{40, 30, 50}}),
                 spelled("capsule from=0,0,0 to=40,30,50 radius=10"));
        const Handle arrow = handlesOf(ui, Kind::Slide).front();
        QCOMPARE(afterDrag(ui, arrow.onScreen.center(),
                           arrow.onScreen.center() + pixelOf(ui, {{25, 0, 0}}) - pixelOf(ui, {})),
                 spelled("capsule from=25,0,0 to=85,30,10 radius=10"));
    }

    void crowdedVerticesAreThinnedOut() {
        QString ring = "polygon";
        for (int index = 0; index < 1000; ++index) {
            ring += QString(" %1,%2")
                        .arg(qRound(9000 * std::cos(index * 0.00628)))
                        .arg(qRound(9000 * std::sin(index * 0.00628)));
        }
        Driver ui(shapeScene(ring, "0 0 100 100"));
        ui.press(Qt::Key_A);
        const std::vector<Handle> knobs = handlesOf(ui, Kind::Point);
        QVERIFY(knobs.size() > 40);
        for (std::size_t index = 1; index < knobs.size(); ++index) {
            QVERIFY(QLineF(knobs[index - 1].onScreen.p1(), knobs[index].onScreen.p1()).length() > 14);
        }
    }

    void escapeCancelsADrag() {
        const Scene start =
            shapeScene("center=0,0 size=100,40 quaternion=0,0,1,3", "circle center=50,0 radius=20");
        Driver ui(start);
        ui.press(Qt::Key_A);
        QWindow* window = ui.window.windowHandle();
        const QPoint knob =
            ui.view().mapTo(&ui.window, handlesOf(ui, Kind::Turn).front().onScreen.p1().toPoint());
        QTest::mousePress(window, Qt::LeftButton, {}, knob);
        QTest::mouseMove(window, knob + QPoint(90, 0));
        QVERIFY(ui.box(Role::A).contains("rotation="));
        ui.press(Qt::Key_Escape);
        QTest::mouseMove(window, knob + QPoint(120, 0));
        QTest::mouseRelease(window, Qt::LeftButton, {}, knob + QPoint(120, 0));
        QVERIFY(ui.document().scene() == start && ui.document().undoStack().count() == 0);
    }

    void aBarMovesAShapeAsAWholeEvenByItsEnd() {
        Driver ui(shapeScene("circle center=0,0 radius=50", "0 0 200 200"));
        auto& card = ui.find<TermCard>("card.x");
        const QRectF bar = card.barRect(Role::A);
        ui.drag(card, {bar.right(), bar.center().y()}, {bar.right() + bar.width() / 2, bar.center().y()});
        QCOMPARE(ui.box(Role::A), spelled("circle center=50,0 radius=50"));
    }
};

HITSCOPE_TEST(ShapeDraggingTest, QApplication)
#include "shape_dragging_test.moc"
