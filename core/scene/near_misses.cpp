#include "core/scene/near_misses.h"

#include "core/rules/estimate.h"
#include "core/rules/filter.h"
#include "core/rules/judge.h"

#include <algorithm>

namespace hitscope {

std::vector<NearMiss> nearestMisses(const Scene& scene, std::size_t index, std::size_t count) {
    const Collider& subject = scene.boxes[index];
    const Verdict alone = judge(scene.setup, subject.box, subject.box);
    if (subject.absent || !alone.isJudged() || scene.disclosure == Disclosure::Hidden) {
        return {};
    }
    Setup stated = scene.setup;
    stated.axes = alone.tested;
    const Estimate here = estimate(stated, subject.box);

    std::vector<std::pair<double, std::size_t>> candidates;
    for (std::size_t each = 0; each < scene.boxes.size(); ++each) {
        const Collider& neighbour = scene.boxes[each];
        const auto [own, theirs] = filtersOf(subject, neighbour).values;
        if (each == index || neighbour.absent || isFiltered(own, theirs)) {
            continue;
        }
        const Estimate there = estimate(stated, neighbour.box);
        if (there.trust != Estimate::Trust::Invalid &&
            quickHit(here, there, alone.tested, stated.touchInForce()) != true) {
            candidates.emplace_back(distanceBetween(here, there, stated), each);
        }
    }

    std::vector<NearMiss> misses;
    for (std::ranges::make_heap(candidates, std::greater()); !candidates.empty() && misses.size() < count;
         candidates.pop_back()) {
        std::ranges::pop_heap(candidates, std::greater());
        const std::size_t nearest = candidates.back().second;
        if (Verdict verdict = judgeColliders(scene.setup, subject, scene.boxes[nearest]);
            verdict.outcome == Outcome::Miss) {
            misses.push_back({nearest, std::move(verdict)});
        }
    }
    return misses;
}

} // namespace hitscope
