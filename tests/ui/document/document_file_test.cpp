#include "core/formats/scene_file.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"
#include "tests/support/windowless.h"

#include <QDir>
#include <QFile>
#include <QSignalSpy>
#include <QTest>
#include <QUndoStack>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

const QString levelPath = "project/levels/one.hitscope";

void storeLevel(const Scene& level) {
    QDir().mkpath("project/levels");
    store(levelPath, sceneText(level));
}

} // namespace

class DocumentFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        useFreshFolder();
        storeLevel(scene("0 0 2 2", "5 0 2 2"));
    }

    void dormantKeysAreWarnedOfUntilTheFileTurnsThemOn() {
        const QByteArray text = contentOf(levelPath).replace("\"size\"", "\"rotation\": 45, \"size\"");
        store(levelPath, text);
        Windowless session;
        session.file.adopt(*loadScene(levelPath));
        QVERIFY2(session.said.contains("version 1 ignores “rotation”"), qPrintable(session.said));
        QVERIFY(!session.document.scene()[Role::A].shape);
        store(levelPath, QByteArray(text).replace("\"hitscope\": 1", "\"hitscope\": 2"));
        QTRY_VERIFY(session.document.scene()[Role::A].shape);
        QVERIFY(session.said.endsWith("which changed on disk."));
    }

    void aChangeMadeWhileTheFileOpensIsSeen() {
        Windowless session;
        const SceneSource source = *loadScene(levelPath);
        storeLevel(scene("0 0 2 2", "1 0 2 2"));
        session.file.adopt(source);
        QTRY_COMPARE(session.b(), "1,0,2,2");
    }

    void aFileIsFollowedThroughWhateverHappensToItsFolder_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<bool>("renamed");
        QTest::newRow("its folder is removed") << "project/levels" << false;
        QTest::newRow("a folder further up is removed") << "project" << false;
        QTest::newRow("a folder further up is renamed") << "project" << true;
    }

    void aFileIsFollowedThroughWhateverHappensToItsFolder() {
        QFETCH(QString, folder);
        QFETCH(bool, renamed);
        Windowless session;
        session.file.adopt(*loadScene(levelPath));
        QVERIFY(renamed ? QDir().rename(folder, "old") : QDir(folder).removeRecursively());
        QTRY_VERIFY(session.said.contains("is gone from the disk"));
        QVERIFY(session.document.isModified());
        storeLevel(scene("0 0 2 2", "1 0 2 2"));
        QTRY_COMPARE(session.b(), "1,0,2,2");
        QVERIFY(!session.document.isModified());
    }

    void aLargeSceneIsReloadedOffTheGuiThreadAndThatCanBeCancelled() {
        Windowless session;
        session.file.adopt(*loadScene(levelPath));
        storeLevel(largeScene(7));
        session.file.checkDisk();
        QVERIFY(session.loader.isLoading());
        session.loader.cancelAll();
        QCOMPARE(session.b(), "5,0,2,2");
        QVERIFY(session.file.changedOnDisk());

        session.file.checkDisk();
        QCOMPARE(session.b(), "5,0,2,2");
        QTRY_COMPARE(session.b(), "7,0,2,2");
        session.document.undoStack().undo();
        QCOMPARE(session.b(), "5,0,2,2");
    }

    void anEditMadeWhileTheFileReloadsIsNotLost() {
        Windowless session;
        session.file.adopt(*loadScene(levelPath));
        const QSignalSpy conflicts(&session.file, &DocumentFile::conflicted);
        storeLevel(largeScene(7));
        session.file.checkDisk();
        session.setB("3 3 3 3");
        QTRY_COMPARE(conflicts.size(), 1);
        QCOMPARE(session.b(), "3,3,3,3");
        session.file.reload();
        QTRY_COMPARE(session.b(), "7,0,2,2");
    }

    void aFileOpensThoughTheWatchedOneIsSavedMeanwhile_data() {
        QTest::addColumn<QString>("watched");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("a scene") << "a.hitscope" << sceneText(scene("0 0 1 1", "4 4 1 1"));
        QTest::newRow("an engine's file")
            << "a.air" << QByteArray("[Begin Action 0]\nClsn2: 1\nClsn2[0] = 0,0,4,4\n0,0,0,0,1\n");
    }

    void aFileOpensThoughTheWatchedOneIsSavedMeanwhile() {
        QFETCH(QString, watched);
        QFETCH(QByteArray, content);
        store(watched, content);
        storeLevel(largeScene(7));
        Windowless session;
        isSceneFile(watched) ? session.file.adopt(*loadScene(watched)) : session.open({watched});

        // The new file is held back until the watch has started its reload.
        bool held = true;
        session.loader.setHeldWhile([&] { return held; });
        session.file.load(levelPath, [&](const SceneSource& source) { session.file.adopt(source); });
        const QSignalSpy jobs(&session.loader, &Loader::changed);
        append(watched, "\n");
        QTRY_VERIFY(!jobs.empty());
        held = false;
        session.waitUntilIdle();
        QCOMPARE(session.b(), "7,0,2,2");
        QCOMPARE(session.file.path(), QDir().absoluteFilePath(levelPath));
    }

    void aSceneOfTheFirstReleaseIsSavedAgainUnchanged() {
        const QString stored = SOURCE_ROOT "/tests/cases/first_release/level.hitscope";
        Windowless session;
        session.file.adopt(*loadScene(stored));
        QVERIFY(!session.file.save("again.hitscope"));
        QCOMPARE(contentOf("again.hitscope"), contentOf(stored));
    }

    void aReloadMovesTheCameraOnlyIfTheFileDid() {
        Windowless session;
        session.file.adopt(*loadScene(levelPath));
        session.view.setCamera({.zoom = 3});
        Scene level = scene("0 0 2 2", "6 0 2 2");
        storeLevel(level);
        session.file.checkDisk();
        QCOMPARE(session.b(), "6,0,2,2");
        QCOMPARE(session.view.camera().zoom, 3);
        level.camera.zoom = 2;
        storeLevel(level);
        session.file.checkDisk();
        QCOMPARE(session.view.camera().zoom, 2);
    }
};

HITSCOPE_TEST(DocumentFileTest, QCoreApplication)
#include "document_file_test.moc"
