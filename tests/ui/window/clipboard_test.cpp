#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QTest>
#include <QTextDocument>
#include <QTreeWidget>

using namespace hitscope;
using namespace hitscope::testing;

class ClipboardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void twoBoxesFillBothAndSetTheRule() {
        Driver ui(scene("5 5 5 5 5 5", "7 7 14 5 5 3"));
        ui.find("a.x").setFocus();
        ui.paste("12:00:01 hit? <rect(0, 0, 32, 32)> <rect(32, 0, 32, 32)>");
        QCOMPARE(ui.box(Role::A) + ' ' + ui.box(Role::B), "0,0,32,32 32,0,32,32");
        QVERIFY(ui.says("message").contains(
            "Read B as pygame Rect: corner + size. That implies the rule pygame-rect"));
        QVERIFY(ui.says("bar").startsWith("x ✗ AND y ✓ = MISS") &&
                ui.says("advice.0").contains("only touch on x"));
        ui.click("advice.0.button");
        const auto* table = ui.find("comparison").findChild<QTreeWidget*>();
        QVERIFY(table->isVisible());
        QCOMPARE(table->findItems("sdl3-frect", Qt::MatchExactly).front()->text(1), "✓ hit");
        QCOMPARE(table->currentItem()->text(1), "✗ miss on x");
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(ui.document().scene() == scene("5 5 5 5 5 5", "7 7 14 5 5 3"));
    }

    void singleBoxesGoToAThenBOrToTheFocusedEditor() {
        Driver ui(scene("5 5 5 5 5 5", "7 7 14 5 5 3"));
        ui.paste("1 1 1 1");
        QVERIFY(ui.says("message").contains("z is not tested"));
        ui.paste("2 2 2 2");
        QCOMPARE(ui.box(Role::A) + ' ' + ui.box(Role::B), "1,1,1,1 2,2,2,2");
        QVERIFY(!ui.document().scene().setup.axes);
        ui.type("b.x", "");
        ui.paste("-7");
        QCOMPARE(ui.box(Role::B), "-7,2,2,2");
        ui.paste("3 3 3 3");
        QCOMPARE(ui.box(Role::B), "3,3,3,3");
    }

    void unclearTextChangesNothing() {
        Driver ui(scene("5 5 5 5 5 5", "7 7 14 5 5 3"));
        for (const auto& [text, cause] :
             QList<std::pair<QString, QString>>{{"1,5 2,5 3 4", "reads two ways"},
                                                {"<b>hi</b>", "“<b>hi</b>”"},
                                                {"Rect2(nan, 0, 1, 1)", "NaN"},
                                                {"Rect(0, 0, 1, 1) Rect2(0, 0, 1, 1)", "different rules"}}) {
            ui.paste(text);
            QVERIFY2(ui.says("message").contains(cause), qPrintable(ui.says("message")));
            QVERIFY(!ui.document().isModified());
        }
    }

    void copies() {
        Scene given = scene("5 5 5 5 5 5", "7 7 14 5 5 3");
        given[Role::A].name = "a|b *c* <i>[d](e)\n# f";
        Driver ui(given);
        ui.find<QAction>("copy.b.center-half").trigger();
        QCOMPARE(QApplication::clipboard()->text(), "center=9.5,9.5,15.5 half=2.5,2.5,1.5");
        ui.press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->text(), "hitscope check --a 5,5,5,5,5,5 --b 7,7,14,5,5,3");
        ui.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QTextDocument rendered;
        rendered.setMarkdown(QApplication::clipboard()->text());
        for (const char* part : {"A a|b *c* <i>[d](e) # f", "z ✗ = MISS", "14 to 17", "hitscope check --a"}) {
            QVERIFY2(rendered.toPlainText().contains(part), part);
        }
    }
};

HITSCOPE_TEST(ClipboardTest, QApplication)
#include "clipboard_test.moc"
