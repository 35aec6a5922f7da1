#include "core/formats/scene_file.h"
#include "core/scene/frame_scene.h"
#include "tests/fuzz/fuzzing.h"

namespace hitscope::fuzzing {

bool tryInput(const QByteArray& input) {
    const Result<Scene> scene = readScene(input);
    if (!taken(scene)) {
        return false;
    }
    for (const Problem& warning : sceneWarnings(*scene)) {
        require(!warning.cause.isEmpty(), "a warning has a cause");
    }
    checkSaving(*scene);
    checkJudging(*scene);
    checkScanning(framesOf(*scene));
    return true;
}

} // namespace hitscope::fuzzing
