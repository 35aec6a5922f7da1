#include "app/grade_files.h"

#include "core/formats/translation.h"

#include <QDir>
#include <QThreadPool>

namespace hitscope {

namespace {

Result<Grade> gradeFile(const QString& file, const GradingRequest& request) {
    Result<Submission> submission =
        request.command ? commandSubmission(*request.command, file) : readSubmission(file);
    if (!submission) {
        return submission.problem();
    }
    submission->function = request.function;
    return gradeSubmission(*submission, request.options);
}

/// A folder is one learner's work. Its grade is that of its one source file that has a test.
Result<Grade> gradeFolder(const QString& folder, const GradingRequest& request) {
    constexpr qsizetype mostFiles = 10;
    const QStringList files = sourceFilesIn(folder);
    if (files.empty()) {
        const QStringList others = QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
        return Problem{others.empty()
                           ? Text::tr("the folder is empty")
                           : Text::tr("the folder has no JavaScript, Python or Lua file. It has %1")
                                 .arg(others.mid(0, mostFiles).join(", "))};
    }
    if (files.size() > mostFiles) {
        return Problem{
            Text::tr("the folder has %1 source files. Give the one that holds the test").arg(files.size())};
    }
    std::optional<Grade> grade;
    QStringList graded;
    QStringList troubles;
    for (const QString& file : files) {
        const QString name = QDir(folder).relativeFilePath(QFileInfo(file).absoluteFilePath());
        if (const Result<Grade> each = gradeFile(file, request)) {
            grade = *each;
            graded << name;
        } else {
            troubles << each.problem().at(name).text();
        }
    }
    if (graded.size() != 1) {
        return Problem{
            graded.empty()
                ? troubles.join(" | ")
                : Text::tr("several files have a test: %1. Give one of them").arg(graded.join(", "))};
    }
    grade->notes << Text::tr("The file graded is %1.").arg(graded.front());
    for (const QString& trouble : std::as_const(troubles)) {
        grade->notes << Text::tr("Not graded: %1").arg(trouble);
    }
    return *grade;
}

} // namespace

std::vector<GradedFile> gradeFiles(const QStringList& paths, const GradingRequest& request) {
    std::vector<GradedFile> files;
    for (const QString& file : paths.empty() ? QStringList{QString()} : paths) {
        files.push_back({file, Problem{}});
    }
    QThreadPool pool;
    for (GradedFile& each : files) {
        pool.start([&] {
            each.grade = !request.command && QFileInfo(each.file).isDir() ? gradeFolder(each.file, request)
                                                                          : gradeFile(each.file, request);
            each.file = each.file.isEmpty() ? request.command.value_or(QString()) : each.file;
        });
    }
    pool.waitForDone();
    return files;
}

} // namespace hitscope
