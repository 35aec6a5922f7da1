#include "app/advice_lines.h"
#include "app/commands.h"
#include "app/display.h"
#include "app/file_input.h"
#include "app/input.h"
#include "app/pair_flag.h"
#include "core/formats/translation.h"
#include "ui/document/edits.h"
#include "ui/document/hint.h"
#include "ui/lessons/lesson.h"
#include "ui/window/language_choice.h"
#include "ui/window/learning/lesson_actions.h"
#include "ui/window/main_window.h"
#include "ui/window/widgets/appearance.h"
#include "ui/window/window_painting.h"

#include <QApplication>
#include <QFileInfo>

namespace hitscope {

namespace {

Input firstScene(const Arguments& arguments) {
    Input source = hasInput(arguments) ? readInput(arguments, Images::Checked, ManyBoxes::Listed)
                                       : Input{{startingScene()}};
    if (!hasInput(arguments)) {
        applySceneFlags(arguments, source.scene);
    }
    const PairReport report = examine(source.scene);
    // Only boxes from flags are refused. A saved file always opens, so that it can be mended.
    if (arguments.files().empty()) {
        refuseConflict(report);
        source.scene.up = arguments.has("up") ? source.scene.up : upOf(*source.scene.setup.rule);
    }
    if (!std::ranges::all_of(source.scene.boxes, hasFiniteNumbers, &Collider::geometry)) {
        throw Problem{Text::tr("a box holds NaN or infinity, which is invalid and cannot be shown")};
    }
    return source;
}

/// A file of boxes to inspect, and its boxes if they have been read already.
struct Inspection {
    ReplayRequest request;
    std::optional<BoxFile> file;
};

std::optional<Inspection> inspectionOf(const Arguments& arguments) {
    const QString path = arguments.files().value(0);
    const bool follow = arguments.has("follow");
    if (follow &&
        (path.isEmpty() || (QFileInfo(path).size() > 0 && !isPipe(path) && !isRecordingFile(path)))) {
        Arguments::refuse("follow",
                          Text::tr("it needs a recording. Scenes and engine files reload by themselves"));
    }
    if (path.isEmpty() || isLessonPath(path) || (!follow && !isPipe(path) && isSceneFile(path))) {
        return std::nullopt;
    }
    checkInputUsage(arguments);
    Inspection inspection{{path, loadOptions(arguments)}, std::nullopt};
    inspection.request.follow = follow;
    inspection.request.overrides = setupOverrides(arguments);
    ReplayStart& start = inspection.request.start;

    // A small file is read before the window opens, so that a fault in it ends the command as usual.
    constexpr qint64 quickBytes = qint64{8} << 20;
    if (!follow && !isPipe(path) && QFileInfo(path).size() < quickBytes) {
        const Recording& recording =
            inspection.file.emplace(readBoxFile(arguments, path, Images::Drawn)).recording;
        const PerRole<BoxId> pair = chosenPair(arguments, recording, chosenFrame(arguments, recording));
        if (arguments.has("pair")) {
            start.pair = {{recording.labelOf(pair[Role::A]), recording.labelOf(pair[Role::B])}};
        }
    } else {
        Recording trial;
        applySetupFlags(arguments, trial.setup, trial.up);
        if (arguments.has("pair") && pairReadings(arguments).empty()) {
            refusePair(arguments);
        }
        if (arguments.has("pair")) {
            start.pair = pairReadings(arguments).front();
        }
    }
    if (arguments.has("frame")) {
        bool isNumber = false;
        start.frame = arguments.value("frame").toLongLong(&isNumber);
        if (!isNumber) {
            Arguments::refuse("frame",
                              Text::tr("“%1” is not a whole number").arg(excerpt(arguments.value("frame"))));
        }
    }
    return inspection;
}

Status runWindow(const Arguments& arguments) {
    std::optional<Inspection> inspection = inspectionOf(arguments);
    const bool lessonFile = arguments.files().size() == 1 && isLessonPath(arguments.files().front());
    const Language language =
        arguments.choice<Language>("lang").value_or(storedLanguage().value_or(systemLanguage()));
    setLanguage(language);
    std::optional<Lesson> lesson;
    if (lessonFile || arguments.has("lesson")) {
        lesson = loadLesson(lessonFile ? arguments.files().front() : arguments.value("lesson")).orThrow();
    }
    Input source = lessonFile || inspection ? Input{{startingScene()}} : firstScene(arguments);
    const auto application = startOnDisplay();
    startAppearance();
    useLanguage(language);
    // The scene is made again, since the starting boxes' names can be translated only now.
    if (!hasInput(arguments) || lessonFile) {
        source = lessonFile ? Input{{startingScene()}} : firstScene(arguments);
    }

    std::vector<std::unique_ptr<MainWindow>> windows;
    for (const RecoveryFile& recovered : claimRecoveryFiles()) {
        windows.push_back(std::make_unique<MainWindow>(recovered.source, anyPainting));
        windows.back()->files().recovery().restore(recovered);
    }
    const bool isPlainStart =
        windows.empty() && !hasInput(arguments) && !lesson && !arguments.has("playground");
    if (windows.empty() || hasInput(arguments)) {
        windows.push_back(std::make_unique<MainWindow>(source, anyPainting));
    }
    windows.back()->session().playback.setPauses(
        {arguments.has("pause-on-hit"), arguments.has("pause-on-disagreement")});
    if (inspection && inspection->file) {
        windows.back()->session().source.adopt(inspection->request, std::move(*inspection->file));
    } else if (inspection) {
        windows.back()->files().open(inspection->request);
    }
    // Recovered windows are shown last, so that they are on top.
    std::for_each(windows.rbegin(), windows.rend(), [](const auto& window) { window->show(); });
    if (isPlainStart) {
        offerHint(windows.back()->session().messages);
    }
    if (!source.notes.empty()) {
        windows.back()->session().messages.announce({source.notes.join(u' ')});
    }
    if (lesson) {
        windows.back()->lessonActions().start(*lesson);
    }
    if (arguments.has("playground")) {
        windows.back()->lessonActions().openPlayground();
    }
    QApplication::exec();
    return Status::Yes;
}

} // namespace

Command windowCommand() {
    return {
        "",
        "[INPUT]",
        Text::tr("Open the window"),
        {{"follow", "", Text::tr("Keep reading a recording as it grows; the FILE - reads standard input")},
         {"pause-on-hit", "", Text::tr("Stop playing where a hit or a tunnel begins")},
         {"pause-on-disagreement", "", Text::tr("Stop playing where the game and its boxes disagree")},
         {"lang", "en|ja", Text::tr("The language, for this run")},
         {"lesson", "LESSON", Text::tr("Start a lesson: its name, its number or a file")},
         {"playground", "", Text::tr("Open the playground too")}},
        runWindow};
}

} // namespace hitscope
