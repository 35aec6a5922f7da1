#include "ui/window/export/render_command.h"

#include "core/formats/number_text.h"
#include "core/formats/scene_source.h"
#include "core/formats/translation.h"
#include "ui/text/command_line.h"

namespace hitscope {
namespace {

QStringList argumentsOfReplay(const Session& session) {
    const ReplayRequest& request = session.source.request();
    const ReplayStart place = session.replay.place();
    const Scene& scene = session.document.scene();
    QStringList words{(request.path.startsWith(u'-') ? "./" : "") + request.path};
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

bool fitsInFlags(const Scene& scene) {
    return scene.boxes.size() == 2 && std::ranges::all_of(scene.boxes, [](const Collider& each) {
               return !each.previous && each.marks == Marks() && !each.filtering.physics;
           });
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

QString renderCommandFor(const ShownScene& shown, const FigureOptions& options, const QString& output) {
    const Scene& scene = shown.scene;
    const QString& path = shown.path;
    if (scene.disclosure == Disclosure::Hidden) {
        return "# " + Text::tr("The answer is hidden until you predict it.");
    }
    const auto line = [&](const QStringList& input, const FigureOptions& base) {
        return commandLine(QStringList{"render"} + input +
                           QStringList{"-o", (output.startsWith(u'-') ? "./" : "") + output} +
                           optionFlags(options, base));
    };
    if (shown.recorded) {
        return shown.replayArguments.empty()
                   ? "# " + Text::tr("These frames came through a pipe, so no command can draw them again.")
                   : line(shown.replayArguments, {});
    }
    // The file is named only if it holds what is on screen.
    if (Result<SceneSource> saved = path.isEmpty() ? Result<SceneSource>(Problem()) : loadScene(path)) {
        const Result<FigureOptions> inFile = optionsOf(saved->scene);
        saved->scene.camera = scene.camera;
        if (inFile && saved->scene == scene) {
            return line({path}, *inFile);
        }
    }
    return fitsInFlags(scene) ? line(sceneArguments(scene) + pictureArguments(scene), {})
                              : "# " + Text::tr("Save the scene to get its command line.");
}

} // namespace hitscope
