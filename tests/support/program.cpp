#include "tests/support/program.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>

namespace hitscope::testing {

const QJsonObject Run::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

QProcessEnvironment withoutDisplay() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"}) {
        environment.remove(name);
    }
    environment.insert("PATH", QFileInfo(PROGRAM).path() + ':' + environment.value("PATH"));
    return environment;
}

Run runProcess(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment) {
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Run hitscope(const QStringList& arguments) {
    return runProcess(PROGRAM, arguments);
}

Run shell(const QString& line) {
    return runProcess("sh", {"-c", line});
}

} // namespace hitscope::testing
