#include "core/formats/embedded_scene.h"
#include "core/formats/scene_file.h"
#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/window/export/export_dialog.h"
#include "ui/window/learning/lesson_actions.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDir>
#include <QFile>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

using namespace hitscope;
using namespace hitscope::testing;

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        useFreshHome();
        m_folder.emplace();
        QDir::setCurrent(m_folder->path());
        Scene given = scene("5 5 5 5 5 5", "7 7 14 5 5 3");
        given[Role::A].name = "it's $HOME";
        given.figure = {{"transparent", "true"}};
        store("my scene.hitscope", sceneText(given));
    }

    void theOfferedCommandMakesTheSameFigure() {
        for (const bool edited : {false, true}) {
            Driver ui(*loadScene("my scene.hitscope"));
            if (edited) {
                ui.type("b.x", "8");
            }
            ui.drag(ui.view(), {20, 20}, {70, 45});
            ui.press(Qt::Key_E, Qt::ControlModifier);
            auto& preview = ui.find<QLabel>("preview");
            QTRY_VERIFY(!preview.pixmap().isNull());
            const QImage before = preview.pixmap().toImage();
            ui.choose("export.theme", "dark");
            ui.type("export.title", "a; b");
            ui.click("export.transparent");
            QTRY_VERIFY(preview.pixmap().toImage() != before);
            ui.click("copyCommand");
            ui.waitForExport();
            const QString command = QApplication::clipboard()->text();
            QCOMPARE(command.contains("my scene.hitscope"), !edited);
            QCOMPARE(shell(command).status, 0);
            QVERIFY(ui.saveFigure("saved.svg"));
            QVERIFY(contentOf("saved.svg") == contentOf("my scene.svg"));
            QVERIFY(loadScene("saved.svg")->scene.camera == ui.view().camera());
        }
    }

    void noCommandIsOfferedThatWouldLeaveSomethingOut() {
        Scene given = scene("5 5 5 5 5 5", "7 7 14 5 5 3");
        given.expect = Outcome::Miss;
        Driver ui(given);
        ui.press(Qt::Key_E, Qt::ControlModifier);
        ui.click("copyCommand");
        QVERIFY(QApplication::clipboard()->text().startsWith("# Save the scene"));
    }

    void everyPageOfOptionsIsInTheCommand_data() {
        QTest::addColumn<QString>("format");
        QTest::newRow("panels") << "svg";
        QTest::newRow("a web page") << "html";
        QTest::newRow("a GIF") << "gif";
    }

    void everyPageOfOptionsIsInTheCommand() {
        QFETCH(const QString, format);
        Scene second = scene("0 0 0 9 9 9", "7 7 7 5 5 3");
        second.figure = {{"title", "\"Second\""}};
        store("-second.hitscope", sceneText(second));
        Driver ui(*loadScene("my scene.hitscope"));
        ui.press(Qt::Key_E, Qt::ControlModifier);
        ui.choose("export.format", format);
        ui.type("export.size", "600x400");
        ui.type("export.title", "Over all");
        ui.choose("export.labels", "corner");
        for (const char* part : {"rails", "drops", "centers"}) {
            ui.find<QCheckBox>(QString("export.part.") + part).click();
        }
        QVERIFY(!ui.find<QCheckBox>("export.part.ticks").isChecked());
        ui.type("export.color-b", "teal");
        ui.type("export.font", "DejaVu Serif");
        ui.type("export.frames", "3");
        ui.type("export.fps", "24");
        if (format == u"svg") {
            ui.choose("export.theme", "auto");
            ui.find<QListWidget>("export.panels").addItem("-second.hitscope");
            ui.type("export.columns", "1");
        } else {
            ui.type("export.orbit", "45");
            ui.type("export.turn", "0,30,0");
        }
        ui.click("copyCommand");
        const QString command = QApplication::clipboard()->text();
        QVERIFY2(command.contains("--hide rails --show drops,centers") && shell(command).status == 0,
                 qPrintable(command));
        QVERIFY(ui.saveFigure("saved." + format));
        QVERIFY(contentOf("saved." + format) == contentOf("my scene." + format));
        QCOMPARE(loadScene("saved." + format)->panels.size(), format == u"svg" ? 2 : 0);
    }

    void aBadOptionOrAFailedWriteIsExplained() {
        Driver ui(*loadScene("my scene.hitscope"));
        ui.find("a.x").setFocus();
        ui.press(Qt::Key_E, Qt::ControlModifier);
        ui.type("export.size", "huge");
        QTRY_VERIFY(ui.says("status").contains("size: “huge”") && !ui.find("save").isEnabled());
        ui.type("export.size", "640x400");
        ui.choose("export.layout", "window");
        QTRY_COMPARE(ui.says("status"), "640 × 400 pixels");
        QVERIFY(!ui.saveFigure("no/f.svg"));
        QVERIFY(ui.says("status").contains("cannot be written"));
        ui.click("keep");
        ui.waitForExport();
        QVERIFY(sceneText(ui.document().scene()).contains("\"size\": \"640x400\""));
    }

    void aButtonActsAtOnceAndKeepsTheFocus() {
        Driver ui(*loadScene("my scene.hitscope"));
        ui.press(Qt::Key_E, Qt::ControlModifier);
        ui.type("export.title", "Newest");
        ui.click("copyCommand");
        QVERIFY(QApplication::clipboard()->text().contains("Newest"));
        ui.find("copyImage").setFocus();
        ui.click("copyImage");
        ui.waitForExport();
        QCOMPARE(ui.find("copyImage").window()->focusWidget(), &ui.find("copyImage"));
    }

    void theWindowLayoutIsPreviewedThroughQt3D() {
        NEED_QT3D();
        // Qt3D says this when it is stopped before it has finished starting.
        QTest::failOnWarning(QRegularExpression("Failed to make context current"));
        Driver ui(*loadScene("my scene.hitscope"));
        ui.press(Qt::Key_E, Qt::ControlModifier);
        ui.click("export.transparent");
        ui.choose("export.format", "png");
        ui.choose("export.layout", "window");
        ui.choose("export.renderer", "qt3d");
        ui.waitForExport();
        QCoreApplication::processEvents();
        QVERIFY2(ui.says("status").endsWith("pixels"), qPrintable(ui.says("status")));
        QVERIFY(ui.find<QPlainTextEdit>("command").toPlainText().contains("qt3d"));
    }

    void aCopiedImageOpensAsAnUntitledScene() {
        Driver ui(*loadScene("my scene.hitscope"));
        ui.press(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(QApplication::clipboard()->image().size(), QSize(1200, 720));
        store("copied.png", QApplication::clipboard()->mimeData()->data("image/png"));
        ui.window.files().open("copied.png");
        QVERIFY(ui.window.windowTitle().startsWith("Untitled") && ui.box(Role::B) == "7,7,14,5,5,3");
    }

    void qt3dRendersThePngWhereThereIsOpenGl() {
        NEED_QT3D();
        for (const char* layout : {"full", "window"}) {
            for (const char* renderer : {"qt3d", "painter"}) {
                const Run run = runProcess(PROGRAM,
                                           {"render", "my scene.hitscope", "--no-transparent", "--layout",
                                            layout, "--renderer", renderer, "-o", QString(renderer) + ".png"},
                                           QProcessEnvironment::systemEnvironment());
                QVERIFY2(run.status == 0, qPrintable(run.err));
            }
            QVERIFY(QImage("qt3d.png") != QImage("painter.png"));
            QVERIFY(shareDiffering(QImage("qt3d.png"), QImage("painter.png")) < 0.0005);
        }
    }

    void aLongExportShowsProgressAndCanBeCancelled_data() {
        QTest::addColumn<QString>("layout");
        QTest::newRow("on a worker") << "view";
        QTest::newRow("on the GUI thread") << "window";
    }

    void aLongExportShowsProgressAndCanBeCancelled() {
        QFETCH(QString, layout);
        Driver ui(*loadScene("my scene.hitscope"));
        ui.press(Qt::Key_E, Qt::ControlModifier);
        ui.choose("export.format", "gif");
        ui.choose("export.layout", layout);
        ui.type("export.to", "30,7,7,5,5,3");
        ui.type("export.frames", layout == "view" ? "1000" : "60");
        int shown = -1;
        QTimer poll;
        connect(&poll, &QTimer::timeout, [&] {
            auto* progress = ui.window.findChild<QProgressDialog*>("export.progress");
            if (progress && progress->isVisible() && progress->value() > 0) {
                shown = progress->value();
                QTest::mouseClick(progress->findChild<QPushButton*>(), Qt::LeftButton);
            }
        });
        poll.start(10);
        QVERIFY(!ui.saveFigure("long.gif"));
        QCOMPARE_GT(shown, 0);
        QCOMPARE_LT(shown, 100);
        QVERIFY(!QFile::exists("long.gif"));
        QVERIFY(ui.find("save").isEnabled());
    }

    void aHiddenAnswerStaysHiddenInEveryCopy_data() {
        QTest::addColumn<QString>("layout");
        for (const char* layout : {"full", "view", "axes", "projections", "window"}) {
            QTest::newRow(layout) << layout;
        }
    }

    void aHiddenAnswerStaysHiddenInEveryCopy() {
        QFETCH(QString, layout);
        const QRegularExpression telling("MISS|miss|gap|✗|✓|separate|<metadata");
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.window.lessonActions().openFile(SOURCE_ROOT "/tests/cases/predict.md");
        ui.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->text().section(u'\n', 0, 0), "**?**");
        QCOMPARE(telling.match(QApplication::clipboard()->text()).captured(), "");

        ui.press(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(ui.says("message"), "Copied the figure as an image.");
        const QByteArray png = QApplication::clipboard()->mimeData()->data("image/png");
        QVERIFY(png.contains("Do they hit?"));
        QVERIFY(!readEmbedded(png));

        ui.press(Qt::Key_E, Qt::ControlModifier);
        ui.choose("export.layout", layout);
        QVERIFY(ui.saveFigure("question.svg"));
        QCOMPARE(telling.match(contentOf("question.svg").replace("Dismiss", "")).captured(), "");
    }

private:
    std::optional<QTemporaryDir> m_folder;
};

HITSCOPE_TEST(ExportTest, QApplication)
#include "export_test.moc"
