#include "core/scene/pair_readings.h"

#include "core/rules/judge.h"
#include "core/scene/variation.h"

#include <algorithm>

namespace hitscope {

namespace {

/// A collider that was not pasted, or has been edited since, has one reading: its present geometry.
Readings readingsOf(const Collider& collider) {
    const Geometry geometry = collider.geometry();
    return collider.readings && collider.readings->all.front().geometry == geometry
               ? *collider.readings
               : Readings{"", {{geometry}}};
}

std::optional<const Rule*> ruleOfPair(const PerRole<Reading>& pair) {
    return commonRule(std::array{&pair[Role::A], &pair[Role::B]});
}

/// Puts the first reading that passes `wanted` to use, if there is one.
template <class Wanted>
void readAnew(Collider& collider, Wanted wanted) {
    Readings readings = readingsOf(collider);
    if (const auto found = std::ranges::find_if(readings.all, wanted);
        found != readings.all.end() && readings.all.size() > 1) {
        std::rotate(readings.all.begin(), found, std::next(found));
        collider.setGeometry(readings.all.front().geometry);
        collider.readings = Shared(std::move(readings));
    }
}

} // namespace

std::vector<PairReading> otherReadings(const Scene& scene) {
    if (!scene[Role::A].readings && !scene[Role::B].readings) {
        return {};
    }
    const Readings a = readingsOf(scene[Role::A]);
    const Readings b = readingsOf(scene[Role::B]);
    const PerRole<Reading> from{{a.all.front(), b.all.front()}};
    const bool isEngineOpen = ruleOfPair(from) == scene.setup.rule;
    const bool areSpelledAlike = !a.spelling.empty() && a.spelling == b.spelling;
    std::vector<PairReading> others;
    const auto consider = [&](const PerRole<Reading>& to) {
        const std::optional<const Rule*> implied = isEngineOpen ? ruleOfPair(to) : nullptr;
        if (!implied) {
            return;
        }
        const Rule* rule = *implied ? *implied : scene.setup.rule;
        const auto isRepeat = [&](const PerRole<Reading>& known, const Rule* knownRule) {
            return knownRule == rule &&
                   std::ranges::equal(known.values, to.values, {}, &Reading::geometry, &Reading::geometry);
        };
        // An engine's function takes only boxes, so for other shapes a change of rule alone is no new
        // reading.
        const bool areBoxes = boxOf(to[Role::A].geometry) && boxOf(to[Role::B].geometry);
        if (isRepeat(from, areBoxes ? scene.setup.rule : rule) ||
            std::ranges::any_of(
                others, [&](const PairReading& each) { return isRepeat(each.to, each.setup.rule); })) {
            return;
        }
        const Scene varied = variedPair(scene, {{to[Role::A].geometry, to[Role::B].geometry}}, *rule);
        if (const Verdict verdict = judgeColliders(varied.setup, varied[Role::A], varied[Role::B]);
            verdict.isJudged()) {
            others.push_back({from, to, varied.setup, verdict.hit()});
        }
    };
    // The sum of the two places in the lists orders the pairs by likelihood.
    for (std::size_t sum = 1; sum + 1 < a.all.size() + b.all.size(); ++sum) {
        for (std::size_t index = 0; index <= sum && index < a.all.size(); ++index) {
            if (sum - index >= b.all.size()) {
                continue;
            }
            const Reading& ofA = a.all[index];
            const Reading& ofB = b.all[sum - index];
            if ((ofA.isPlausible || index == 0) && (ofB.isPlausible || index == sum) &&
                (!areSpelledAlike || areAlike(ofA, ofB))) {
                consider({{ofA, ofB}});
            }
        }
    }
    return others;
}

Scene withReading(Scene scene, const PairReading& reading) {
    for (const Role role : bothRoles) {
        const std::string spelling = readingsOf(scene[role]).spelling;
        for (std::size_t index = 0; index < scene.boxes.size(); ++index) {
            Collider& each = scene.boxes[index];
            if (index == scene.pair[role]) {
                readAnew(each, [&](const Reading& its) { return its == reading.to[role]; });
            } else if (index != scene.pair[other(role)] && each.readings &&
                       each.readings->spelling == spelling) {
                readAnew(each, [&](const Reading& its) { return areAlike(its, reading.to[role]); });
            }
        }
    }
    if (reading.setup.rule != scene.setup.rule && reading.setup.rule->isEngine()) {
        scene.up = upOf(*reading.setup.rule);
    }
    scene.setup = reading.setup;
    return scene;
}

} // namespace hitscope
