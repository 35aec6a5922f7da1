#include "core/formats/box_text.h"
#include "core/rules/paper.h"
#include "tests/fuzz/fuzzing.h"

namespace hitscope::fuzzing {

bool tryInput(const QByteArray& input) {
    const auto boxes = readBoxText(QString::fromUtf8(input));
    if (!taken(boxes)) {
        return false;
    }
    require(boxes->size() == 1 || boxes->size() == 2, "a text gives one box or two");
    Scene scene = Scene::ofPair(boxes->front().box, boxes->back().box);
    if (const auto rule = impliedRule(*boxes); taken(rule) && *rule) {
        scene.setup.rule = *rule;
    }
    checkJudging(scene);
    for (const TextBox& each : *boxes) {
        if (isFinite(each.box)) {
            const auto again = readBoxText(boxText(each.box));
            require(again && again->size() == 1 && again->front().box == each.box,
                    "a copied box reads back the same");
            checkSaving(Scene::ofPair(each.box, each.box));
        }
    }
    return true;
}

} // namespace hitscope::fuzzing
