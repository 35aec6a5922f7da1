#include "app/commands.h"
#include "app/display.h"
#include "app/grade_report.h"
#include "app/input.h"
#include "core/formats/files.h"
#include "core/formats/translation.h"
#include "ui/lessons/programs/grade_text.h"
#include "ui/text/command_line.h"

#include <QCoreApplication>
#include <QDir>
#include <QThreadPool>

namespace hitscope {

namespace {

enum class StarterLanguage { Cpp, CSharp, Java };

} // namespace

template <>
inline constexpr std::array enumIds<StarterLanguage>{"cpp", "csharp", "java"};

namespace {

Result<Grade> gradeFile(const QString& file, const std::optional<QString>& command, const QString& function,
                        const GradingOptions& options) {
    Result<Submission> submission = command ? commandSubmission(*command, file) : readSubmission(file);
    if (!submission) {
        return submission.problem();
    }
    submission->function = function;
    return gradeSubmission(*submission, options);
}

/// A folder is one learner's work. Its grade is that of its one source file that has a test.
Result<Grade> gradeFolder(const QString& folder, const QString& function, const GradingOptions& options) {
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
        if (const Result<Grade> each = gradeFile(file, std::nullopt, function, options)) {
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

/// Grades the files on every core. Each program has a process of its own, so none can spoil another's grade.
std::vector<GradedFile> gradeFiles(const Arguments& arguments) {
    const SetupOverrides setup = setupOverrides(arguments);
    const GradingOptions options{setup.touch,           setup.axes,
                                 setup.shape,           arguments.choice<Form>("form"),
                                 arguments.has("auto"), setup.up.value_or(Up::MinusY)};
    const auto command = arguments.has("run") ? std::optional(arguments.value("run")) : std::nullopt;
    std::vector<GradedFile> files;
    for (const QString& file : arguments.files().empty() ? QStringList{QString()} : arguments.files()) {
        files.push_back({file, Problem{}});
    }
    QThreadPool pool;
    for (GradedFile& each : files) {
        pool.start([&, function = arguments.value("function")] {
            each.grade = !command && QFileInfo(each.file).isDir()
                             ? gradeFolder(each.file, function, options)
                             : gradeFile(each.file, command, function, options);
            each.file = each.file.isEmpty() ? command.value_or(QString()) : each.file;
        });
    }
    pool.waitForDone();
    return files;
}

void printGrade(const Arguments& arguments, const Grade& grade) {
    if (arguments.has("json")) {
        return printJson(gradeJson(grade).indented());
    }
    printResult(gradeText(grade, Reader::Terminal));
    if (const std::optional<Scene>& scene = grade.marking.result.counterexample) {
        printResult(
            Text::tr("To see it: %1").arg(commandLine(sceneArguments(*scene) + pictureArguments(*scene))));
    }
}

bool hasWorkToTry(const Arguments& arguments) {
    return !arguments.files().empty() || arguments.has("run") || arguments.has("starter");
}

Status runTry(const Arguments& arguments) {
    if (const auto language = arguments.choice<StarterLanguage>("starter")) {
        if (!arguments.files().empty()) {
            Arguments::refuse("starter", Text::tr("it takes no FILE. Send its output to one with >"));
        }
        printResult(readFile(QStringLiteral(":/lessons/starters/starter.%1.txt").arg(idOf(*language)))
                        .orThrow()
                        .trimmed());
        return Status::Yes;
    }
    if (!hasWorkToTry(arguments)) {
        throw Problem{Text::tr("give one or more programs to try")};
    }
    if (arguments.has("csv") && arguments.has("json")) {
        Arguments::refuse("csv", Text::tr("give either --csv or --json"));
    }
    if (arguments.has("run") && (arguments.has("function") || arguments.has("form"))) {
        Arguments::refuse(
            "run",
            Text::tr("a command always gets corners and sizes, so --function and --form do not go with it"));
    }
    const auto application = startForProcesses();
    const std::vector<GradedFile> files = gradeFiles(arguments);
    if (arguments.has("csv")) {
        printResult(gradeCsv(files));
    } else if (files.size() > 1) {
        printResult(arguments.has("json") ? gradeListJson(files) : gradeTable(files));
    } else if (const auto& [file, grade] = files.front(); grade) {
        printGrade(arguments, *grade);
    } else {
        throw grade.problem().at(file);
    }
    return std::ranges::all_of(files, &GradedFile::agrees) ? Status::Yes : Status::No;
}

} // namespace

Command tryCommand() {
    Flags flags{{"auto", "", Text::tr("Work out 2D or 3D, the touch setting, and boxes or circles")}};
    std::ranges::copy(inputFlags({"touch", "axes", "shape"}), std::back_inserter(flags));
    flags.insert(
        flags.end(),
        {{"form", "FORM",
          Text::tr("What x and unnamed numbers mean: %1").arg(QString::fromStdString(idList<Form>()))},
         {"up", "y|-y", Text::tr("Whether a box's top is its larger y, or as usual its smaller")},
         {"function", "NAME", Text::tr("The function to call, where there are several")},
         {"run", "COMMAND", Text::tr("Check a program in any language. {} stands for each FILE")},
         {"starter", "cpp|csharp|java", Text::tr("Print a program to begin with, for --run")},
         {"json", "", Text::tr("Print JSON")},
         {"csv", "", Text::tr("Print CSV, with a row for each FILE")}});
    return {"try",
            "FILE...",
            Text::tr("Check collision tests in JavaScript, Python or Lua against Hitscope. Status 1 means "
                     "that one is wrong. A folder counts as one test"),
            flags,
            runTry,
            {"--auto mine.js", "--auto --csv submissions/*"},
            hasWorkToTry};
}

} // namespace hitscope
