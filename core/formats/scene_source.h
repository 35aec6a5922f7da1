#pragma once

#include "core/formats/result.h"
#include "core/scene/keep_going.h"
#include "core/scene/scene.h"

#include <QByteArray>
#include <QDateTime>

namespace hitscope {

/// A scene, with the file that it came from.
struct SceneSource {
    Scene scene;
    /// The file's path. It is empty unless the file is a scene file, so that saving never replaces a figure.
    QString path{};
    /// The file as it was read.
    QByteArray bytes{};
    /// What the file holds and the scene does not use. They name the file.
    std::vector<Problem> warnings{};
    /// For a figure of several panels: the scenes of them all, of which `scene` is the first.
    std::vector<Scene> panels{};
    /// The file is an animation of a recording, of which the scene is one frame.
    bool isExcerpt = false;
    /// When the reading of `bytes` began.
    QDateTime readAt{};
};

/// Reads any kind of file that holds a scene. A problem names the path.
Result<SceneSource> loadScene(const QString& path, const KeepGoing& keepGoing = toTheEnd);

} // namespace hitscope
