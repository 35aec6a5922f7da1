#include "core/formats/box_text.h"
#include "tests/fuzz/fuzzing.h"

#include <algorithm>

namespace hitscope::fuzzing {

bool tryInput(const QByteArray& input) {
    const auto boxes = readBoxText(QString::fromUtf8(input));
    if (!taken(boxes)) {
        return false;
    }
    require(boxes->size() == 1 || boxes->size() == 2, "a text gives one box or two");
    Scene scene;
    for (const TextBox* each : {&boxes->front(), &boxes->back()}) {
        scene.boxes.push_back(Collider::of(each->geometry));
        scene.boxes.back().filtering = each->filtering;
    }
    if (const auto rule = impliedRule(*boxes); taken(rule) && *rule) {
        scene.setup.rule = *rule;
    }
    checkJudging(scene);
    if (!std::ranges::all_of(*boxes, hasFiniteNumbers, &TextBox::geometry)) {
        return true;
    }
    for (const Collider& each : scene.boxes) {
        const auto again = readBoxText(colliderText(each));
        require(again && again->size() == 1 && again->front().geometry == each.geometry() &&
                    again->front().filtering == each.filtering,
                "a copied collider reads back the same");
    }
    checkSaving(scene);
    checkScanning(Recording::of(scene));
    return true;
}

} // namespace hitscope::fuzzing
