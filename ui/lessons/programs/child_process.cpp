#include "ui/lessons/programs/child_process.h"

#include "core/formats/files.h"
#include "core/formats/translation.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

namespace hitscope {

ProgramLimits ProgramLimits::of(Runtime runtime) {
    // A command may be a compiler or a virtual machine, and an interpreter may load large modules.
    return runtime == Runtime::JavaScript ? ProgramLimits{256, 2, 5}
           : runtime == Runtime::Command  ? ProgramLimits{2000, 20, 20}
                                          : ProgramLimits{1000, 10, 10};
}

Problem ProgramLimits::outOfMemory() const {
    return {Text::tr("stopped: it needed more than %1 MB of memory, or crashed the script engine")
                .arg(memoryMegabytes)};
}

ChildProcess::ChildProcess(const QStringList& command, const ProgramLimits& limits)
    : m_group(limits.memoryMegabytes) {
#ifdef Q_OS_UNIX
    m_process.setChildProcessModifier([this] { m_group.enter(); });
#endif
    m_process.start(command.front(), command.mid(1));
    if (!m_process.waitForStarted()) {
        throw Problem{Text::tr("“%1” did not start: %2").arg(command.front(), m_process.errorString())};
    }
    m_group.adopt(m_process.processId());
}

ChildProcess::~ChildProcess() {
    m_group.kill();
    m_process.kill();
    m_process.waitForFinished();
}

void ChildProcess::collect(int seconds, const KeepGoing& keepGoing, const std::function<bool()>& isEnough) {
    constexpr int pollMilliseconds = 20;
    const QDeadlineTimer deadline{std::chrono::seconds(seconds)};
    for (bool isRunning = true; isRunning && !isEnough();) {
        if (deadline.hasExpired()) {
            throw Problem{Text::tr("stopped after %1 seconds. Is there an endless loop?").arg(seconds)};
        }
        if (!keepGoing(0)) {
            throw Problem{Text::tr("cancelled")};
        }
        m_process.waitForReadyRead(pollMilliseconds);
        isRunning = m_process.state() != QProcess::NotRunning;
        m_output += m_process.readAllStandardOutput();
        m_errors += m_process.readAllStandardError();
        if (m_output.size() + m_errors.size() > qsizetype{ProgramLimits::outputMegabytes} * 1'000'000) {
            throw Problem{
                Text::tr("stopped: it printed more than %1 MB").arg(ProgramLimits::outputMegabytes)};
        }
    }
}

std::optional<QByteArray> ChildProcess::exchange(const QByteArray& request, const QByteArray& marker,
                                                 int seconds, const KeepGoing& keepGoing) {
    const auto end = [&] {
        const qsizetype start = m_output.indexOf(marker);
        return start < 0 ? start : m_output.indexOf('\n', start);
    };
    m_output.clear();
    m_errors.clear();
    m_process.write(request);
    collect(seconds, keepGoing, [&] { return end() >= 0; });
    return end() < 0 ? std::nullopt
                     : std::optional(m_output.left(end()).mid(m_output.indexOf(marker) + marker.size()));
}

QByteArray ChildProcess::runToEnd(const QByteArray& input, int seconds, const KeepGoing& keepGoing) {
    m_process.write(input);
    m_process.closeWriteChannel();
    collect(seconds, keepGoing, [] { return false; });
    return m_output;
}

QString ChildProcess::trouble() const {
    if (m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0) {
        return {};
    }
    static const QRegularExpression telling("error:|exception", QRegularExpression::CaseInsensitiveOption);
    const QStringList lines = QString(toPlainUtf8(m_errors)).trimmed().split(u'\n');
    const QString gist = lines.filter(telling).value(0, lines.back()).simplified().left(300);
    const QString how = m_process.exitStatus() == QProcess::CrashExit
                            ? Text::tr("it crashed")
                            : Text::tr("it ended with status %1").arg(m_process.exitCode());
    return gist.isEmpty() ? how : how + QStringLiteral(": ") + gist;
}

} // namespace hitscope
