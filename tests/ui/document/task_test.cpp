#include "tests/support/suite.h"
#include "ui/document/shared_recording.h"
#include "ui/document/task.h"

#include <QTest>
#include <QThread>

#include <thread>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

struct Job {
    int value = 0;
    /// It goes on until it is cancelled.
    bool endless = false;
    std::shared_ptr<const Recording> recording{};
};

std::pair<int, std::thread::id> doubled(Job&& job, const KeepGoing& keepGoing) {
    while (keepGoing(0.5) && job.endless) {
        QThread::msleep(1);
    }
    return {2 * job.value, std::this_thread::get_id()};
}

} // namespace

class TaskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workRunsElsewhereAndItsOutputComesHome() {
        Task task;
        std::pair<int, std::thread::id> output;
        task.start(doubled, {21}, [&](const auto& result) { output = result; });
        QVERIFY(task.isRunning());
        QTRY_COMPARE(output.first, 42);
        QVERIFY(output.second != std::this_thread::get_id());
        QVERIFY(!task.isRunning());
    }

    void workThatIsReplacedOrCancelledIsNeverHeardOf() {
        Task task;
        QList<int> outputs;
        const auto keep = [&](const auto& result) { outputs << result.first; };
        task.start(doubled, {1, true}, keep);
        QTRY_COMPARE(task.progress(), 0.5);
        for (int value = 2; value <= 50; ++value) {
            task.start(doubled, {value}, keep);
        }
        QTRY_COMPARE(outputs, QList{100});
        task.start(doubled, {7}, keep);
        task.stop();
        QCoreApplication::processEvents();
        QCOMPARE(outputs, QList{100});
    }

    void aRecordingCannotBeEditedWhileAWorkerReadsIt() {
        SharedRecording recording;
        Task task;
        task.start(doubled, {1, true, recording.snapshot()}, [](const auto&) {});
        QCOMPARE(recording.edit(), nullptr);
        task.stop();
        QCOMPARE(recording.edit(), &*recording);
    }
};

HITSCOPE_TEST(TaskTest, QCoreApplication)
#include "task_test.moc"
