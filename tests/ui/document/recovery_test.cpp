#include "core/formats/scene_file.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"
#include "tests/support/windowless.h"
#include "ui/document/recovery.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>
#include <QTest>
#include <QUndoStack>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

QStringList copiesOnDisk() {
    return recoveryFolder().entryList({"*.hitscope"});
}

/// Leaves unsaved work behind, as a run that did not close does.
void abandonWork(const QString& b) {
    Windowless session;
    const Recovery recovery(session, session.file);
    session.setB(b);
    session.view.setCamera({.zoom = 4});
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        useFreshFolder();
        useFreshHome();
    }

    void aCopyComesWithAnEditAndGoesWithIt() {
        Windowless session;
        const Recovery recovery(session, session.file);
        session.setB("1 1 1 1");
        QTRY_COMPARE(copiesOnDisk().size(), 1);
        QCOMPARE(claimRecoveryFiles().size(), 0);
        session.document.undoStack().undo();
        QTRY_COMPARE(copiesOnDisk().size(), 0);
    }

    void abandonedWorkIsOfferedWhateverBecameOfItsLock_data() {
        QTest::addColumn<bool>("hasLock");
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("none") << false << QByteArray();
        QTest::newRow("empty") << true << QByteArray();
        QTest::newRow("zeros, as after a power cut") << true << QByteArray(40, '\0');
        QTest::newRow("of a process that has ended") << true << QByteArray("2147483000\nhitscope\n\n");
    }

    void abandonedWorkIsOfferedWhateverBecameOfItsLock() {
        QFETCH(bool, hasLock);
        QFETCH(QByteArray, lock);
        abandonWork("8 8 1 1");
        if (hasLock) {
            store(recoveryFolder().filePath(copiesOnDisk().value(0) + ".lock"), lock);
        }
        const std::vector<RecoveryFile> found = claimRecoveryFiles();
        QCOMPARE(found.size(), 1);
        QCOMPARE(claimRecoveryFiles().size(), 0);

        Windowless session;
        Recovery recovery(session, session.file);
        recovery.restore(found.front());
        QCOMPARE(session.b(), "8,8,1,1");
        QCOMPARE(session.view.camera().zoom, 4);
        QVERIFY(session.document.isModified());
        QCOMPARE(copiesOnDisk().size(), 1);
    }

    void aCopyOfTheFirstReleaseComesBackWhole() {
        const QString stored = SOURCE_ROOT "/tests/cases/first_release/";
        recoveryFolder().mkpath(".");
        store(recoveryFolder().filePath("old.hitscope"), contentOf(stored + "recovery.hitscope"));
        const std::vector<RecoveryFile> found = claimRecoveryFiles();
        QCOMPARE(found.size(), 1);
        Windowless session;
        Recovery recovery(session, session.file);
        recovery.restore(found.front());
        QCOMPARE(QFileInfo(session.file.path()).fileName(), "level.hitscope");
        // The unsaved work was to move the bullet.
        QCOMPARE(sceneText(session.view.sceneInView()),
                 contentOf(stored + "level.hitscope").replace("[12, ", "[14, "));
    }

    void aLivingWindowKeepsItsCopyEvenIfItsLockIsEmptied() {
        Windowless session;
        Recovery recovery(session, session.file);
        session.setB("1 1 1 1");
        QVERIFY(recovery.flush());
        QVERIFY(QFile::resize(recoveryFolder().filePath(copiesOnDisk().value(0) + ".lock"), 0));
        QCOMPARE(claimRecoveryFiles().size(), 0);
    }
};

HITSCOPE_TEST(RecoveryTest, QCoreApplication)
#include "recovery_test.moc"
