#include "core/formats/box_text.h"
#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"
#include "ui/window/editors/bit_grid.h"
#include "ui/window/editors/number_spin_box.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QMenu>
#include <QTemporaryDir>
#include <QTest>
#include <QUndoStack>
#include <QWheelEvent>

#include <cmath>

using namespace hitscope;
using namespace hitscope::testing;

class ShapeEditingTest : public QObject {
    Q_OBJECT

    static QString shown(Driver& ui, const QString& name) {
        settle();
        return ui.find(name).isVisible() ? ui.find<NumberSpinBox>(name).text() : "hidden";
    }

    /// The names of the number fields that A's editor shows, in the order in which Tab visits them.
    static QString fieldsOfA(Driver& ui) {
        QStringList names;
        ui.find("a.form").setFocus();
        for (ui.press(Qt::Key_Tab); ui.find("editor.a").isAncestorOf(QApplication::focusWidget());
             ui.press(Qt::Key_Tab)) {
            names << QApplication::focusWidget()->objectName().mid(2);
            if (QApplication::focusWidget()->accessibleName().isEmpty() &&
                !qobject_cast<QAbstractButton*>(QApplication::focusWidget())) {
                names << "(unnamed)";
            }
        }
        return names.join(u' ');
    }

    static Scene manyVertices() {
        std::vector<Vector> ring(maxVertices);
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const double angle = 6.283 * static_cast<double>(index) / maxVertices;
            ring[index] = {{std::round(9000 * std::cos(angle)), std::round(9000 * std::sin(angle)), 0}};
        }
        Scene given = shapeScene("0 0 1 1", "0 0 5000 5000");
        given[Role::A].setGeometry(PolygonShape(ring));
        return given;
    }

