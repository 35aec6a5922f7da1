#include "core/formats/scene_file.h"
#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace hitscope;
using namespace hitscope::testing;

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        useFreshHome();
        m_path = m_folder.filePath(QString(QTest::currentTestFunction()) + ".hitscope");
        store(m_path, sceneText(scene("5 5 5 5 5 5", "7 7 14 5 5 3")));
    }

    void savingAndReopeningKeepsTheVerdictAndItsWarnings() {
        Driver ui(*loadScene(m_path));
        ui.paste("(x:0.00, y:0.00, width:1.00, height:1.00) (x:1.01, y:0.00, width:1.00, height:1.00)");
        ui.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!ui.window.isWindowModified() && ui.says("advice.0").contains("printed digits"));
        Driver reopened(*loadScene(m_path));
        QCOMPARE(reopened.says("bar") + reopened.says("advice.0"), ui.says("bar") + ui.says("advice.0"));
    }

    void aDroppedFileOpensAndBecomesRecent() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_path)});
        QDragEnterEvent enter(QPoint(400, 300), Qt::CopyAction, &data, {}, {});
        QDropEvent drop({400, 300}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&ui.window, &enter);
        QApplication::sendEvent(&ui.window, &drop);
        QTRY_COMPARE(ui.box(Role::B), "7,7,14,5,5,3");
        auto& recent = ui.find<QMenu>("recent");
        recent.popup({});
        QCOMPARE(recent.actions().front()->text(), m_path);
    }

    void aDamagedFileLeavesTheDocument() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        store(m_path, contentOf(m_path).replace("[7, 7, 14]", "[7, 7 14]"));
        ui.window.files().open(m_path);
        QVERIFY2(ui.says("message").contains(m_path + ":8: not valid JSON"), qPrintable(ui.says("message")));
        QCOMPARE(ui.box(Role::B), "0,0,1,1");
    }

    void aLargeSceneLoadsOffTheGuiThreadAndCanBeCancelled() {
        Scene large;
        for (int index = 0; index < 20'000; ++index) {
            large.boxes.push_back({"", Box::flatCornerSize(3 * index, 0, 2, 2)});
        }
        store(m_path, sceneText(large));
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        Loader& loader = ui.window.session().loader;
        ui.window.files().open(m_path);
        QVERIFY(loader.isLoading());
        loader.cancelAll();
        settle();
        QCOMPARE(ui.box(Role::B), "0,0,1,1");
        ui.window.files().open(m_path);
        ui.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!loader.isLoading() && ui.document().scene().boxes.size() == 2);
        ui.window.files().open(m_path);
        std::size_t boxesUnderDialog = 0;
        QTimer poll;
        connect(&poll, &QTimer::timeout, [&] {
            if (QWidget* dialog = QApplication::activeModalWidget(); dialog && loader.isHolding()) {
                boxesUnderDialog = ui.document().scene().boxes.size();
                dialog->close();
            }
        });
        poll.start(5);
        // Not by key, which would give the load time to finish first.
        const QList<QAction*> actions = ui.window.findChildren<QAction*>();
        (*std::ranges::find(actions, QKeySequence(QKeySequence::Save), &QAction::shortcut))->trigger();
        QCOMPARE(boxesUnderDialog, 2);

        // The load has only waited for the dialog.
        ui.waitUntilIdle();
        QCOMPARE(ui.document().scene().boxes.size(), 20'000);
        QCOMPARE(ui.window.files().file().path(), m_path);
    }

    void aFileThatChangesWhileItIsOpenedIsShownAsItIsNow() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.type("b.x", "3");
        QTimer::singleShot(0, [&] { store(m_path, sceneText(scene("5 5 5 5 5 5", "7 7 8 5 5 3"))); });
        answering({"Discard"}, [&] { ui.window.files().open(m_path); });
        QCOMPARE(ui.box(Role::B), "7,7,8,5,5,3");
        QVERIFY(!ui.window.isWindowModified());
    }

    void quitClosesEveryWindow() {
        Driver first(scene("0 0 1 1", "0 0 1 1"));
        Driver second(scene("0 0 1 1", "0 0 1 1"));
        second.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!first.window.isVisible() && !second.window.isVisible());
    }

    /// With no handler for its signal, the file size limit kills the writer in the middle of its write.
    void aKillInTheMiddleOfASaveLeavesTheOldFile() {
        const QByteArray before = contentOf(m_path);
        const pid_t child = fork();
        if (child == 0) {
            const rlimit hundredBytes{100, 100};
            const rlimit none{0, 0};
            setrlimit(RLIMIT_CORE, &none);
            setrlimit(RLIMIT_FSIZE, &hundredBytes);
            std::signal(SIGXFSZ, SIG_DFL);
            Session session(scene("1 1 1 1", "2 2 2 2"));
            _exit(DocumentFile(session, session.loader).save(m_path) ? 1 : 0);
        }
        int status = 0;
        QCOMPARE(waitpid(child, &status, 0), child);
        QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ);
        QCOMPARE(contentOf(m_path), before);
    }

    void closingAsksAboutUnsavedWork() {
        Driver ui(*loadScene(m_path));
        ui.type("b.x", "8");
        answering({"Cancel"}, [&] { ui.window.close(); });
        QVERIFY(ui.window.isVisible());
        answering({"Save"}, [&] { ui.window.close(); });
        QVERIFY(!ui.window.isVisible() && contentOf(m_path).contains("[8, 7, 14]"));
    }

    void discardedWorkDoesNotComeBack() {
        {
            Driver ui(*loadScene(m_path));
            ui.type("b.x", "8");
            QVERIFY(ui.window.files().recovery().flush());
            answering({"Discard"}, [&] { ui.window.close(); });
        }
        QVERIFY(claimRecoveryFiles().empty() && contentOf(m_path).contains("[7, 7, 14]"));
    }

    void aFailedSaveLeavesTheOldFileAndSaysSo() {
        Driver ui(*loadScene(m_path));
        const QByteArray before = contentOf(m_path);
        ui.type("b.x", "8");
        // The kernel cuts the write short, as it does on a full disk.
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        const QStringList said = answering({"Save", "OK"}, [&] { ui.window.close(); });
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY2(said.back().contains("Not saved") && said.back().contains("File too large"),
                 qPrintable(said.back()));
        QCOMPARE(contentOf(m_path), before);
        QVERIFY(ui.window.isVisible() && ui.window.isWindowModified());
        QCOMPARE(QDir(m_folder.path()).entryList({QFileInfo(m_path).fileName() + '*'}).size(), 1);
    }

    void aChangeOnDiskReloadsOrAsks() {
        Driver ui(*loadScene(m_path));
        const auto rewrite = [&](const char* b) {
            QFile::remove(m_path);
            store(m_path, sceneText(scene("5 5 5 5 5 5", b)));
        };
        rewrite("1 1 1 1 1 1");
        QTRY_COMPARE(ui.box(Role::B), "1,1,1,1,1,1");
        QVERIFY(!ui.window.isWindowModified());
        ui.type("b.x", "8");
        QCOMPARE(answering({"Keep mine"}, [&] { rewrite("2 2 2 2 2 2"); }).size(), 1);
        QCOMPARE(ui.box(Role::B), "8,1,1,1,1,1");
        answering({"Reload"}, [&] { rewrite("3 3 3 3 3 3"); });
        QCOMPARE(ui.box(Role::B), "3,3,3,3,3,3");
        store(m_path, "{");
        QTRY_VERIFY(ui.says("message").contains("not reloaded"));
        QCOMPARE(ui.box(Role::B), "3,3,3,3,3,3");
        // It is now the last good copy, but no work of the user's that a mended file would have to ask about.
        QVERIFY(ui.window.isWindowModified());
        rewrite("4 4 4 4 4 4");
        QTRY_COMPARE(ui.box(Role::B), "4,4,4,4,4,4");
        QVERIFY(!ui.window.isWindowModified());
    }

    void aQuestionWaitsUntilTheOpenDialogHasClosed() {
        Driver ui(scene("0 0 1 1", "0 0 1 1"));
        ui.type("b.x", "3");
        ui.window.files().open(SOURCE_ROOT "/tests/cases/recording1.csv");
        QStringList dialogs;
        QTimer poll;
        connect(&poll, &QTimer::timeout, [&] {
            QWidget* top = QApplication::activeModalWidget();
            if (top && (ui.window.session().loader.isHolding() || qobject_cast<QMessageBox*>(top))) {
                dialogs << top->metaObject()->className();
                // The key is posted, or the question could open within this call, where the timer cannot
                // fire.
                QCoreApplication::postEvent(top, new QKeyEvent(QEvent::KeyPress, Qt::Key_Escape, {}));
            }
        });
        poll.start(20);
        // Not by key, which would give the load time to finish first.
        const QList<QAction*> actions = ui.window.findChildren<QAction*>();
        (*std::ranges::find(actions, QKeySequence(QKeySequence::Open), &QAction::shortcut))->trigger();
        QTRY_COMPARE(dialogs, QStringList({"QFileDialog", "QMessageBox"}));
        QCOMPARE(ui.box(Role::B), "3,0,1,1");
    }

private:
    QTemporaryDir m_folder;
    QString m_path;
};

HITSCOPE_TEST(FilesTest, QApplication)
#include "files_test.moc"
