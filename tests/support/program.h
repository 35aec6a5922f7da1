#pragma once

#include <QJsonObject>
#include <QProcessEnvironment>

namespace hitscope::testing {

struct Run {
    /// −1 if it crashed or hung.
    int status = -1;
    QString out;
    QString err;

    /// Constant, so that indexing it gives values.
    const QJsonObject json() const;
};

/// This process's environment without any way to reach a display.
QProcessEnvironment withoutDisplay();

Run runProcess(const QString& program, const QStringList& arguments,
               const QProcessEnvironment& environment = withoutDisplay());
/// The real executable, with no display.
Run hitscope(const QStringList& arguments);
/// A line for a POSIX shell, in which `hitscope` is the real executable.
Run shell(const QString& line);

} // namespace hitscope::testing
