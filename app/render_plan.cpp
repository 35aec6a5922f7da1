#include "app/render_plan.h"

#include "app/advice_lines.h"
#include "app/input.h"
#include "core/formats/translation.h"
#include "core/scene/frame_scene.h"
#include "ui/picture/stage/stage.h"
#include "ui/text/sentences.h"

#include <QDir>

namespace hitscope {

namespace {

/// Pasted text may be read in several ways, but a figure and its embedded scene hold just one. This drops the
/// others, with a warning if there are rivals.
void closeReadings(Scene& scene) {
    if (!scene[Role::A].readings && !scene[Role::B].readings) {
        return;
    }
    const PairReport report = examine(scene);
    if (!report.rivals.empty()) {
        printNote(Text::tr("warning: %1").arg(adviceLines(report).front()));
    }
    for (Collider& collider : scene.boxes) {
        collider.readings = {};
    }
}

/// Refuses a flag that would have no effect. The same option in a scene is left for the formats that use it.
void refuseIdleFlags(const Arguments& arguments, const FigureOptions& options, std::size_t panels) {
    for (const char* flag : {"to", "turn", "orbit"}) {
        if (arguments.has(flag) && options.hasMotion() && !options.canAnimate(panels)) {
            Arguments::refuse(
                flag, panels > 1
                          ? Text::tr("panels are stills")
                          : Text::tr("an animation needs a .gif, an .html, or .png for numbered frames"));
        }
    }
    if (arguments.has("frames") && !options.hasMotion()) {
        Arguments::refuse("frames", Text::tr("it needs --to BOX, --turn or --orbit"));
    }
    if (arguments.has("smooth") && !options.hasMotion()) {
        Arguments::refuse("smooth", Text::tr("it needs --to BOX"));
    }
    if (arguments.has("fps") && !options.holdsFrames()) {
        Arguments::refuse("fps", Text::tr("it needs a .gif or an .html"));
    }
    if (arguments.has("theme") && !options.themeSuitsFormat()) {
        Arguments::refuse("theme", Text::tr("auto needs an .svg or an .html, which can follow their reader"));
    }
    for (const char* flag : {"columns", "heading", "total-size"}) {
        if (arguments.has(flag) && panels == 1 && !arguments.has("out-dir")) {
            Arguments::refuse(flag, Text::tr("it needs several FILEs, which become panels"));
        }
    }
}

void warnOfUnusedInput(const QString& file, const PanelSource& panel, const PairReport& report) {
    for (const QString& key : unknownOptions(panel.scene)) {
        printNote(Text::tr("%1: warning: “%2” in \"figure\" is no option").arg(file, excerpt(key)));
    }
    const FigureOptions& options = panel.options;
    for (const Note& note : options.style.shows(PicturePart::Notes) ? report.notes : std::vector<Note>()) {
        const QString text = excerpt(QString::fromStdString(note.text));
        for (const RawEntry& entry : note.unknown) {
            printNote(Text::tr("%1: warning: “%2” in the note “%3” is not used")
                          .arg(file, excerpt(QString::fromStdString(entry.key)), text));
        }
        if (!options.hasView()) {
            printNote(Text::tr("%1: warning: the note “%2” is not drawn, because this layout has no view")
                          .arg(file, text));
        } else if (!hasTarget(report.verdict, note) && !(options.hasMotion() && options.canAnimate())) {
            printNote(Text::tr("%1: warning: the note “%2” is not drawn, because there is no %3")
                          .arg(file, text, idOf(note.target)));
        }
    }
}

/// Refuses a pair that cannot be drawn. Returns a problem if its verdict is not the one that the scene
/// expects.
Failure checkVerdict(const PanelSource& panel, const PairReport& report) {
    const auto& [scene, options, recorded] = panel;
    const Outcome outcome = report.verdict.outcome;
    const QString why = asPlainText(whySentence(report.verdict, Digits::All));
    // Frames in which a box is absent or invalid are part of what a recording's animation or timeline tells.
    const bool spansFrames = recorded && (options.holdsFrames() || options.layout == Layout::Timeline);
    const bool showsCrowd =
        recorded && recorded->pair[Role::B] == BoxId::None && recorded->recording->rowCount() > 0;
    const bool mayBeUnjudged = spansFrames || (showsCrowd && report.verdict.lacksBox());
    if (report.verdict.conflict || !mayBeUnjudged) {
        refuseConflict(report);
        if (outcome == Outcome::Invalid && scene.expect != outcome) {
            throw Problem{(QStringList{why} + adviceLines(report)).join(u' ')};
        }
    }
    if (scene.expect && scene.expect != outcome) {
        return Problem{Text::tr("the scene expects “%1”, but the answer is “%2”. %3")
                           .arg(idOf(*scene.expect), idOf(outcome), why)};
    }
    return std::nullopt;
}

/// Runs `work`, and makes any Problem from it name the file.
template <class Work>
auto inFile(const QString& file, Work work) {
    try {
        return work();
    } catch (const Problem& problem) {
        throw problem.place == file ? problem : Problem{problem.text(), 0, file};
    }
}

} // namespace

std::vector<OptionValue> flaggedOptions(const Arguments& arguments) {
    std::vector<OptionValue> values;
    for (const FigureOption& option : figureOptions()) {
        if (arguments.has(option.name)) {
            values.push_back({&option, option.isSwitch() ? "true" : arguments.value(option.name)});
        }
        if (option.isSwitch() && arguments.has(QByteArray("no-").append(option.name))) {
            values.push_back({&option, "false"});
        }
    }
    return values;
}

RenderJob planJob(const Arguments& arguments, const QStringList& files) {
    std::vector<std::pair<QString, Input>> inputs;
    for (const QString& file : files) {
        for (Input& input : inFile(file, [&] {
                 return file.isEmpty() ? std::vector{readInput(arguments, Images::Drawn)}
                                       : readEveryPanel(arguments, file, Images::Drawn);
             })) {
            inputs.emplace_back(file, std::move(input));
        }
    }
    const std::vector<OptionValue> flagged =
        inputs.size() > 1 ? forPanels(flaggedOptions(arguments)) : flaggedOptions(arguments);
    std::vector<PanelSource> panels;
    Failure expectMismatch;
    for (auto& each : inputs) {
        inFile(each.first, [&] {
            auto& [file, input] = each;
            closeReadings(input.scene);
            FigureOptions options = optionsOf(input.scene).orThrow();
            if (input.recorded && !arguments.has("pair")) {
                options.camera.fit = openingFit(*input.recorded->recording);
            }
            applyOptions(flagged, options);
            options.format = formatOfPath(arguments.value("o")).value_or(options.format);
            refuseIdleFlags(arguments, options, inputs.size());
            if (input.isExcerpt && options.holdsFrames() && !options.hasMotion() && inputs.size() == 1) {
                throw Problem{Text::tr("to draw its animation again, give the recording itself")};
            }
            const PanelSource& panel =
                panels.emplace_back(PanelSource{std::move(input.scene), options, input.recorded});
            const PairReport report = examine(panel.scene);
            warnOfUnusedInput(file, panel, report);
            if (const Failure mismatch = checkVerdict(panel, report); mismatch && !expectMismatch) {
                expectMismatch = mismatch->at(file);
            }
        });
    }
    const QString name =
        QFileInfo(files.front()).completeBaseName() + u'.' + idOf(panels.front().options.format);
    const QString output =
        arguments.has("out-dir") ? QDir(arguments.value("out-dir")).filePath(name) : arguments.value("o");
    return {files.front(), output,
            inFile(files.size() == 1 ? files.front() : QString(),
                   [&] { return Figure::plan(std::move(panels)).orThrow(); }),
            expectMismatch};
}

} // namespace hitscope
