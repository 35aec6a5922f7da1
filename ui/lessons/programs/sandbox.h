#pragma once

#include "core/formats/result.h"
#include "ui/lessons/programs/trial.h"

#include <QJsonObject>
#include <QObject>
#include <QTimer>

class QProcess;

namespace hitscope {

/// A program's answer for one frame.
struct FrameAnswer {
    QString text;
    bool saysHit = false;
    /// The last line that the program gave to console.log.
    QString log;
};

/// Runs a learner's JavaScript in a child process, because only a process can be held to a memory limit. No
/// call waits for a reply: each request ends in one call of its callback, unless stop() comes first. After a
/// Problem the program is gone, and must be loaded again.
class Sandbox final : public QObject {
public:
    /// The argument that makes the executable call runProgramHost().
    static constexpr const char* hostCommand = "--program-host";
    static constexpr int memoryLimitMegabytes = 256;
    static constexpr int callLimitSeconds = 2;
    static constexpr int trialLimitSeconds = 5;

    template <class Value>
    using Callback = std::function<void(const Result<Value>&)>;

    /// Sets the executable to start, which by default is this process's own. A program that embeds the window
    /// must call this.
    static void setHost(const QString& path);

    Sandbox();
    ~Sandbox() override;

    bool isBusy() const { return static_cast<bool>(m_pending); }
    bool isLoaded() const { return m_process != nullptr; }

    /// Starts afresh, and runs the program's top level once.
    void load(const QString& source, const Callback<ProgramKind>& done);
    void runFrame(const PerRole<Box>& pair, const Callback<FrameAnswer>& done);
    /// Loads the program and tries it on all of the trialCases.
    void check(const QString& source, const Setup& wanted, const Callback<TrialResult>& done);
    void stop();

private:
    void send(const QJsonObject& request, int seconds, Callback<QJsonObject> done);
    void readReply();
    void finish(const Result<QJsonObject>& reply);

    QProcess* m_process = nullptr;
    Callback<QJsonObject> m_pending;
    QTimer m_deadline;
};

/// The child's side: answers requests on standard input, one JSON object a line, until it closes.
void runProgramHost();

} // namespace hitscope
