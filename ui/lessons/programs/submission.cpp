#include "ui/lessons/programs/submission.h"

#include "core/formats/files.h"
#include "core/formats/translation.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QProcess>

namespace hitscope {

namespace {

/// The language that a source file's suffix stands for, if it is one that runs directly.
std::optional<Runtime> runtimeOfFile(const QString& path) {
    static const QHash<QString, Runtime> bySuffix{{"js", Runtime::JavaScript},  {"mjs", Runtime::JavaScript},
                                                  {"cjs", Runtime::JavaScript}, {"py", Runtime::Python},
                                                  {"pyw", Runtime::Python},     {"lua", Runtime::Lua}};
    const auto found = bySuffix.find(QFileInfo(path).suffix().toLower());
    return found == bySuffix.end() ? std::nullopt : std::optional(*found);
}

} // namespace

Result<Submission> readSubmission(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes) {
        return bytes.problem();
    }
    const QFileInfo file(path);
    const QString suffix = file.suffix().toLower();
    if (QStringList{"pdf", "doc", "docx", "odt", "png", "jpg", "jpeg", "zip", "rar", "7z", "gz", "ipynb"}
            .contains(suffix)) {
        return Problem{
            Text::tr("a .%1 file is no source file. If it holds one, take that out first").arg(suffix)};
    }
    if (QStringList{"ts", "tsx", "c", "cc", "cpp", "cxx", "h", "hpp", "cs", "java", "kt", "rs", "go", "gd",
                    "rb", "swift", "jar", "class", "exe"}
            .contains(suffix)) {
        return Problem{
            Text::tr("only JavaScript, Python and Lua run directly. For another language, use --run "
                     "COMMAND; --starter prints a program to begin with")};
    }
    return Submission{runtimeOfFile(path).value_or(Runtime::JavaScript), toPlainUtf8(*bytes),
                      file.absoluteFilePath()};
}

QStringList sourceFilesIn(const QString& folder) {
    const QDir top(folder);
    QStringList files;
    for (const QString& name : top.entryList(QDir::Files)) {
        if (runtimeOfFile(name)) {
            files << top.filePath(name);
        }
    }
    for (const QString& name : top.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (!QStringList{"node_modules", "venv", "__MACOSX"}.contains(name)) {
            files << sourceFilesIn(top.filePath(name));
        }
    }
    return files;
}

Result<Submission> commandSubmission(const QString& commandLine, const QString& file) {
    Submission submission{.runtime = Runtime::Command, .command = QProcess::splitCommand(commandLine)};
    if (submission.command.empty()) {
        return Problem{Text::tr("the command is empty")};
    }
    if (!file.isEmpty()) {
        if (!QFileInfo::exists(file)) {
            return readFile(file).problem();
        }
        if (!commandLine.contains(u"{}")) {
            submission.command << QStringLiteral("{}");
        }
        for (QString& word : submission.command) {
            // An absolute path can be taken neither for an option nor for a program on the search path.
            word.replace(QStringLiteral("{}"),
                         word.startsWith(u"{}") ? QFileInfo(file).absoluteFilePath() : file);
        }
    }
    return submission;
}

} // namespace hitscope
