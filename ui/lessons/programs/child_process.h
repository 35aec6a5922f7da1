#pragma once

#include "core/formats/result.h"
#include "core/platform/platform.h"
#include "core/scene/keep_going.h"
#include "ui/lessons/programs/submission.h"

#include <QProcess>

namespace hitscope {

struct ProgramLimits {
    static constexpr int outputMegabytes = 4;

    int memoryMegabytes = 0;
    /// The time for loading the program or for one frame, and the time for one list of cases.
    int callSeconds = 0;
    int listSeconds = 0;

    static ProgramLimits of(Runtime runtime);
    Problem outOfMemory() const;
};

/// A process that is held to limits of time, memory and output. Its functions wait, and throw a Problem if it
/// breaks a limit or the caller cancels. It must stay on the thread that made it.
class ChildProcess {
public:
    ChildProcess(const QStringList& command, const ProgramLimits& limits);
    /// Kills the process, and any that it has started.
    ~ChildProcess();
    Q_DISABLE_COPY_MOVE(ChildProcess)

    /// Writes a request, and returns the rest of the next line of output that starts with `marker`. Returns
    /// nothing if the process ends first.
    std::optional<QByteArray> exchange(const QByteArray& request, const QByteArray& marker, int seconds,
                                       const KeepGoing& keepGoing);
    /// Writes all of the input, and returns all of the output once the process has ended.
    QByteArray runToEnd(const QByteArray& input, int seconds, const KeepGoing& keepGoing);

    /// Says how a process that has ended went wrong, with the gist of its standard error. It is empty if the
    /// process ended with status 0.
    QString trouble() const;

private:
    /// Collects output until `isEnough()` or the process ends.
    void collect(int seconds, const KeepGoing& keepGoing, const std::function<bool()>& isEnough);

    platform::ProcessGroup m_group;
    QProcess m_process;
    QByteArray m_output;
    QByteArray m_errors;
};

} // namespace hitscope
