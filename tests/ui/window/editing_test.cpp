#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/window/editors/number_spin_box.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QHelpEvent>
#include <QTest>
#include <QToolTip>
#include <QUndoStack>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// The colour on screen just inside the start of an axis's overlap or gap, on its rail.
QColor railColor(Driver& ui, Axis axis) {
    for (const auto& shape : ui.view().stage().shapes) {
        const auto* stroke = std::get_if<Stroke>(&shape);
        const Vector run = stroke ? stroke->points.back() - stroke->points.front() : Vector();
        if (stroke && stroke->width == 7 && run[axis] > 0.99 * length(run)) {
            const Projection& projection = ui.view().stage().projection;
            return ui.colorAt(
                projection.shifted(stroke->points.front(), *projection.directionOf(axis) * 1.5));
        }
    }
    return {};
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void allEightCombinationsShowInCardsBarAndPixels() {
        Driver ui(scene("0 0 0 10 10 10", "0 0 0 10 10 10"));
        const Theme theme = themeOf(ui.view());
        for (int code = 0; code < 8; ++code) {
            const PerAxis<bool> truth{{(code & 1) != 0, (code & 2) != 0, (code & 4) != 0}};
            QStringList terms;
            for (const Axis axis : allAxes) {
                ui.type(QString("b.") + idOf(axis), truth[axis] ? "4" : "16");
                terms << idOf(axis) + QString(truth[axis] ? " ✓" : " ✗");
            }
            QCOMPARE(ui.says("bar").section('\n', 0, 0),
                     terms.join(" AND ") + (code == 7 ? " = HIT" : " = MISS"));
            for (const Axis axis : allAxes) {
                QCOMPARE(ui.says(QString("card.") + idOf(axis)).section('\n', 0, 1).mid(2),
                         truth[axis] ? "✓ overlap 6\n    B starts within A: 0 ≤ 4 ≤ 10 ✓"
                                     : "✗ gap 6\n    B starts within A: 0 ≤ 16 ≤ 10 ✗");
                QVERIFY(isNear(railColor(ui, axis), theme.tone[toneOf(truth[axis])]));
            }
            // The shared volume is tinted green, and only a hit has one.
            const auto& boxes = ui.view().stage().placement.boxes;
            Vector between;
            for (const Axis axis : allAxes) {
                const auto span = intersection((*boxes[Role::A])[axis], (*boxes[Role::B])[axis]).sorted();
                between[axis] = span.lo + span.length() * PerAxis<double>{{0.25, 0.5, 0.6}}[axis];
            }
            const QColor tint = ui.colorAt(between);
            QCOMPARE(tint.green() > tint.red() + 40 && tint.green() > tint.blue() + 10, code == 7);
            QVERIFY2(ui.view().drawsWithQt3D() == (liveBackend == Backend::Qt3D),
                     qPrintable(ui.says("view")));
        }
    }

    void everyKeystrokeArrowAndWheelStepUpdates() {
        Driver ui(scene("5 5 5 5 5 5", "7 7 14 5 5 3"));
        ui.type("b.z", "-");
        QCOMPARE(ui.box(Role::B), "7,7,14,5,5,3");
        ui.press(Qt::Key_2);
        QVERIFY(ui.says("bar").contains("B ends at 1 and A starts at 5"));
        ui.type("b.z", "11");
        ui.press(Qt::Key_Down);
        QVERIFY(ui.says("card.z").startsWith("z ✓ touching"));
        QWheelEvent wheel({5, 5}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&ui.find("b.z"), &wheel);
        QVERIFY(ui.says("card.z").startsWith("z ✗ gap 1"));
        ui.type("b.z", "e");
        ui.press(Qt::Key_Tab);
        QCOMPARE(ui.find<NumberSpinBox>("b.z").text(), "11");
        QVERIFY(ui.find("b.w").hasFocus());
        QCOMPARE(ui.says("message"), "“e” is not a number, so B z stays 11.");

        Scene balls = scene("0 0 2 2", "5 0 2 2");
        balls.setup.shape = Shape::Sphere;
        balls[Role::A].box.radius = 3;
        ui.document().reset(balls, Document::Purpose::Work);
        ui.type("a.radius", "e");
        ui.press(Qt::Key_Tab);
        QCOMPARE(ui.says("message"), "“e” is not a number, so Radius of A stays 3.");
    }

    void anInvalidNumberIsKeptMarkedAndExplained() {
        Driver ui(scene("5 5 5 5 5 5", "7 7 7 5 5 3"));
        ui.type("b.w", "-5");
        ui.type("a.y", "5.5");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.box(Role::A) + ' ' + ui.box(Role::B), "5,5.5,5,5,5,5 7,7,7,-5,5,3");
        QVERIFY(ui.find<NumberSpinBox>("b.w").isMarked() && ui.find<NumberSpinBox>("a.y").isMarked() &&
                !ui.find<NumberSpinBox>("b.x").isMarked());
        QCOMPARE(ui.says("b.w"), "✗ size −5 is negative");
        QCOMPARE(ui.says("a.y"), "✗ corner 5.5 is not a whole number");
        QVERIFY(ui.says("card.x").contains("B's w: size −5 is negative"));
        QVERIFY(ui.says("bar").startsWith("invalid, so no hit\n"));
        ui.click("advice.0.button");
        QCOMPARE(ui.document().scene().setup.rule, &exactRule());
        ui.click("advice.0.button");
        QCOMPARE(ui.box(Role::B), "2,7,7,5,5,3");
        QVERIFY(ui.says("bar").contains("= HIT") && ui.says("b.w").isEmpty());
    }

    void spinBoxesHoldEveryDigitAndDoNotDrift() {
        Driver ui(scene("0 0 1 1", "0 0 1 1", "exact"));
        ui.find("b.x").setFocus();
        for (int step = 0; step < 3; ++step) {
            ui.press(Qt::Key_Up);
        }
        QCOMPARE(ui.box(Role::B), "0.3,0,1,1");
        for (const auto& [typed, held] :
             QList<std::pair<QString, QString>>{{"1e-7", "1e-7"},
                                                {"2,5", "2.5"},
                                                {"−３．５", "-3.5"},
                                                {"0.30000000000000004", "0.30000000000000004"},
                                                {"2e15", "2000000000000000"}}) {
            ui.type("b.x", typed);
            ui.press(Qt::Key_Return);
            QCOMPARE(ui.find<NumberSpinBox>("b.x").text(), held);
            QCOMPARE(ui.box(Role::B), held + ",0,1,1");
        }
        ui.type("b.x", "1.000000000000001");
        QVERIFY(ui.says("card.x").startsWith("x ✗ gap 1e-15"));
    }

    void formsChangeNothingAndSteppingKeepsABoxWhole() {
        for (const char* form : {"Min + max", "Centre + size", "Centre + half-size"}) {
            Driver ui(scene("5 5 5 5 5 5", "7 7 7 5 5 3"));
            ui.choose("a.form", form);
            QVERIFY(!ui.document().isModified());
            QCOMPARE(ui.find<NumberSpinBox>("a.x").text(), *form == 'M' ? "5" : "7.5");
            for (const char* field : {"a.w", "a.x"}) {
                const QString before = ui.box(Role::A);
                ui.find(field).setFocus();
                ui.press(Qt::Key_Up);
                QVERIFY(ui.box(Role::A) != before && ui.document().report().verdict.errors.empty());
            }
        }
    }

    void oneTypedValueIsOneUndoStep() {
        Driver ui(scene("5 5 5 5 5 5", "7 7 7 5 5 3"));
        ui.type("b.x", "1234");
        ui.type("b.y", "-56");
        ui.type("b.name", "axe");
        ui.type("b.z", "7");
        QCOMPARE(ui.document().undoStack().count(), 3);
        QVERIFY(ui.window.isWindowModified());
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui.box(Role::B), "1234,7,7,5,5,3");
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!ui.window.isWindowModified());
        ui.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(ui.find<NumberSpinBox>("b.x").text(), "1234");
    }

    void theSetupControlsChangeTheTest() {
        Driver ui(scene("5 5 5 5 5 5", "10 7 14 5 5 3"));
        ui.click("test.z");
        QVERIFY(ui.says("bar").startsWith("x ✓ AND y ✓ = HIT") && ui.says("card.z") == "z not tested");
        ui.click("touch");
        QVERIFY(ui.says("bar").contains("touching does not count") &&
                ui.says("bar").contains("To hit, they must overlap."));
        ui.choose("method", "Squares");
        QVERIFY(ui.says("card.y").contains("(9.5 − 7.5)² = 4") && ui.says("card.y").contains("4 < 25 ✓"));
        ui.choose("shape", "Spheres");
        QVERIFY(ui.says("bar").startsWith("5² + 2² > 5² → MISS"));
    }

    void pointingAtOrFocusingACardLightsItsSlab() {
        Driver ui(scene("5 5 5 5 5 5", "7 7 14 5 5 3"));
        const QImage unlit = ui.view().grab().toImage();
        QTest::mouseMove(ui.window.windowHandle(), ui.find("card.y").mapTo(&ui.window, QPoint(200, 20)));
        QTRY_COMPARE(ui.viewState().highlight(), TermId::Y);
        QVERIFY(ui.view().grab().toImage() != unlit);
        QTest::mouseMove(ui.window.windowHandle(), {5, 300});
        QTRY_VERIFY(ui.view().grab().toImage() == unlit);
        ui.find("card.z").setFocus();
        QCOMPARE(ui.viewState().highlight(), TermId::Z);
    }

    void noFieldMovesWhenAnErrorAppears_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("usual") << QSize(1280, 800);
        QTest::newRow("smallest") << QSize(1024, 640);
    }

    void noFieldMovesWhenAnErrorAppears() {
        QFETCH(QSize, size);
        Driver ui(scene("5 5 5 5 5 5", "7 7 14 5 5 3"));
        ui.window.resize(size);
        QTRY_COMPARE(ui.find("bar").width(), size.width() - 20);
        const auto places = [&] {
            settle();
            QList<QRect> all;
            for (const char* name : {"a.x", "a.y", "a.d", "b.x", "b.d", "test.z", "swap"}) {
                all << QRect(ui.find(name).mapTo(&ui.window, QPoint()), ui.find(name).size());
            }
            return all;
        };
        const QList<QRect> before = places();
        ui.type("a.x", "2.5");
        ui.type("b.h", "-1");
        QCOMPARE(ui.says("a.x"), "✗ corner 2.5 is not a whole number");
        QCOMPARE(places(), before);
    }

    void aRoundedNumberHasEveryDigitInItsTooltip_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("card") << "card.x";
        QTest::newRow("bar") << "bar";
        QTest::newRow("view") << "view";
    }

    void aRoundedNumberHasEveryDigitInItsTooltip() {
        QFETCH(QString, name);
        Driver ui(scene("0 0 1 1", "1.5857864376269049 0 1 1", "exact"));
        QVERIFY2(ui.says(name).contains("≈") && !ui.says(name).contains("5857864"),
                 qPrintable(ui.says(name)));
        const std::vector<Label>& labels = ui.view().stage().labels;
        const auto gap = std::ranges::find(labels, QString("≈0.585786"), &Label::text);
        QVERIFY(gap != labels.end());
        QHelpEvent help(QEvent::ToolTip, name == "view" ? gap->rect.center().toPoint() : QPoint(30, 30),
                        {50, 50});
        QApplication::sendEvent(&ui.find(name), &help);
        QVERIFY2(QToolTip::text().contains("0.5857864376269049"), qPrintable(QToolTip::text()));
        QCOMPARE(ui.find<QAbstractSpinBox>("b.x").text(), "1.5857864376269049");
        QToolTip::hideText();
    }
};

HITSCOPE_TEST(EditingTest, QApplication)
#include "editing_test.moc"
