#include "tests/support/program.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

#include <optional>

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

void useFreshHome() {
    static const QTemporaryDir parent;
    static int count = 0;
    const QString home = parent.filePath(QString::number(++count));
    qputenv("XDG_CONFIG_HOME", (home + "/config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", (home + "/data").toLocal8Bit());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home + "/config");
    QCoreApplication::setOrganizationName("hitscope");
    QCoreApplication::setApplicationName("hitscope");
}

void useFreshFolder() {
    static std::optional<QTemporaryDir> folder;
    QDir::setCurrent(folder.emplace().path());
}

} // namespace hitscope::testing
