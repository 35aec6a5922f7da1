#include "core/formats/scene_source.h"

#include "core/formats/embedded_scene.h"
#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "core/formats/translation.h"

namespace hitscope {

namespace {

SceneSource withWarnings(SceneSource source, const QString& path) {
    source.warnings = sceneWarnings(source.scene);
    for (Problem& warning : source.warnings) {
        warning.place = path;
    }
    return source;
}

} // namespace

Result<SceneSource> loadScene(const QString& path, const KeepGoing& keepGoing) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes) {
        return bytes.problem();
    }
    if (isFigure(*bytes)) {
        const Result<Embedded> embedded = readEmbedded(*bytes);
        if (!embedded) {
            return embedded.problem().at(path);
        }
        Result<Scene> carried = readScene(embedded->scene, keepGoing);
        if (!carried) {
            return Problem{Text::tr("in the scene that it carries, %1").arg(carried.problem().text()), 0,
                           path};
        }
        return withWarnings({std::move(*carried)}, path);
    }
    Result<Scene> scene = readScene(*bytes, keepGoing);
    if (!scene) {
        return scene.problem().at(path);
    }
    return withWarnings({std::move(*scene), path, *bytes}, path);
}

} // namespace hitscope
