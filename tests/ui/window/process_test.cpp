#include "core/formats/box_text.h"
#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

QString xdotool(const QStringList& arguments) {
    return runProcess("xdotool", arguments, QProcessEnvironment::systemEnvironment()).out;
}

/// The real program, worked with real X events.
class Instance {
public:
    Instance() { m_process.start(PROGRAM, {}); }
    ~Instance() { kill(); }

    QStringList windows() const {
        return xdotool({"search", "--all", "--onlyvisible", "--pid", QString::number(m_process.processId()),
                        "--name", "Hitscope"})
            .split('\n', Qt::SkipEmptyParts);
    }

    void pasteIntoA(const QString& x) const {
        QTRY_VERIFY_WITH_TIMEOUT(!windows().empty(), 30'000);
        xdotool({"windowfocus", "--sync", windows().front(), "sleep", "0.5"});
        QApplication::clipboard()->setText(x + ",5,5,5,5,5");
        settle();
        xdotool({"key", "ctrl+v"});
    }

    void kill() {
        m_process.kill();
        m_process.waitForFinished();
    }

private:
    QProcess m_process;
};

QStringList copies() {
    QStringList contents;
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    for (const QFileInfo& file : folder.entryInfoList({"*.hitscope"})) {
        contents << contentOf(file.filePath());
    }
    return contents;
}

QStringList boxesOfOrphans() {
    QStringList boxes;
    for (const RecoveryFile& recovered : claimRecoveryFiles()) {
        boxes << boxText(recovered.source.scene[Role::A].box);
    }
    boxes.sort();
    return boxes;
}

} // namespace

class ProcessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void unsavedWorkOfTwoInstancesSurvivesKill() {
        Instance first;
        first.pasteIntoA("111");
        QTRY_COMPARE(copies().filter("[111,").size(), 1);
        Instance second;
        second.pasteIntoA("222");
        QTRY_COMPARE(copies().filter("[222,").size(), 1);
        QCOMPARE(copies().size(), 2);
        QVERIFY(claimRecoveryFiles().empty());

        first.kill();
        QCOMPARE(boxesOfOrphans(), QStringList{"111,5,5,5,5,5"});
        second.kill();
        {
            Instance third;
            QTRY_COMPARE(third.windows().size(), 2);
            QVERIFY(xdotool({"getwindowname", third.windows().front()}).contains("Untitled*"));
        }
        QCOMPARE(boxesOfOrphans(), (QStringList{"111,5,5,5,5,5", "222,5,5,5,5,5"}));
    }

    void withoutOpenGlTheWindowDrawsTheStageAndSaysSo() {
        NEED_QT3D();
        if (qEnvironmentVariable("QT_XCB_GL_INTEGRATION") != "none") {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QT_XCB_GL_INTEGRATION", "none");
            const Run run = runProcess(QCoreApplication::applicationFilePath(),
                                       {"process_test", QTest::currentTestFunction()}, environment);
            QVERIFY2(run.status == 0, qPrintable(run.out));
            return;
        }
        Driver ui(scene("0 0 10 10", "6 6 10 10"));
        QVERIFY(!ui.view().drawsWithQt3D());
        QCOMPARE(std::ranges::count(ui.view().stage().labels,
                                    QString("OpenGL is not available: drawn without Qt3D"), &Label::text),
                 1);
        const QColor shared = ui.colorAt({{0.33, 0.33, 0}});
        QVERIFY(shared.green() > shared.red() + 40);
    }
};

HITSCOPE_TEST(ProcessTest, QApplication)
#include "process_test.moc"
