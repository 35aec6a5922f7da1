#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/document/hint.h"
#include "ui/window/help/manual.h"
#include "ui/window/help/manual_page.h"
#include "ui/window/learning/lesson_panel.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QListWidget>
#include <QScrollBar>
#include <QSettings>
#include <QTextBlock>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

Manual& manualOf(Driver& ui) {
    ui.trigger("help.manual");
    settle();
    return static_cast<Manual&>(ui.find<QDialog>("manual"));
}

ManualPage& manualPageOf(Driver& ui) {
    return static_cast<ManualPage&>(ui.find<QTextBrowser>("manual.page"));
}

/// The format of every stretch of text, and of every picture.
QList<QTextCharFormat> formatsIn(const QTextDocument& text) {
    QList<QTextCharFormat> formats;
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            formats << range.format;
        }
    }
    return formats;
}

} // namespace

class NewcomerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void theHintGoesAtTheFirstEditAndAfterThreeStarts() {
        for (int start = 0; start < 4; ++start) {
            Driver ui(scene("0 0 4 4", "1 1 4 4"));
            offerHint(ui.window.session().messages);
            QCOMPARE(ui.says("message").contains("File ▸ Examples"), start < 3);
            ui.typeBox(Role::B, "2 2 4 4");
            QVERIFY(!ui.find("notices").isVisible());
        }
    }

    void aDismissedHintNeverReturns() {
        Driver ui(scene("0 0 4 4", "1 1 4 4"));
        offerHint(ui.window.session().messages);
        QVERIFY(ui.find("notices").isVisible());
        ui.click("message.button");
        offerHint(ui.window.session().messages);
        QVERIFY(!ui.find("notices").isVisible());
    }

    void eachExampleShowsWhatItPromises_data() {
        QTest::addColumn<QString>("bar");
        QTest::addColumn<QString>("message");
        QTest::newRow("log") << "HIT" << "crate=Rect2(0.1, 0, 0.6, 1)";
        QTest::newRow("godot") << "Sword's mask lacks layer 3, enemies" << "no signal";
        QTest::newRow("recording") << "MISS" << "F4";
        QTest::newRow("figure") << "HIT" << "Export figure";
    }

    void eachExampleShowsWhatItPromises() {
        QFETCH(QString, bar);
        QFETCH(QString, message);
        Driver ui(scene("0 0 4 4", "9 9 4 4"));
        ui.trigger(QString("example.") + QTest::currentDataTag());
        ui.waitUntilIdle();
        QVERIFY2(ui.says("bar").contains(bar), qPrintable(ui.says("bar")));
        QVERIFY2(ui.says("message").contains(message), qPrintable(ui.says("message")));
        QVERIFY(!ui.document().isModified() && ui.window.files().file().path().isEmpty());
        QVERIFY(!QSettings().contains("recentFiles"));
    }

    void theRecordingsKeysFindItsBugs() {
        Driver ui(scene("0 0 4 4", "9 9 4 4"));
        ui.trigger("example.recording");
        ui.waitUntilIdle();
        ui.press(Qt::Key_F4);
        QCOMPARE(ui.pair(), "sword slime");
        QVERIFY2(ui.selectedRow("hits").startsWith("▲ late: "), qPrintable(ui.selectedRow("hits")));
        ui.press(Qt::Key_F7);
        QCOMPARE(ui.pair(), "fence arrow");
        QVERIFY2(ui.selectedRow("hits").startsWith("◆ "), qPrintable(ui.selectedRow("hits")));
        QCOMPARE(shell("example-game --fast").out, contentOf(SOURCE_ROOT "/app/examples/trace.jsonl"));
    }

    void theLessonExampleStartsTheCourse() {
        Driver ui(scene("0 0 4 4", "9 9 4 4"));
        ui.trigger("example.lesson");
        QCOMPARE(ui.window.findChild<LessonPanel*>()->lesson()->id, "one-axis");
    }

    void anExampleAsksBeforeItReplacesWork() {
        Driver ui(scene("0 0 4 4", "9 9 4 4"));
        ui.typeBox(Role::B, "7 7 4 4");
        for (const char* example : {"example.log", "example.godot", "example.recording", "example.figure"}) {
            QCOMPARE(answering({"Cancel"}, [&] { ui.trigger(example); }).size(), 1);
            QCOMPARE(ui.box(Role::B), "7,7,4,4");
        }
    }

    void theManualHasEveryPageWithItsPicturesAndLinks() {
        Driver ui(scene("0 0 4 4", "9 9 4 4"));
        Manual& manual = manualOf(ui);
        ManualPage& page = manualPageOf(ui);
        auto& contents = ui.find<QListWidget>("manual.contents");
        QCOMPARE(contents.count(), QDir(SOURCE_ROOT "/docs").entryList({"*.md"}).size() + 1);
        QSet<QUrl> links;
        int pictures = 0;
        for (int row = 0; row < contents.count(); ++row) {
            contents.setCurrentRow(row);
            for (const QTextCharFormat& format : formatsIn(*page.document())) {
                if (format.isImageFormat()) {
                    const QString name = format.toImageFormat().name();
                    const auto image =
                        page.document()->resource(QTextDocument::ImageResource, name).value<QImage>();
                    QVERIFY2(image.width() > 100 && image.width() < page.viewport()->width(),
                             qPrintable(name));
                    ++pictures;
                }
                if (format.isAnchor() && QUrl(format.anchorHref()).isRelative()) {
                    links << page.place().resolved(format.anchorHref());
                }
            }
            QVERIFY2(page.horizontalScrollBar()->maximum() == 0, qPrintable(page.place().path()));
        }
        QVERIFY(pictures > 15 && links.size() > 50);
        for (const QUrl& link : std::as_const(links)) {
            QVERIFY2(QFileInfo(u':' + link.path()).isFile(), qPrintable(link.toString()));
            if (link.hasFragment()) {
                manual.go(link);
                QVERIFY2(page.textCursor().blockFormat().headingLevel() > 1, qPrintable(link.toString()));
                QVERIFY2(page.viewport()->rect().contains(page.cursorRect()), qPrintable(link.toString()));
            }
        }
    }

    void theManualFindsTextOnOtherPagesAndGoesBack() {
        Driver ui(scene("0 0 4 4", "9 9 4 4"));
        manualOf(ui);
        const ManualPage& page = manualPageOf(ui);
        QCOMPARE(page.verticalScrollBar()->value(), 0);
        QTest::keyClicks(&ui.find("manual.find"), "bubblewrap\r");
        QCOMPARE(page.place().path(), "/docs/checking.md");
        QCOMPARE(page.textCursor().selectedText(), "bubblewrap");
        QVERIFY(page.viewport()->rect().contains(page.cursorRect()));
        ui.click("manual.back");
        QCOMPARE(page.place().path(), "/README.md");
        QVERIFY(!ui.find("manual.back").isEnabled());
    }

    void theManualDrawsAFigureWhole() {
        Driver ui(scene("0 0 4 4", "9 9 4 4"));
        manualOf(ui);
        const auto image = manualPageOf(ui)
                               .document()
                               ->resource(QTextDocument::ImageResource, QUrl("docs/figures/figure.svg"))
                               .value<QImage>();
        // The green plate that says HIT is drawn after the view.
        const QColor plate = image.pixelColor(image.width() * 33 / 100, image.height() * 90 / 100);
        QVERIFY2(plate.green() > plate.red() + 80, qPrintable(plate.name()));
    }

    void aFigureSavedFromTheWindowIsNotStale() {
        useFreshFolder();
        store("flat.hitscope", contentOf(SOURCE_ROOT "/app/examples/figure.hitscope"));
        Driver ui(*loadScene("flat.hitscope"));
        ui.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(ui.saveFigure("flat.svg"));
        QCOMPARE(shell("hitscope render flat.hitscope -o flat.svg --check").status, 0);
        QVERIFY(shell("hitscope render flat.hitscope -o flat.svg --check --zoom 2")
                    .err.contains("the camera has changed"));
    }

    void anAnimatedSceneIsOfferedAsAGif() {
        Scene moving = scene("0 0 4 4", "9 9 4 4");
        moving.figure = {{"to", "\"1,1,4,4\""}};
        Driver ui(moving);
        ui.press(Qt::Key_E, Qt::ControlModifier);
        ui.waitForExport();
        QVERIFY2(ui.says("status").endsWith("pixels"), qPrintable(ui.says("status")));
        QCOMPARE(ui.find<QComboBox>("export.format").currentData().toString(), "gif");
        QCOMPARE(ui.find<QComboBox>("export.format").currentText(), "GIF");
    }

    void checkNamesItsPairAndTakesThoseNames() {
        const QString duel =
            "hitscope check '" SOURCE_ROOT "/app/examples/duel/duel.tscn' --animation thrust";
        QVERIFY(shell(duel).out.endsWith("A is Knight/Sword/Shape, and B is Slime/Shape, in frame 15\n"));
        QCOMPARE(shell(duel + " --pair Sword,Slime").out, shell(duel).out);
        QVERIFY(shell(duel + " --pair Sword,Bat").err.contains("There are: Sword, Slime, Knight"));
    }

    void aShadowThatEndsAtZeroShowsNoRounding() {
        for (const QString pair : {"--a 0,0,8,6 --b 'circle center=10.5,8.5 radius=3'",
                                   "--a 'segment from=0,0 to=10,5' --b 'point 4,3'",
                                   "--a 'point 4,3' --b 'segment from=0,0 to=10,5'"}) {
            const QString report = shell("hitscope check " + pair).out;
            QVERIFY2(report.contains("shapes ✗") && !report.contains("e-1"), qPrintable(report));
        }
    }

    void aCommandWithNoInputSaysWhatToType() {
        for (const QString command : {"check", "render", "scan", "boxes", "try", "recorder"}) {
            const Run run = hitscope::testing::hitscope({command});
            QVERIFY2(run.status == 2 && run.err.contains("hitscope " + command + ' '), qPrintable(run.err));
        }
        const QTemporaryDir folder;
        int tried = 0;
        for (const QString& line :
             shell("hitscope check; hitscope render").err.split(u'\n').filter(" --a 0")) {
            QCOMPARE(shell(QString("cd '%1' && %2").arg(folder.path(), line)).status, 0);
            ++tried;
        }
        QCOMPARE(tried, 2);
        QVERIFY(shell("hitscope render -o figure.svg").err.contains("For example"));
        QVERIFY(!shell("hitscope check nowhere.hitscope").err.contains("For example"));
    }
};

HITSCOPE_TEST(NewcomerTest, QApplication)
#include "newcomer_test.moc"
