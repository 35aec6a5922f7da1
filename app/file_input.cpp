#include "app/file_input.h"

#include "app/console.h"
#include "app/input.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"
#include "core/scene/frame_scene.h"
#include "ui/text/remarks.h"

namespace hitscope {
namespace {

/// Turns a flag's action number into a clip's name. Throws if the text is not a number.
QString clipName(const char* flag, const QString& text) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (!isNumber) {
        Arguments::refuse(flag, Text::tr("“%1” is not an action's number").arg(excerpt(text)));
    }
    return QString::number(number);
}

Opponent opponentOf(const Arguments& arguments) {
    const QString versus = arguments.value("versus");
    if (versus.lastIndexOf(u':') < 1) {
        Arguments::refuse("versus", Text::tr("give a file and an action, such as kfm.air:0"));
    }
    const std::optional<double> distance =
        arguments.has("distance") ? readNumber(arguments.value("distance").toStdString()) : 0;
    if (!distance || !isInRange(*distance)) {
        Arguments::refuse(
            "distance",
            Text::tr("“%1” is not a number from -1e15 to 1e15").arg(excerpt(arguments.value("distance"))));
    }
    return {versus.section(u':', 0, -2), clipName("versus", versus.section(u':', -1)), *distance};
}

} // namespace

Flags fileFlags() {
    return inputFlags({"rule", "touch", "method", "shape", "axes", "no-filters", "encoding", "action",
                       "versus", "distance"});
}

LoadOptions loadOptions(const Arguments& arguments) {
    LoadOptions options{arguments.value("encoding").toLatin1()};
    if (arguments.has("action")) {
        options.clip = clipName("action", arguments.value("action"));
    }
    if (arguments.has("versus")) {
        options.versus = opponentOf(arguments);
    } else if (arguments.has("distance")) {
        Arguments::refuse("distance", Text::tr("it needs --versus FILE:ACTION"));
    }
    return options;
}

BoxFile readBoxFile(const Arguments& arguments, const QString& file) {
    BoxFile read = loadBoxFile(file, loadOptions(arguments)).orThrow();
    applySetupFlags(arguments, read.recording.setup, read.recording.up);
    printWarnings(read.warnings);
    for (const Skipped& skipped : read.skipped) {
        printNote(file + ": " + skippedText(skipped));
    }
    return read;
}

BoxFile readBoxFile(const Arguments& arguments) {
    if (arguments.files().size() != 1) {
        throw Problem{Text::tr("give one FILE, or - for standard input")};
    }
    return readBoxFile(arguments, arguments.files().front());
}

PerRole<BoxId> chosenPair(const Arguments& arguments, const Recording& recording, std::size_t frame) {
    if (!arguments.has("pair")) {
        return firstPairIn(recording, frame);
    }
    for (const PerRole<std::string>& names : pairReadings(arguments)) {
        const PerRole<BoxId> pair{
            {recording.boxLabelled(names[Role::A]), recording.boxLabelled(names[Role::B])}};
        // --pair "NAME," chooses A and no B.
        if (pair[Role::A] != BoxId::None && (pair[Role::B] != BoxId::None || names[Role::B].empty())) {
            return pair;
        }
    }
    refusePair(arguments);
}

std::size_t chosenFrame(const Arguments& arguments, const Recording& recording) {
    if (!arguments.has("frame")) {
        return 0;
    }
    const std::vector<std::int64_t>& frames = recording.frames();
    bool isNumber = false;
    const auto found = std::ranges::find(frames, arguments.value("frame").toLongLong(&isNumber));
    if (!isNumber || found == frames.end()) {
        const QString range =
            frames.empty()
                ? QString()
                : Text::tr("; the frames run from %1 to %2").arg(frames.front()).arg(frames.back());
        Arguments::refuse("frame",
                          Text::tr("there is no frame “%1”%2").arg(excerpt(arguments.value("frame")), range));
    }
    return static_cast<std::size_t>(found - frames.begin());
}

void printWarnings(const std::vector<Problem>& warnings) {
    for (const Problem& warning : warnings) {
        printNote(Text::tr("warning: %1").arg(warning.text()));
    }
}

void printRowProblems(const QString& file, const std::vector<RowProblem>& problems) {
    constexpr std::size_t inFull = 10;
    for (std::size_t index = 0; index < std::min(problems.size(), inFull); ++index) {
        printNote(Problem{QString::fromStdString(problems[index].message),
                          static_cast<int>(problems[index].line), file}
                      .text());
    }
    if (problems.size() > inFull) {
        printNote(Text::tr("%1: and %2 more problems, which “hitscope scan” lists")
                      .arg(file, QString::number(problems.size() - inFull)));
    }
}

} // namespace hitscope
