#include "core/formats/number_text.h"
#include "core/scene/box_edits.h"
#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/window/learning/lesson_actions.h"
#include "ui/window/learning/lesson_panel.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QSlider>
#include <QTest>
#include <QTextBrowser>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

QString textOf(Driver& ui) {
    return ui.find<QTextBrowser>("lesson.text").toPlainText();
}

void predict(Driver& ui, const Step& step, bool correctly) {
    QVERIFY(ui.says("bar").startsWith('?') && ui.says("card.x") == "x hidden");
    QVERIFY(std::ranges::none_of(ui.view().stage().labels, [](const Label& label) {
        return label.pill && label.pill != Tone::Neutral;
    }));
    const qsizetype before = textOf(ui).size();
    ui.click((step.scene.expect == Outcome::Hit) == correctly ? "lesson.hit" : "lesson.miss");
    QCOMPARE(ui.says("lesson.feedback"), correctly ? "✓ Right." : "✗ Not quite.");
    QVERIFY(ui.says("bar").contains(step.scene.expect == Outcome::Hit ? "HIT" : "MISS") &&
            textOf(ui).size() > before);
}

void failThenSolve(Driver& ui, const Step& step) {
    QCOMPARE(ui.says("lesson.feedback"), "Not there yet.");
    ui.type("b.w", "-99");
    QCOMPARE(ui.says("lesson.feedback"), "Not there yet.");
    ui.click("lesson.again");
    if (!step.solution) {
        ui.click("touch");
    }
    for (const Axis axis : step.solution ? step.solution->axes().list() : std::vector<Axis>()) {
        for (const Slot slot : bothSlots) {
            ui.type(QString("b.") + fieldId(Field{axis, slot}), numberText((*step.solution)[{axis, slot}]));
        }
    }
    QCOMPARE(ui.says("lesson.feedback"), "✓ Done.");
    QCOMPARE(ui.says("lesson.bug").endsWith("which is wrong."), step.bug.has_value());
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void theWholeCourseCanBeWalked() {
        Driver ui(scene("1 1 1 1", "2 2 2 2"));
        ui.find<QAction>("start.one-axis").trigger();
        bool guessRight = false;
        for (const Lesson& lesson : course()) {
            for (const Step& step : lesson.steps) {
                QVERIFY(ui.says("lesson.heading").startsWith(lesson.title) &&
                        textOf(ui).startsWith(step.title));
                const Scene& shown = ui.document().scene();
                QCOMPARE(step.scene.expect,
                         judgeColliders(shown.setup, shown[Role::A], shown[Role::B]).outcome);
                if (step.asksPrediction) {
                    predict(ui, step, guessRight = !guessRight);
                }
                if (!step.task.empty()) {
                    failThenSolve(ui, step);
                }
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(step.title));
                QCOMPARE(ui.find("exhibit").isVisible(), step.exhibit.has_value());
                ui.click("lesson.next");
            }
        }
        QVERIFY(!ui.find("lesson").isVisible() && ui.box(Role::B) == "2,2,2,2" &&
                ui.find("playground").isVisible());
    }

    void aTaskCanBeDoneWithTheArrowKeys() {
        Driver ui(scene("1 1 1 1", "2 2 2 2"));
        ui.window.lessonActions().start(course().front());
        ui.press(Qt::Key_Space);
        QCOMPARE(ui.says("lesson.feedback"), "Not there yet.");
        const QString heading = ui.says("lesson.heading");
        ui.press(Qt::Key_Space);
        for (int press = 0; press < 20 && ui.says("lesson.feedback") != "✓ Done."; ++press) {
            ui.press(Qt::Key_Left);
        }
        QCOMPARE(ui.says("lesson.feedback") + ui.says("lesson.heading"), "✓ Done." + heading);
        ui.press(Qt::Key_Space);
        QVERIFY(ui.says("lesson.heading") != heading);
    }

    void theComparisonFitsBesideALessonInASmallWindow() {
        Driver ui(scene("1 1 1 1", "2 2 2 2"));
        ui.window.resize(1024, 640);
        ui.window.lessonActions().start(course()[3]);
        settle();
        ui.press(Qt::Key_K, Qt::ControlModifier);
        settle();
        QVERIFY(ui.find("comparison").isVisible() && ui.find("lesson").isVisible());
        QCOMPARE(ui.window.size(), QSize(1024, 640));
    }

    void progressIsRemembered() {
        {
            Driver ui(scene("1 1 1 1", "2 2 2 2"));
            ui.find<QAction>("start.and").trigger();
            ui.click("lesson.next");
            ui.type("b.x", "3");
            QVERIFY(ui.window.close());
        }
        Driver ui(scene("1 1 1 1", "2 2 2 2"));
        ui.find<QAction>("start.and").trigger();
        QVERIFY(ui.says("lesson.heading").endsWith("2 of 5") && claimRecoveryFiles().empty());
    }

    void aLessonNeverCostsUnsavedWork() {
        Driver ui(scene("1 1 1 1", "2 2 2 2"));
        ui.type("b.x", "7");
        ui.window.files().open(SOURCE_ROOT "/tests/cases/lesson1.md");
        QVERIFY(ui.box(Role::B) == "7,2,2,2" && ui.document().isModified() && !ui.find("lesson").isVisible());
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto opened = std::ranges::find_if(
            windows, [&](QWidget* each) { return each != &ui.window && qobject_cast<MainWindow*>(each); });
        QVERIFY(opened != windows.end());
        QCOMPARE((*opened)->findChild<QLabel*>("lesson.heading")->text(), "Doors · 1 of 2");
        delete *opened;
    }

    void thePlotsFollowTheirSlider() {
        Driver ui(scene("1 1 1 1", "2 2 2 2"));
        ui.find<QAction>("start.squares").trigger();
        ui.find<QSlider>("exhibit.slider").setValue(-25);
        QCOMPARE(ui.says("exhibit"), "t = −2.5:  |t| = 2.5,  t² = 6.25,  √(t²) = 2.5");
        ui.click("lesson.next");
        for (const auto& [notch, ending] : {std::pair(-30, "= 10 = −3a + 1"), std::pair(5, "= 4.5 = −a + 5"),
                                            std::pair(30, "= 8 = 3a − 1")}) {
            ui.find<QSlider>("exhibit.slider").setValue(notch);
            QVERIFY2(ui.says("exhibit").endsWith(ending), qPrintable(ui.says("exhibit")));
        }
    }

    void presentingUsesLargeTypeAndArrowKeys() {
        Driver ui(scene("1 1 1 1", "2 2 2 2"));
        ui.find<QAction>("start.edges").trigger();
        const int usual = ui.find("lesson.text").fontInfo().pixelSize();
        ui.press(Qt::Key_F5);
        QVERIFY(ui.window.isFullScreen());
        // With no window manager, nothing else makes the window fill the screen.
        ui.window.windowHandle()->resize(1600, 1000);
        QTRY_VERIFY(ui.find("lesson.text").fontInfo().pixelSize() > 1.5 * usual);
        ui.press(Qt::Key_Right);
        QVERIFY(ui.says("bar").contains("HIT") && ui.says("lesson.heading").endsWith("1 of 5"));
        ui.press(Qt::Key_Right);
        QVERIFY(ui.says("lesson.heading").endsWith("2 of 5"));
        ui.press(Qt::Key_Left);
        QVERIFY(ui.says("bar").startsWith('?'));
        ui.press(Qt::Key_Escape);
        QVERIFY(!ui.window.isFullScreen() && ui.find("lesson.text").fontInfo().pixelSize() == usual);
    }
};

HITSCOPE_TEST(LessonsTest, QApplication)
#include "lessons_test.moc"
