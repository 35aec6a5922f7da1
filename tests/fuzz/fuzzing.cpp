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
        require(isFinite(row.box()) && hasFiniteNumbers(row.geometry()), "a recording's shapes are finite");
    }
    const auto answerAt = [&](const Encounter& encounter, End end) {
        PerRole<Collider> pair;
        for (const Role role : bothRoles) {
            const auto row = recording.rowOf(recording.idOf(encounter.rows[role]), encounter.frames[end]);
            require(row.has_value(), "both colliders of an encounter are in its frames");
            pair[role] = recording.colliderAt(*row);
        }
        return judgeColliders(recording.setup, pair[Role::A], pair[Role::B]).answer();
    };
    const ScanResult result = scan(recording, {.maxHits = 200});
    for (const Encounter& hit : result.hits) {
        require(answerAt(hit, End::Low) == Answer::Hit, "a scanned hit is judged a hit");
    }
    for (const Encounter& ignored : result.ignored) {
        require(answerAt(ignored, End::Low) == Answer::Ignored, "an ignored pair is judged so");
        require(isFilter(reasonIgnored(recording, recording.setup.filters, ignored)),
                "an ignored pair fails a filter");
    }
    for (const Encounter& tunnel : result.tunnels) {
        require(answerAt(tunnel, End::Low) != Answer::Hit && answerAt(tunnel, End::High) != Answer::Hit,
                "a tunnel hits in neither frame");
        const double time = timeOfTunnel(recording, recording.setup, tunnel).value_or(0);
        require(time >= 0 && time <= 1, "a tunnel's time is between its frames");
    }
}

} // namespace hitscope::fuzzing
