#include "tests/fuzz/fuzzing.h"

#include "core/formats/scene_file.h"
#include "core/formats/verdict_json.h"
#include "core/rules/paper.h"
#include "core/scene/scan.h"

#include <QJsonDocument>

#include <cstdio>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    hitscope::fuzzing::tryInput({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    return 0;
}

namespace hitscope::fuzzing {

void require(bool holds, const char* property) {
    if (!holds) {
        std::fprintf(stderr, "This does not hold: %s\n", property);
        std::abort();
    }
}

void checkJudging(const Scene& scene) {
    for (const Json& json : {Json(verdictJson(examine(scene))), ruleAnswersJson(compareRules(scene))}) {
        require(QJsonDocument::fromJson(json.text().toUtf8()).isObject(), "a verdict is valid JSON");
    }
}

void checkSaving(const Scene& scene) {
    const Result<Scene> again = readScene(sceneText(scene));
    require(again && *again == scene, "a saved scene reads back the same");
}

void checkScanning(const Recording& recording) {
    for (const Row& row : recording.rows) {
        require(isFinite(row.box()), "a recording's boxes are finite");
    }
    const ScanResult result = scan(recording, {.maxHits = 200});
    for (const Encounter& hit : result.hits) {
        PerRole<Box> boxes;
        for (const Role role : bothRoles) {
            const auto row = recording.rowOf(recording.idOf(hit.rows[role]), hit.frames.lo);
            require(row.has_value(), "both boxes of a hit are in its first frame");
            boxes[role] = recording.rows[*row].box();
        }
        require(judge(recording.setup, boxes[Role::A], boxes[Role::B]).hit(),
                "a scanned hit is judged a hit");
    }
}

} // namespace hitscope::fuzzing
