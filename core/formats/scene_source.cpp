#include "core/formats/scene_source.h"

#include "core/formats/embedded_scene.h"
#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "core/formats/translation.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace hitscope {

namespace {

SceneSource withWarnings(SceneSource source, const QString& path) {
    source.warnings = sceneWarnings(source.scene);
    if (!source.panels.empty()) {
        source.warnings.push_back(
            {Text::tr("the figure has %1 panels, and this is the first. --panel N chooses another")
                 .arg(source.panels.size())});
    }
    if (source.isExcerpt) {
        source.warnings.push_back(
            {Text::tr("the figure shows a recording, and carries only one frame of it")});
    }
    for (Problem& warning : source.warnings) {
        warning.place = path;
    }
    return source;
}

SceneSource sourceInFigure(const QByteArray& figure, const KeepGoing& keepGoing) {
    std::vector<Scene> scenes;
    const EmbeddedPanels panels = readEmbedded(figure).orThrow();
    for (const Embedded& panel : panels) {
        Result<Scene> carried = readScene(panel.scene, keepGoing);
        if (!carried) {
            throw Problem{Text::tr("in the scene that it carries, %1").arg(carried.problem().text())};
        }
        scenes.push_back(std::move(*carried));
    }
    const bool isExcerpt = QJsonDocument::fromJson(panels.front().verdict).object().contains(u"frames");
    return scenes.size() == 1 ? SceneSource{.scene = std::move(scenes.front()), .isExcerpt = isExcerpt}
                              : SceneSource{.scene = scenes.front(), .panels = scenes};
}

} // namespace

Result<SceneSource> loadScene(const QString& path, const KeepGoing& keepGoing) {
    const QDateTime begun = QDateTime::currentDateTimeUtc();
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes) {
        return bytes.problem();
    }
    if (isFigure(*bytes)) {
        const Result<SceneSource> carried = attempt([&] { return sourceInFigure(*bytes, keepGoing); });
        return carried ? Result(withWarnings(*carried, path)) : carried.problem().at(path);
    }
    Result<Scene> scene = readScene(*bytes, keepGoing);
    if (!scene) {
        return scene.problem().at(path);
    }
    return withWarnings({.scene = std::move(*scene), .path = path, .bytes = *bytes, .readAt = begun}, path);
}

} // namespace hitscope
