#include "app/commands.h"
#include "app/display.h"
#include "app/input.h"
#include "core/formats/files.h"
#include "core/formats/json_writer.h"
#include "core/formats/translation.h"
#include "ui/lessons/programs/sandbox.h"
#include "ui/text/command_line.h"

#include <QCoreApplication>
#include <QEventLoop>

namespace hitscope {

namespace {

QString resultJson(const TrialResult& result) {
    JsonObject json;
    json.add("agrees", !result.counterexample).add("cases", result.cases);
    if (const auto& scene = result.counterexample) {
        JsonObject example;
        for (const Role role : bothRoles) {
            std::vector<double> numbers;
            for (const Slot slot : bothSlots) {
                for (const Axis axis : allAxes) {
                    numbers.push_back((*scene)[role].box[{axis, slot}]);
                }
            }
            example.add(idOf(role), Json::list(numbers));
        }
        json.add("counterexample", example.add("expected", scene->expect == Outcome::Hit));
        json.add("bug", result.bug);
    }
    return json.indented().text();
}

Status runTry(const Arguments& arguments) {
    if (arguments.files().size() != 1) {
        throw Problem{Text::tr("give one PROGRAM.js to try")};
    }
    const QString path = arguments.files().front();
    Scene wanted;
    applySceneFlags(arguments, wanted);
    const QString source = toPlainUtf8(readFile(path).orThrow());

    const auto application = startForProcesses();
    std::optional<Result<TrialResult>> outcome;
    Sandbox sandbox;
    sandbox.check(source, wanted.setup, [&](const Result<TrialResult>& result) { outcome = result; });
    while (!outcome) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    if (!*outcome) {
        throw outcome->problem().at(path);
    }

    const TrialResult& result = **outcome;
    const QString pointer = result.counterexample
                                ? u'\n' + Text::tr("To see it: %1")
                                              .arg(commandLine(sceneArguments(*result.counterexample) +
                                                               pictureArguments(*result.counterexample)))
                                : QString();
    printResult(arguments.has("json") ? resultJson(result) : result.text() + pointer);
    return result.counterexample ? Status::No : Status::Yes;
}

} // namespace

Command tryCommand() {
    Flags flags = inputFlags({"touch", "axes", "shape"});
    flags.push_back({"json", "", Text::tr("Print JSON")});
    return {"try", "PROGRAM.js",
            Text::tr("Check your own hit(a, b) against Hitscope. Status 1 is a counterexample"), flags,
            runTry};
}

} // namespace hitscope
