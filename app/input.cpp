#include "app/input.h"

#include "app/console.h"
#include "app/file_input.h"
#include "app/pair_flag.h"
#include "app/text_input.h"
#include "core/formats/translation.h"
#include "core/scene/frame_scene.h"
#include "ui/text/reading_sentences.h"

namespace hitscope {

namespace {

SceneSource chosenPanel(const Arguments& arguments, SceneSource source) {
    if (!arguments.has("panel")) {
        return source;
    }
    const std::size_t count = std::max<std::size_t>(source.panels.size(), 1);
    const std::size_t number = arguments.value("panel").toUInt();
    if (number < 1 || number > count) {
        Arguments::refuse(
            "panel",
            Text::tr("“%1” is not a number from 1 to %2").arg(excerpt(arguments.value("panel"))).arg(count));
    }
    return count == 1 ? source : SceneSource{source.panels[number - 1]};
}

/// Applies the flags to a scene from a scene file, a figure, or --a and --b.
Input sceneInput(const Arguments& arguments, SceneSource source) {
    for (const char* flag : {"action", "animation", "versus", "at", "distance", "space"}) {
        if (arguments.has(flag)) {
            Arguments::refuse(flag, Text::tr("it needs an .air file or a Godot scene"));
        }
    }
    if (arguments.has("frame")) {
        chosenFrame(arguments, Recording::of(source.scene));
    }
    if (arguments.has("pair")) {
        choosePair(arguments, source.scene);
    }
    applySceneFlags(arguments, source.scene);
    printWarnings(source.warnings);
    return {std::move(source)};
}

} // namespace

Flags inputFlags() {
    return {
        {"a", "BOX", Text::tr("Box A, or a text that holds both boxes")},
        {"b", "BOX", Text::tr("Box B")},
        {"form", "FORM",
         Text::tr("How to read a text that leaves it open: %1").arg(QString::fromStdString(idList<Form>()))},
        {"rule", "ID", Text::tr("How numbers are judged; “hitscope rules” lists the rules")},
        {"touch", "hit|miss", Text::tr("What boxes that only touch count as")},
        {"method", "ID", QString::fromStdString(idList<Method>())},
        {"shape", "box|sphere", Text::tr("Test the boxes, or spheres at their centres")},
        {"axes", "xy", Text::tr("The axes to test")},
        {"no-filters", "", Text::tr("Judge the shapes alone, without layers, bodies or “disabled”")},
        {"one-body", "", Text::tr("A and B are parts of one body, and so never hit")},
        {"pair", "NAME,NAME", Text::tr("Which boxes of a file or a text are A and B")},
        {"frame", "N", Text::tr("Which frame of a recording")},
        {"panel", "N", Text::tr("Which panel of a figure that has several")},
        {"encoding", "NAME", Text::tr("A recording's encoding, such as Shift-JIS")},
        {"action", "N", Text::tr("Which action of an .air file, by its number or name")},
        {"animation", "NAME", Text::tr("Which animation of a Godot scene plays")},
        {"versus", "FILE[:CLIP]", Text::tr("An opponent from a second file, and what it plays")},
        {"at", "X,Y[,Z]", Text::tr("Where the opponent stands")},
        {"distance", "D", Text::tr("The same as --at D,0")},
        {"space", "2d|3d", Text::tr("Which colliders of a Godot scene that has both")},
        {"name-a", "TEXT", Text::tr("A name for box A")},
        {"name-b", "TEXT", Text::tr("A name for box B")},
        {"up", "y|-y", Text::tr("Which way y runs in pictures")}};
}

Flags inputFlags(const QByteArrayList& names) {
    Flags flags = inputFlags();
    std::erase_if(flags, [&](const Flag& flag) { return !names.contains(flag.name); });
    return flags;
}

bool hasInput(const Arguments& arguments) {
    return arguments.has("a") || arguments.has("b") || !arguments.files().empty();
}

void checkInputUsage(const Arguments& arguments) {
    const QStringList files = arguments.files();
    if (!files.empty() && (arguments.has("a") || arguments.has("b"))) {
        throw Problem{
            Text::tr(
                "give either a FILE or --a and --b, not both. Found “%1”; a BOX with spaces needs quotes.")
                .arg(excerpt(files.front()))};
    }
    if (!files.empty() && arguments.has("form")) {
        Arguments::refuse("form",
                          Text::tr("it goes with --a and --b. A file says which form its boxes have"));
    }
    if (files.size() > 1) {
        throw Problem{Text::tr("“%1” is not a command, and only one FILE can be given. See hitscope --help.")
                          .arg(excerpt(files.front()))};
    }
}

Input readInput(const Arguments& arguments, Images images, ManyBoxes many) {
    checkInputUsage(arguments);
    if (!arguments.files().empty()) {
        return readFileInput(arguments, arguments.files().front(), images);
    }
    const Input texts = inputFromTexts(arguments, many);
    Input input = sceneInput(arguments, chosenPanel(arguments, texts));
    input.notes = texts.notes + QStringList{agreementSentence(input.scene)};
    input.notes.removeAll(QString());
    std::ranges::for_each(std::as_const(input.notes), printNote);
    return input;
}

Input readFileInput(const Arguments& arguments, const QString& file, Images images) {
    if (isSceneFile(file)) {
        return sceneInput(arguments, chosenPanel(arguments, loadScene(file).orThrow()));
    }
    if (arguments.has("panel")) {
        Arguments::refuse("panel", Text::tr("it needs a figure"));
    }
    BoxFile read = readBoxFile(arguments, file, images);
    const auto recording = std::make_shared<const Recording>(std::move(read.recording));
    printRowProblems(file, recording->problems);
    // A Godot scene with an animation or an opponent starts at the pair and frame that the window opens on.
    // Other files start at their first pair, which scripts rely on.
    const bool isInMotion = read.isAsSaved && read.pair && (read.clips.chosen || arguments.has("versus"));
    const bool isSuggested = isInMotion && !arguments.has("pair");
    const std::size_t frame = isInMotion && !arguments.has("frame") ? recording->positionOf(*read.frame)
                                                                    : chosenFrame(arguments, *recording);
    const RecordedPair recorded{recording,
                                isSuggested ? PerRole<BoxId>{{recording->boxLabelled((*read.pair)[Role::A]),
                                                              recording->boxLabelled((*read.pair)[Role::B])}}
                                            : chosenPair(arguments, *recording, frame),
                                frame, read.isGameLog()};
    Scene scene = sceneAt(*recording, recording->setup, frame, recorded.pair);
    applySceneFlags(arguments, scene);
    return {{std::move(scene)}, recorded, {}, arguments.has("pair") ? QString() : read.pairRemark};
}

std::vector<Input> readEveryPanel(const Arguments& arguments, const QString& file, Images images) {
    if (!isSceneFile(file)) {
        return {readFileInput(arguments, file, images)};
    }
    const SceneSource source = chosenPanel(arguments, loadScene(file).orThrow());
    std::vector<Input> inputs;
    inputs.reserve(source.panels.size());
    for (const Scene& panel : source.panels) {
        inputs.push_back(sceneInput(arguments, {panel}));
    }
    return inputs.empty() ? std::vector{sceneInput(arguments, source)} : inputs;
}

SetupOverrides setupOverrides(const Arguments& arguments) {
    SetupOverrides overrides;
    if (arguments.has("rule")) {
        overrides.rule = findRule(arguments.value("rule").toStdString());
        if (!overrides.rule) {
            Arguments::refuse("rule", Text::tr("there is no rule “%1”; “hitscope rules” lists them")
                                          .arg(excerpt(arguments.value("rule"))));
        }
    }
    overrides.touch = arguments.choice<Touch>("touch");
    overrides.method = arguments.choice<Method>("method");
    overrides.shape = arguments.choice<Shape>("shape");
    overrides.up = arguments.choice<Up>("up");
    if (arguments.has("no-filters")) {
        overrides.filters = Filters::None;
    }
    if (arguments.has("axes")) {
        overrides.axes = axesFromId(arguments.value("axes").toStdString());
        if (!overrides.axes) {
            Arguments::refuse("axes", Text::tr("“%1” is not one of x, y, z, xy, xz, yz, xyz")
                                          .arg(excerpt(arguments.value("axes"))));
        }
    }
    return overrides;
}

void applySetupFlags(const Arguments& arguments, Setup& setup, Up& up) {
    if (const Failure failure = setupOverrides(arguments).applyTo(setup, up)) {
        throw Problem(*failure);
    }
}

void applySceneFlags(const Arguments& arguments, Scene& scene) {
    if (arguments.has("one-body")) {
        if (!arguments.files().empty()) {
            Arguments::refuse("one-body", Text::tr("it goes with --a and --b. A file names its own bodies"));
        }
        scene[Role::A].body = scene[Role::B].body = "body";
        scene.setup.filters = Filters::All;
    }
    applySetupFlags(arguments, scene.setup, scene.up);
    for (const Role role : bothRoles) {
        if (const QByteArray flag = QByteArray("name-") + idOf(role); arguments.has(flag)) {
            scene[role].name = arguments.value(flag).toStdString();
        }
    }
}

} // namespace hitscope
