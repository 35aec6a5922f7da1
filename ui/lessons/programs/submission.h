#pragma once

#include "core/formats/result.h"

#include <QStringList>

namespace hitscope {

/// How a program is run. The first three get their source through a harness; a command is started as it is.
enum class Runtime { JavaScript, Python, Lua, Command };

/// A learner's program, which has not been run yet.
struct Submission {
    Runtime runtime = Runtime::JavaScript;
    QString source{};
    /// The file's absolute path, beside which a program may keep its own modules.
    QString path{};
    /// The program and the arguments of a Runtime::Command.
    QStringList command{};
    /// The function to call. If this is empty, it is worked out.
    QString function{};
};

/// Reads a source file. Its suffix tells the language, and an unknown suffix means JavaScript.
Result<Submission> readSubmission(const QString& path);

/// The JavaScript, Python and Lua files under a folder, apart from hidden ones and those of installed
/// packages.
QStringList sourceFilesIn(const QString& folder);

/// A command line, split without a shell. `file` replaces each "{}" in it, or else goes at its end.
Result<Submission> commandSubmission(const QString& commandLine, const QString& file);

} // namespace hitscope
