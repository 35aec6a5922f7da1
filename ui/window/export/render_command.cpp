#include "ui/window/export/render_command.h"

#include "core/formats/number_text.h"
#include "core/formats/scene_source.h"
#include "ui/picture/report.h"

namespace hitscope {
namespace {

struct Command {
    Q_DECLARE_TR_FUNCTIONS(Command)
};

QStringList replayArguments(const Session& session) {
    const ReplayRequest& request = session.source.request();
    const ReplayStart place = session.replay.place();
    const Scene& scene = session.document.scene();
    QStringList words{(request.path.startsWith(u'-') ? "./" : "") + request.path};
    if (!request.options.encoding.isEmpty()) {
        words << "--encoding" << request.options.encoding;
    }
    if (const auto action = session.source.file().action) {
        words << "--action" << QString::number(*action);
    }
    if (const auto& versus = request.options.versus) {
        words << "--versus" << versus->path + u':' + QString::number(versus->action) << "--distance"
              << numberText(versus->distance);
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
    return scene.boxes.size() == 2 && std::ranges::all_of(scene.boxes, [](const SceneBox& each) {
               return !each.previous && each.marks == Marks();
           });
}

} // namespace

std::optional<Footage> footageOf(const Session& session) {
    const Replay& replay = session.replay;
    return replay.isOpen() ? std::optional(Footage{replay.sharedRecording(), replay.pair(), replay.frame()})
                           : std::nullopt;
}

QString renderCommandFor(const Session& session, const QString& path, const FigureOptions& options,
                         const QString& output) {
    const Scene& scene = session.document.scene();
    const auto line = [&](const QStringList& input, const FigureOptions& base) {
        return commandLine(QStringList{"render"} + input +
                           QStringList{"-o", (output.startsWith(u'-') ? "./" : "") + output} +
                           optionFlags(options, base));
    };
    if (session.replay.isOpen()) {
        return isPipe(session.source.request().path)
                   ? "# " +
                         Command::tr("These frames came through a pipe, so no command can draw them again.")
                   : line(replayArguments(session), {});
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
                              : "# " + Command::tr("Save the scene to get its command line.");
}

} // namespace hitscope
