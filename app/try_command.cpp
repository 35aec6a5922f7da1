#include "app/commands.h"
#include "app/display.h"
#include "app/grade_files.h"
#include "app/grade_report.h"
#include "app/input.h"
#include "core/formats/files.h"
#include "core/formats/translation.h"
#include "ui/lessons/programs/grade_text.h"
#include "ui/text/command_line.h"

#include <QCoreApplication>

namespace hitscope {

namespace {

enum class StarterLanguage { Cpp, CSharp, Java };

} // namespace

template <>
inline constexpr std::array enumIds<StarterLanguage>{"cpp", "csharp", "java"};

namespace {

GradingRequest gradingRequestOf(const Arguments& arguments) {
    const SetupOverrides setup = setupOverrides(arguments);
    return {{setup.touch, setup.axes, setup.shape, arguments.choice<Form>("form"), arguments.has("auto"),
             setup.up.value_or(Up::MinusY)},
            arguments.has("run") ? std::optional(arguments.value("run")) : std::nullopt,
            arguments.value("function")};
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
    const std::vector<GradedFile> files = gradeFiles(arguments.files(), gradingRequestOf(arguments));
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
