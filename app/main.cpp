#include "app/commands.h"
#include "app/display.h"
#include "app/input.h"
#include "core/formats/translation.h"
#include "core/platform/platform.h"
#include "ui/lessons/programs/program.h"

#include <QCoreApplication>

namespace hitscope {

namespace {

QString flagTable(const Flags& flags) {
    std::vector<QStringList> rows;
    for (const Flag& flag : flags) {
        if (flag.help.isEmpty()) {
            continue;
        }
        rows.push_back(
            {(qstrcmp(flag.name, "o") == 0 ? "-" : "--") + QStringLiteral("%1 %2").arg(flag.name, flag.value),
             flag.help});
    }
    return "  " + alignedTable(rows).replace(u'\n', "\n  ");
}

QString helpText(const std::vector<Command>& commands) {
    QStringList blocks{Text::tr("Hitscope shows whether two boxes or other shapes hit, and why.")};
    for (const Command& command : commands) {
        blocks << QStringLiteral("hitscope %1 %2").arg(command.name, command.usage).simplified() + "\n  " +
                      command.summary + u'.' +
                      (command.flags.empty() ? QString() : u'\n' + flagTable(command.flags));
    }
    blocks << Text::tr("INPUT is a FILE, or --a BOX --b BOX. These options go with it:") + u'\n' +
                  flagTable(inputFlags());
    blocks << Text::tr(
        "BOX is x,y,z,w,h,d (x,y,w,h if flat), “min=1,2,3 max=4,5,6”, “center=1,2,3 size=2,2,2”,\n"
        "“center=1,2,3 half=1,1,1”, or a box as an engine prints it. “rotation=45”, “rotation=0,30,45”\n"
        "or “quaternion=X,Y,Z,W” turns it. Other shapes are “circle center=1,2 radius=3”, “sphere” "
        "likewise,\n"
        "“capsule from=0,0 to=0,4 radius=1”, “segment from=0,0 to=3,4”, “point 3,4”,\n"
        "“polygon 0,0 4,0 0,3” and “chain 0,0 4,0 4,3”. Any may end in “layer=4 mask=6 disabled=true”.\n"
        "Status 2 means bad usage, bad input or a failed write. --version prints the version.");
    return blocks.join("\n\n");
}

QString examplesText(const Command& command) {
    QString text;
    for (const QString& example : command.examples) {
        text += QStringLiteral("\n  hitscope %1 %2").arg(command.name, example);
    }
    return text.isEmpty() ? text : "\n\n" + Text::tr("For example:") + text;
}

Status runCommand(const Command& command, const Arguments& arguments) {
    try {
        return command.run(arguments);
    } catch (Problem& problem) {
        if (!command.isGivenInput(arguments)) {
            problem.cause += examplesText(command);
        }
        throw;
    }
}

Status dispatch(const QStringList& words) {
    if (words == QStringList{Program::hostCommand}) {
        const auto application = startForProcesses();
        runProgramHost();
        return Status::Yes;
    }
    const std::vector commands{windowCommand(), checkCommand(),   renderCommand(),
                               scanCommand(),   boxesCommand(),   recorderCommand(),
                               rulesCommand(),  lessonsCommand(), tryCommand()};
    const auto named = std::find_if(commands.begin() + 1, commands.end(),
                                    [&](const Command& each) { return words.value(0) == each.name; });
    const Command& command = named == commands.end() ? commands.front() : *named;
    Flags flags = command.usage.contains(u"INPUT") ? inputFlags() : Flags();
    flags.push_back({"version", "", {}});
    flags.insert(flags.end(), command.flags.begin(), command.flags.end());
    const Arguments arguments(named == commands.end() ? words : words.mid(1), flags);
    if (arguments.has("help")) {
        printResult(helpText(named == commands.end() ? commands : std::vector{command}) +
                    examplesText(command));
    } else if (arguments.has("version")) {
        printResult("hitscope " HITSCOPE_VERSION);
    } else {
        return runCommand(command, arguments);
    }
    return Status::Yes;
}

} // namespace

} // namespace hitscope

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName(QStringLiteral("hitscope"));
    QCoreApplication::setApplicationName(QStringLiteral("hitscope"));
    QCoreApplication::setApplicationVersion(QStringLiteral(HITSCOPE_VERSION));
    QStringList words;
    for (const std::string& word : hitscope::platform::startProcess(argc, argv)) {
        words << QString::fromStdString(word);
    }
    try {
        return static_cast<int>(hitscope::dispatch(words));
    } catch (const hitscope::Problem& problem) {
        hitscope::printNote(problem.text());
        return static_cast<int>(hitscope::Status::Trouble);
    }
}
