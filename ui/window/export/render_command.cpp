#include "ui/window/export/render_command.h"

#include "core/formats/number_text.h"
#include "core/formats/scene_source.h"
#include "core/formats/translation.h"
#include "ui/text/command_line.h"

namespace hitscope {
namespace {

/// Keeps a path that starts with a dash from being read as a flag.
QString asArgument(const QString& path) {
    return (path.startsWith(u'-') ? "./" : "") + path;
}

QStringList argumentsOfReplay(const Session& session) {
    const ReplayRequest& request = session.source.request();
    const ReplayStart place = session.replay.place();
    const Scene& scene = session.document.scene();
    QStringList words{asArgument(request.path)};
    if (!request.options.encoding.isEmpty()) {
        words << "--encoding" << request.options.encoding;
    }
    const LoadOptions options = session.source.optionsInForce();
    const bool isScene = session.source.file().isAsSaved;
    if (options.clip) {
        words << (isScene ? "--animation" : "--action") << *options.clip;
    }
    if (const auto& versus = options.versus) {
        const auto at = std::span(versus->at.values).first(!isScene ? 1 : versus->at[Axis::Z] == 0 ? 2 : 3);
        words << "--versus" << (versus->clip ? versus->path + u':' + *versus->clip : versus->path)
              << (isScene ? "--at" : "--distance") << joinNumbers(at, ",");
    }
    if (options.space) {
        words << "--space" << idOf(*options.space);
    }
    if (session.replay.frameCount() > 1) {
        words << "--frame" << QString::number(*place.frame);
    }
    if (place.pair) {
        words << "--pair" << QString::fromStdString((*place.pair)[Role::A] + ',' + (*place.pair)[Role::B]);
    }
    // Flags may have overridden the file, so the rule and the touch are always stated.
    words += setupArguments(
        scene.setup,
        {.rule = nullptr,
         .touch = other(scene.setup.touch),
         .shape = scene.setup.shape == Shape::Box ? session.replay.recording().setup.shape : Shape::Box});
    return words << "--up" << idOf(scene.up);
}

/// Whether flags can give all that the figure would carry.
bool fitsInFlags(const Scene& scene) {
    const auto isPlain = [](const Collider& each) {
        return !each.previous && each.marks == Marks() && !each.filtering.physics && each.group.empty() &&
               each.body.empty() && each.unknown.empty();
    };
    const Setup& setup = scene.setup;
    const bool hasIdleSetting =
        (!setup.rule->takesTouch() && setup.touch != Setup().touch) ||
        ((!setup.rule->isExact() || setup.shape != Shape::Box) && setup.method != Setup().method);
    return scene.boxes.size() == 2 && scene.pair == Scene().pair &&
           std::ranges::all_of(scene.boxes, isPlain) && !hasIdleSetting && !scene.expect &&
           scene.notes.empty() && scene.unknown.empty() && scene.unknownInView.empty() &&
           withOptions(scene, {}).figure.empty();
}

/// The options in the scene's file, if it has one that holds what is on screen.
std::optional<FigureOptions> savedOptions(const ShownScene& shown) {
    Result<SceneSource> saved =
        shown.path.isEmpty() || shown.recorded ? Result<SceneSource>(Problem()) : loadScene(shown.path);
    if (!saved) {
        return std::nullopt;
    }
    const Result<FigureOptions> inFile = optionsOf(saved->scene);
    saved->scene.camera = shown.scene.camera;
    return inFile && saved->scene == shown.scene ? std::optional(*inFile) : std::nullopt;
}

} // namespace

ShownScene ShownScene::of(const Session& session, const QString& path) {
    ShownScene shown{session.view.sceneInView(), path};
    if (const Replay& replay = session.replay; replay.isOpen()) {
        shown.recorded = {replay.snapshot(), replay.pair(), replay.frame(), replay.isGameLog()};
        shown.replayArguments =
            isPipe(session.source.request().path) ? QStringList() : argumentsOfReplay(session);
    }
    return shown;
}

std::vector<PanelSource> panelsOf(const ShownScene& shown, const FigureOptions& options) {
    if (shown.panelFiles.empty()) {
        return {{shown.scene, options, shown.recorded}};
    }
    // What the dialog has changed applies to every panel, as flags do.
    const FigureOptions own = savedOptions(shown).value_or(optionsOf(shown.scene).orThrow());
    std::vector<PanelSource> panels{{shown.scene, own, shown.recorded}};
    for (const QString& file : shown.panelFiles) {
        const SceneSource source = loadScene(file).orThrow();
        for (const Scene& scene : source.panels.empty() ? std::vector{source.scene} : source.panels) {
            const Result<FigureOptions> stored = optionsOf(scene);
            if (!stored) {
                throw stored.problem().at(file);
            }
            panels.push_back({scene, *stored});
        }
    }
    for (PanelSource& panel : panels) {
        applyOptions(forPanels(changedOptions(options, own)), panel.options);
        panel.options.format = options.format;
    }
    return panels;
}

QString renderCommandFor(const ShownScene& shown, const FigureOptions& options, const QString& output) {
    const Scene& scene = shown.scene;
    if (scene.disclosure == Disclosure::Hidden) {
        return "# " + Text::tr("The result is hidden until you answer.");
    }
    const auto line = [&](const QStringList& input, const FigureOptions& base) {
        return commandLine(QStringList{"render"} + input + QStringList{"-o", asArgument(output)} +
                           optionFlags(options, base));
    };
    if (const std::optional<FigureOptions> saved = savedOptions(shown)) {
        QStringList files;
        std::ranges::transform(QStringList{shown.path} + shown.panelFiles, std::back_inserter(files),
                               asArgument);
        return line(files, *saved);
    }
    if (shown.recorded && shown.panelFiles.empty()) {
        return shown.replayArguments.empty()
                   ? "# " + Text::tr("These frames came through a pipe, so no command can draw them again.")
                   : line(shown.replayArguments, {});
    }
    return fitsInFlags(scene) && shown.panelFiles.empty()
               ? line(sceneArguments(scene) + pictureArguments(scene), {})
               : "# " + Text::tr("Save the scene to get its command line.");
}

} // namespace hitscope
