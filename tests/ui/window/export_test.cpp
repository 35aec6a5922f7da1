#include "core/formats/scene_file.h"
#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/window/export/export_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QTest>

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
            QVERIFY(loadScene("saved.svg")->scene == loadScene("my scene.svg")->scene);
            QVERIFY(loadScene("saved.svg")->scene.camera == ui.view().camera());
        }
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

    void aCopiedImageOpensAsAnUntitledScene() {
        Driver ui(*loadScene("my scene.hitscope"));
        ui.press(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(QApplication::clipboard()->image().size(), QSize(1200, 720));
        store("copied.png", QApplication::clipboard()->mimeData()->data("image/png"));
        ui.window.files().open("copied.png");
        QVERIFY(ui.window.windowTitle().startsWith("Untitled") && ui.box(Role::B) == "7,7,14,5,5,3");
    }

    void qt3dRendersThePngWhereThereIsOpenGl() {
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

private:
    std::optional<QTemporaryDir> m_folder;
};

HITSCOPE_TEST(ExportTest, QApplication)
#include "export_test.moc"
