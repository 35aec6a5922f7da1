#include "core/scene/near_misses.h"

#include "core/rules/estimate.h"
#include "core/rules/filter.h"
#include "core/rules/judge.h"
#include "core/rules/shapes/separation.h"

#include <algorithm>

namespace hitscope {

std::vector<NearMiss> nearestMisses(const Scene& scene, std::size_t index, std::size_t count) {
    const Collider& subject = scene.boxes[index];
    const Verdict alone = judgeShapes(scene.setup, subject.geometry(), subject.geometry());
    if (subject.absent || !alone.isJudged() || scene.disclosure == Disclosure::Hidden) {
        return {};
    }
    Setup stated = scene.setup;
    stated.axes = alone.tested;
    const auto estimateOf = [&](const Collider& each) {
        return each.shape ? estimateShape(stated, *each.shape, each.box.numbers) : estimate(stated, each.box);
    };
    const Estimate here = estimateOf(subject);
    // A shape is first ranked by the distance of the bounding boxes, which is a lower bound. Only when it
    // reaches the top of the heap is its true distance measured, and it is pushed back with that.
    struct Candidate {
        double distance = 0;
        std::size_t index = 0;
        bool boundsOnly = false;

        auto operator<=>(const Candidate&) const = default;
    };
    std::vector<Candidate> candidates;
    for (std::size_t each = 0; each < scene.boxes.size(); ++each) {
        const Collider& neighbour = scene.boxes[each];
        const auto [own, theirs] = filtersOf(subject, neighbour).values;
        if (each == index || neighbour.absent || failedFilter(stated.filters, own, theirs)) {
            continue;
        }
        const Estimate there = estimateOf(neighbour);
        const bool boundsOnly = here.boundsOnly || there.boundsOnly;
        if (there.trust != Estimate::Trust::Invalid &&
            (boundsOnly || quickHit(here, there, alone.tested, stated.touchInForce()) != true)) {
            candidates.push_back({distanceBetween(here, there, stated), each, boundsOnly});
        }
    }
    std::vector<NearMiss> misses;
    for (std::ranges::make_heap(candidates, std::greater()); !candidates.empty() && misses.size() < count;) {
        std::ranges::pop_heap(candidates, std::greater());
        const Candidate nearest = candidates.back();
        candidates.pop_back();
        const Collider& neighbour = scene.boxes[nearest.index];
        if (!nearest.boundsOnly) {
            if (Verdict verdict = judgeColliders(scene.setup, subject, neighbour);
                verdict.outcome == Outcome::Miss) {
                misses.push_back({nearest.index, std::move(verdict)});
            }
        } else if (!alone.tested.contains(Axis::Z) || !neighbour.box.flat) {
            candidates.push_back(
                {distanceBetweenShapes(subject.geometry(), neighbour.geometry(), alone.tested),
                 nearest.index});
            std::ranges::push_heap(candidates, std::greater());
        }
    }
    return misses;
}

} // namespace hitscope