private Q_SLOTS:
    void init() { useFreshHome(); }

    void eachShapeShowsItsFieldsAndTakesTyping_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("after");
        QTest::newRow("turned") << "center=0,0 size=6,2 rotation=45" << "Centre + size"
                                << "x y w h rotation.z"
                                << "center=0.5,1.5 size=2.5,3.5 rotation=4.5";
        QTest::newRow("turned 3D") << "min=0,0,0 max=9,9,9 rotation=10,20,30" << "Min + max"
                                   << "x y z w h d rotation.x rotation.y rotation.z"
                                   << "min=0.5,1.5,2.5 max=3.5,4.5,5.5 rotation=6.5,7.5,8.5";
        QTest::newRow("circle") << "circle center=0,0 radius=1" << "Circle"
                                << "center.x center.y sphere.radius"
                                << "circle center=0.5,1.5 radius=2.5";
        QTest::newRow("sphere") << "sphere center=0,0,0 radius=1" << "Sphere"
                                << "center.x center.y center.z sphere.radius"
                                << "sphere center=0.5,1.5,2.5 radius=3.5";
        QTest::newRow("point") << "point 0,0" << "Point" << "center.x center.y" << "point 0.5,1.5";
        QTest::newRow("capsule") << "capsule from=0,0,0 to=1,1,1 radius=1" << "Capsule"
                                 << "from.x from.y from.z to.x to.y to.z capsule.radius"
                                 << "capsule from=0.5,1.5,2.5 to=3.5,4.5,5.5 radius=6.5";
        QTest::newRow("segment") << "segment from=0,0 to=1,1" << "Segment" << "from.x from.y to.x to.y"
                                 << "segment from=0.5,1.5 to=2.5,3.5";
        QTest::newRow("chain") << "chain 0,0 1,1" << "Chain of segments"
                               << "vertex.1.x vertex.1.y vertex.2.x vertex.2.y vertices.add"
                               << "chain 0.5,1.5 2.5,3.5";
    }

    void eachShapeShowsItsFieldsAndTakesTyping() {
        QFETCH(QString, before);
        QFETCH(QString, fields);
        QFETCH(QString, after);
        Driver ui(shapeScene(before, before));
        QTEST(ui.find<QComboBox>("a.form").currentText(), "entry");
        QCOMPARE(fieldsOfA(ui), fields);
        int typed = 0;
        for (const QString& field : fields.remove(" vertices.add").split(u' ')) {
            ui.type("a." + field, QString("%1.5").arg(typed++));
        }
        QCOMPARE(ui.box(Role::A), spelled(after));
        QCOMPARE(ui.document().undoStack().count(), typed);
        ui.document().undoStack().setIndex(0);
        QCOMPARE(ui.box(Role::A), spelled(before));
    }

    void aCircleStaysOneWhileItsRadiusIsTypedThroughZero() {
        Driver ui(shapeScene("circle center=0,0 radius=3", "5 5 1 1"));
        ui.type("a.sphere.radius", "0.25");
        QCOMPARE(ui.box(Role::A), spelled("circle center=0,0 radius=0.25"));
        QCOMPARE(ui.find<QComboBox>("a.form").currentText(), "Circle");
    }

    void choosingAKindIsOneStepThatAlsoChangesTheRule() {
        const Scene start = scene("5 5 5 4 8 4", "7 7 14 5 5 3");
        Driver ui(start);
        ui.pick("a.form", "Sphere");
        QCOMPARE(ui.box(Role::A), spelled("sphere center=7,9,7 radius=2"));
        QCOMPARE(ui.says("message"),
                 "The rule is now exact, which takes the fractions that shapes and rotations bring.");
        QVERIFY(ui.document().scene().setup.rule == &exactRule() && !ui.find("shape").isVisible());
        ui.pick("a.form", "Min + max");
        QCOMPARE(ui.box(Role::A), "min=5,7,5 max=9,11,9");
        QCOMPARE(ui.document().undoStack().count(), 2);
        ui.document().undoStack().setIndex(0);
        QVERIFY(ui.document().scene() == start && ui.find("shape").isVisible());
        QCOMPARE(ui.find<QComboBox>("a.form").currentText(), "Corner + size");
    }

    void keysPassThroughKindsWithoutLosingTheShape() {
        const Scene start = scene("5 5 5 4 8 4", "7 7 14 5 5 3");
        Driver ui(start);
        ui.choose("a.form", "Chain of segments");
        QTest::keyClick(&ui.find("a.form"), Qt::Key_Down);
        QVERIFY(!ui.document().scene()[Role::A].filtering.isSet());
        ui.choose("a.form", "Capsule");
        QCOMPARE(ui.box(Role::A), spelled("capsule from=7,7,7 to=7,11,7 radius=2"));
        QVERIFY(ui.document().undoStack().count() == 1 && !ui.document().scene().setup.axes);
        ui.choose("a.form", "Centre + half-size");
        QVERIFY(ui.document().scene() == start);

        QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&ui.find("a.form"), &wheel);
        QVERIFY(ui.document().scene() == start);
    }

    void aPolygonMakesTheTestFlat() {
        Driver ui(scene("5 5 5 5 5 5", "7 7 14 5 5 3"));
        ui.pick("b.form", "Polygon");
        QCOMPARE(ui.box(Role::B), spelled("polygon 7,12 7,7 12,7 12,12"));
        QVERIFY(ui.says("message").startsWith("Polygons and chains are flat, so the test is on x and y."));
        QVERIFY(ui.document().report().verdict.hit());
        ui.click("test.z");
        QVERIFY(ui.says("message").startsWith("z cannot be tested") &&
                !ui.find<QAbstractButton>("test.z").isChecked());
        QCOMPARE(ui.document().undoStack().count(), 1);
        ui.pick("b.form", "Circle");
        ui.click("test.z");
        QCOMPARE(ui.box(Role::B), spelled("sphere center=9.5,9.5,0 radius=2.5"));
        QCOMPARE(ui.find<QComboBox>("b.form").currentText(), "Sphere");
    }

    void aRealShapeEndsTheTestAsSpheres() {
        Driver ui(scene("0 0 4 4", "5 0 4 4"));
        ui.choose("shape", "Spheres");
        ui.pick("a.form", "Capsule");
        QVERIFY(ui.document().scene().setup.shape == Shape::Box);
        QVERIFY(ui.says("message").endsWith("no longer tested as two spheres."));
    }

    void aRotationIsAddedEditedAndRemoved() {
        Driver ui(scene("0 0 6 2", "2 3 2 2"));
        QCOMPARE(shown(ui, "a.rotation.z"), "hidden");
        ui.pick("a.form", "Add rotation");
        QCOMPARE(shown(ui, "a.rotation.z"), "0°");
        QCOMPARE(ui.find<QComboBox>("a.form").currentText(), "Corner + size");
        QVERIFY(ui.document().scene().setup.rule == &exactRule() && !ui.document().report().verdict.hit());
        ui.type("a.rotation.z", "79°");
        ui.press(Qt::Key_Up);
        QCOMPARE(shown(ui, "a.rotation.z"), "80°");
        QVERIFY(ui.document().report().verdict.hit());
        ui.find<QAction>("extra.a.0").trigger();
        QVERIFY(!ui.document().scene()[Role::A].shape && shown(ui, "a.rotation.z") == "hidden");
        QCOMPARE(ui.box(Role::A), "0,0,6,2");
    }

    void aQuaternionIsShownInDegreesAndKeptUntilAnAngleIsEdited() {
        Driver ui(shapeScene("center=0,0,0 size=6,2,1 quaternion=0,0.5,0,0.8660254037844386", "0 0 0 1 1 1"));
        QCOMPARE(shown(ui, "a.rotation.y"), "60°");
        ui.type("a.w", "7");
        ui.find("a.rotation.y").setFocus();
        ui.press(Qt::Key_Tab);
        QVERIFY(ui.box(Role::A).contains("quaternion=0,0.5,0,0.8660254037844386"));
        ui.type("a.rotation.x", "5");
        QCOMPARE(ui.box(Role::A), spelled("center=0,0,0 size=7,2,1 rotation=5,60,0"));
    }

    void layersAreEditedAsBitsOrAsTheStoredNumber() {
        Driver ui(scene("0 0 4 4", "2 2 4 4"));
        const auto filtering = [&] { return ui.document().scene()[Role::A].filtering; };
        ui.pick("a.form", "Add layer and mask");
        QCOMPARE(fieldsOfA(ui), "x y w h layer layer.bits mask mask.bits allBits");
        auto& layer = ui.find<BitGrid>("a.layer.bits");
        QTest::mouseClick(&layer, Qt::LeftButton, {}, layer.cellOf(2).center());
        QCOMPARE(shown(ui, "a.layer"), "5");
        ui.press(Qt::Key_Left);
        ui.press(Qt::Key_Left);
        ui.press(Qt::Key_Space);
        QCOMPARE(ui.says("a.layer.bits"), "Bit 1 is off");
        ui.type("a.mask", "2147483650");
        QVERIFY(filtering() == (Filtering{4, 0x80000002}) &&
                ui.find<QAbstractButton>("a.allBits").isChecked());
        QCOMPARE(ui.document().report().verdict.answer(), Answer::Ignored);
        settle();
        auto& mask = ui.find<BitGrid>("a.mask.bits");
        QTest::mouseClick(&mask, Qt::LeftButton, {}, mask.cellOf(31).center());
        QCOMPARE(shown(ui, "a.mask"), "2");

        ui.type("a.mask", "-1");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.says("message"),
                 "“-1” is not a whole number from 0 to 4294967295, so Mask of A stays 2.");
        ui.pick("a.form", "Remove layer and mask");
        QVERIFY(!filtering().isSet() && ui.document().scene().setup.rule == &integerRule());

        ui.pick("a.form", "Add on/off switch");
        QVERIFY(ui.document().report().verdict.hit());
        ui.click("a.enabled");
        QCOMPARE(ui.document().report().verdict.answer(), Answer::Ignored);
        ui.pick("a.form", "Remove on/off switch");
        QVERIFY(!filtering().isSet() && !ui.find("a.enabled").isVisible());
    }

    void verticesAreAddedAndRemoved() {
        Driver ui(shapeScene("polygon 0,0 4,0 0,3", "9 9 1 1"));
        QVERIFY(!ui.find("a.vertices.remove").isEnabled() && !ui.find("a.vertices.scroll").isVisible());
        ui.find("a.vertex.2.y").setFocus();
        ui.click("a.vertices.add");
        ui.type("a.vertex.3.y", "2.5");
        QCOMPARE(ui.box(Role::A), spelled("polygon 0,0 4,0 2,2.5 0,3"));
        ui.find("a.vertex.1.x").setFocus();
        ui.click("a.vertices.remove");
        QCOMPARE(ui.box(Role::A), spelled("polygon 4,0 2,2.5 0,3"));
        QCOMPARE(ui.document().undoStack().count(), 3);
    }

    void theLastOfManyVerticesIsReachedFromTheKeyboard() {
        Driver ui(manyVertices());
        QVERIFY(!ui.find("a.vertices.add").isEnabled());
        ui.find("a.vertices.scroll").setFocus();
        ui.press(Qt::Key_End);
        QCOMPARE(ui.find("a.vertex.5.x").accessibleName(), "A vertex 2048 x");
        ui.type("a.vertex.5.x", "9100");
        QCOMPARE(std::get<PolygonShape>(ui.document().geometry(Role::A)).vertices().back()[Axis::X], 9100);
        ui.find("a.vertices.scroll").setFocus();
        ui.press(Qt::Key_Home);
        QCOMPARE(shown(ui, "a.vertex.1.x"), "9000");
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(ui.document().scene() == manyVertices());
        QCOMPARE(ui.find("a.vertex.5.x").accessibleName(), "A vertex 2048 x");
    }

    void invalidFieldsAreOutlinedWithTheirCause_data() {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("innocent");
        const auto row = [](const char* shape, const char* field, const char* typed, const char* cause,
                            const char* innocent) {
            QTest::newRow(field) << shape << field << typed << cause << innocent;
        };
        row("circle center=0,0 radius=1", "a.sphere.radius", "-2", "negative", "a.center.x");
        row("circle center=0,0 radius=1", "a.center.y", "2e15", "1e15", "a.center.x");
        row("capsule from=0,0 to=1,1 radius=1", "a.to.x", "2e15", "1e15", "a.from.x");
        row("center=0,0 size=6,2 rotation=45", "a.h", "-2", "negative", "a.rotation.z");
        row("polygon 0,0 4,0 4,4 0,4", "a.vertex.1.x", "9", "cross", "b.x");
    }

    void invalidFieldsAreOutlinedWithTheirCause() {
        QFETCH(QString, shape);
        QFETCH(QString, field);
        QFETCH(QString, typed);
        QFETCH(QString, cause);
        QFETCH(QString, innocent);
        Driver ui(shapeScene(shape, "0 0 1 1"));
        ui.type(field, typed);
        // A crossing is blamed on the vertex that begins each edge.
        field.replace("vertex.1", "vertex.4");
        QVERIFY(ui.find<NumberSpinBox>(field).isMarked() && !ui.find<NumberSpinBox>(innocent).isMarked());
        QVERIFY2(ui.says(field).startsWith("✗") && ui.says(field).contains(cause),
                 qPrintable(ui.says(field)));
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!ui.find<NumberSpinBox>(field).isMarked());
    }

    void theToolsWorkOnShapes() {
        Driver ui(shapeScene("0 0 10 10", "circle center=16,18 radius=5"));
        ui.click("move");
        QCOMPARE(ui.box(Role::B), spelled("circle center=13,14 radius=5"));
        ui.click("mirror");
        ui.window.findChild<QDialog*>()->accept();
        QCOMPARE(ui.box(Role::B), spelled("circle center=-3,14 radius=5"));
        ui.click("swap");
        ui.view().setFocus();
        ui.press(Qt::Key_A);
        ui.press(Qt::Key_Right);
        ui.find("card.y").setFocus();
        ui.press(Qt::Key_Left);
        QCOMPARE(ui.box(Role::A), spelled("circle center=-2.9,13.9 radius=5"));
    }

    void shapesArePastedAndCopied() {
        Driver ui(scene("5 5 5 5 5 5", "7 7 14 5 5 3"));
        ui.paste("center=0,0 size=60,8 rotation=45 layer=4 mask=6\ncircle center=18,-14 radius=10");
        QVERIFY2(ui.says("message").contains("turned about its centre") &&
                     ui.says("message").contains("Read B as a circle"),
                 qPrintable(ui.says("message")));
        QCOMPARE(ui.document().report().verdict.distance(), 8.627416997969522);
        QCOMPARE(shown(ui, "a.mask"), "6");
        const auto copied = [&](const QString& name) {
            auto& action = ui.find<QAction>("copy." + name);
            Q_EMIT qobject_cast<QMenu*>(action.parent())->aboutToShow();
            action.trigger();
            return action.text() + ": " + QApplication::clipboard()->text();
        };
        QCOMPARE(copied("a.min-max"), "Min + max: min=-30,-4 max=30,4 rotation=45 layer=4 mask=6");
        QCOMPARE(copied("b.min-max"), "Bounding box, min + max: min=8,-24 max=28,-4");
        QCOMPARE(copied("b.shape"), "Circle: circle center=18,-14 radius=10");
        ui.click("a.paste");
        QCOMPARE(ui.box(Role::A), ui.box(Role::B));
        ui.find("a.center.x").setFocus();
        ui.paste("1 2 3 4");
        QVERIFY(!ui.document().scene()[Role::A].shape && shown(ui, "a.h") == "4");
    }

    void aRecordedShapeIsLocked() {
        const QTemporaryDir folder;
        store(folder.filePath("log.csv"),
              "# hitscope: 2 rule: exact\nframe,name,shape,x,y,w,h,layer\n"
              "0,ball,circle,0,0,4,4,2\n0,wall,box,3,0,4,4,1\n1,wall,box,3,0,4,4,1\n");
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.open(folder.filePath("log.csv"));
        QCOMPARE(ui.pair(), "ball wall");
        ui.press(Qt::Key_BracketLeft, Qt::ControlModifier);
        QCOMPARE(shown(ui, "a.sphere.radius"), "2");
        QVERIFY(ui.find<NumberSpinBox>("a.sphere.radius").isReadOnly() &&
                ui.find<NumberSpinBox>("a.layer").isReadOnly());
        const Scene before = ui.document().scene();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Up, Qt::Key_Home}) {
            QTest::keyClick(&ui.find("a.form"), key);
            QCOMPARE(ui.find<QComboBox>("a.form").currentText(), "Circle");
        }
        auto& layer = ui.find<BitGrid>("a.layer.bits");
        QTest::mouseClick(&layer, Qt::LeftButton, {}, layer.cellOf(0).center());
        QVERIFY(ui.document().scene() == before && ui.says("message").contains("Edit a copy"));
        ui.click("forward");
        QCOMPARE(shown(ui, "a.sphere.radius"), "");
    }

    void nothingClipsInTheSmallestWindow() {
        Scene given = manyVertices();
        given[Role::B] = colliderFrom("center=0,0,0 size=6,2,1 rotation=10,20,30");
        given[Role::B].filtering = {0xFFFFFFFF, 6, true};
        given.setup.axes = AxisSet::xy();
        Driver ui(given);
        ui.window.resize(1024, 640);
        QTRY_COMPARE(ui.find("bar").width(), 1004);
        settle();
        for (const char* name : {"editor.a", "editor.b"}) {
            const QWidget& editor = ui.find(name);
            QVERIFY(editor.geometry().right() < editor.parentWidget()->parentWidget()->width());
            for (const QWidget* each : editor.findChildren<QWidget*>()) {
                if (each->isVisible() && !each->objectName().isEmpty() &&
                    !each->objectName().startsWith("qt_") && !each->objectName().endsWith(".name")) {
                    QVERIFY2(each->size().expandedTo(each->minimumSizeHint()) == each->size() &&
                                 editor.rect().contains(QRect(each->mapTo(&editor, QPoint()), each->size())),
                             qPrintable(each->objectName()));
                }
            }
        }
    }
};

HITSCOPE_TEST(ShapeEditingTest, QApplication)
#include "shape_editing_test.moc"
