#include "core/formats/scene_file.h"
#include "tests/fuzz/fuzzing.h"

namespace hitscope::fuzzing {

bool tryInput(const QByteArray& input) {
    const Result<Scene> scene = readScene(input);
    if (!taken(scene)) {
        return false;
    }
    checkSaving(*scene);
    checkJudging(*scene);
    checkScanning(Recording::of(*scene));
    return true;
}

} // namespace hitscope::fuzzing
