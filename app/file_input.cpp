#include "app/file_input.h"

#include "app/console.h"
#include "app/input.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"
#include "ui/document/image_files.h"
#include "ui/text/file_sentences.h"

#include <QFileInfo>

namespace hitscope {
namespace {

/// The place that --at or --distance gives.
Vector opponentPlace(const Arguments& arguments) {
    if (arguments.has("at") && arguments.has("distance")) {
        Arguments::refuse("distance", Text::tr("give either it or --at"));
    }
    const char* flag = arguments.has("at") ? "at" : "distance";
    const QStringList parts = !arguments.has(flag)  ? QStringList()
                              : arguments.has("at") ? arguments.value(flag).split(u',')
                                                    : QStringList{arguments.value(flag)};
    if (arguments.has("at") && parts.size() != 2 && parts.size() != 3) {
        Arguments::refuse(flag, Text::tr("give X,Y or X,Y,Z, such as 40,0"));
    }
    Vector place;
    std::ranges::transform(parts, place.values.begin(), [&](const QString& part) {
        const std::optional<double> number = readNumber(part.trimmed().toStdString());
        if (!number || !isInRange(*number)) {
            Arguments::refuse(flag, Text::tr("“%1” is not a number from -1e15 to 1e15").arg(excerpt(part)));
        }
        return *number;
    });
    return place;
}

/// Splits FILE[:CLIP]. A file's name, such as C:\slime.tscn, and a clip's may both hold colons.
Opponent opponentOf(const Arguments& arguments) {
    const QString versus = arguments.value("versus");
    if (versus.isEmpty() || versus.startsWith(u':')) {
        Arguments::refuse("versus",
                          Text::tr("give a file and perhaps a clip, such as kfm.air:0 or slime.tscn"));
    }
    qsizetype colon = versus.size();
    while (colon > 0 && !QFileInfo::exists(versus.left(colon))) {
        colon = versus.lastIndexOf(u':', colon - 1);
    }
    colon = colon > 0 ? colon : versus.contains(u':') ? versus.lastIndexOf(u':') : versus.size();
    return {versus.left(colon), colon < versus.size() ? std::optional(versus.mid(colon + 1)) : std::nullopt,
            opponentPlace(arguments)};
}

} // namespace

Flags fileFlags() {
    return inputFlags({"rule", "touch", "method", "shape", "axes", "no-filters", "encoding", "action",
                       "animation", "versus", "at", "distance", "space"});
}

LoadOptions loadOptions(const Arguments& arguments) {
    LoadOptions options{arguments.value("encoding").toLatin1()};
    if (arguments.has("action") && arguments.has("animation")) {
        Arguments::refuse("action", Text::tr("give either it or --animation"));
    }
    for (const char* flag : {"action", "animation"}) {
        options.clip = arguments.has(flag) ? arguments.value(flag) : options.clip;
    }
    if (arguments.has("versus")) {
        options.versus = opponentOf(arguments);
    } else if (arguments.has("distance") || arguments.has("at")) {
        Arguments::refuse(arguments.has("at") ? "at" : "distance", Text::tr("it needs --versus FILE"));
    }
    options.space = arguments.choice<Space>("space");
    return options;
}

BoxFile readBoxFile(const Arguments& arguments, const QString& file, Images images) {
    LoadOptions options = loadOptions(arguments);
    options.readImage = images == Images::Drawn ? decodeImage : measureImage;
    BoxFile read = loadBoxFile(file, options).orThrow();
    applySetupFlags(arguments, read.recording.setup, read.recording.up);
    printWarnings(read.warnings);
    for (const Skipped& skipped : read.skipped) {
        printNote(file + ": " + skippedText(skipped));
    }
    return read;
}

BoxFile readBoxFile(const Arguments& arguments) {
    if (arguments.files().size() != 1) {
        throw Problem{
            Text::tr("give one FILE, such as a recording or a Godot scene, or - for standard input")};
    }
    return readBoxFile(arguments, arguments.files().front(), Images::Checked);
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
