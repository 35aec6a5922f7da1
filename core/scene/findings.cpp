#include "core/scene/findings.h"

#include "core/rules/estimate.h"

namespace hitscope {
namespace {

void withholdAnswer(Verdict& verdict) {
    verdict.outcome = Outcome::Invalid;
    verdict.axes = {};
    verdict.move.reset();
    verdict.errors.clear();
}

/// The box that is there, if either is, keeps its ends so that it can be drawn.
Verdict verdictWithAbsentee(const Scene& scene) {
    const Box& present = scene[scene[Role::A].absent ? Role::B : Role::A].box;
    Verdict verdict = judge(scene.setup, present, present);
    withholdAnswer(verdict);
    verdict.conflict.reset();
    verdict.sphere.reset();
    for (const Role role : bothRoles) {
        verdict.absent[role] = scene[role].absent;
        if (verdict.absent[role]) {
            verdict.ends[role].reset();
        }
    }
    return verdict;
}

std::optional<Passage> passageOf(const Scene& scene, const Verdict& now) {
    const SceneBox& a = scene[Role::A];
    const SceneBox& b = scene[Role::B];
    if ((!a.previous && !b.previous) || now.outcome == Outcome::Invalid) {
        return std::nullopt;
    }
    const PerRole<Box> earlier{{a.previous.value_or(a.box), b.previous.value_or(b.box)}};
    Setup setup = scene.setup;
    setup.axes = now.tested;
    Verdict before = judge(setup, earlier[Role::A], earlier[Role::B]);
    if (before.outcome == Outcome::Invalid) {
        return std::nullopt;
    }
    Sweep swept = sweep(before, now);
    return Passage{std::move(before), std::move(swept), tunnels(setup, earlier, {{a.box, b.box}})};
}

std::vector<Bystander> crowdOf(const Scene& scene, AxisSet tested) {
    Setup stated = scene.setup;
    stated.axes = tested;
    std::vector<Bystander> crowd;
    crowd.reserve(scene.boxes.size());
    for (std::size_t index = 0; index < scene.boxes.size(); ++index) {
        const Box& box = scene.boxes[index].box;
        Bounds bounds;
        bool inRange = true;
        for (const Axis axis : allAxes) {
            const auto [place, extent] = box.numbers[axis].values;
            bounds[axis] = endsOf(box.form, place, extent).sorted();
            inRange = inRange && std::abs(place) <= maxMagnitude && std::abs(extent) <= maxMagnitude;
        }
        if (inRange && index != scene.pair[Role::A] && index != scene.pair[Role::B]) {
            crowd.push_back({index, stated.shape == Shape::Sphere ? estimate(stated, box).ends : bounds});
        }
    }
    return crowd;
}

} // namespace

Findings examine(const Scene& scene) {
    const SceneBox& a = scene[Role::A];
    const SceneBox& b = scene[Role::B];
    const bool whole = !a.absent && !b.absent;
    Findings findings{whole ? judge(scene.setup, a.box, b.box) : verdictWithAbsentee(scene),
                      {},
                      {{a.name, b.name}},
                      scene.up,
                      {{a.marks, b.marks}}};
    findings.crowd = crowdOf(scene, findings.verdict.tested);
    if (!whole) {
        return findings;
    }
    findings.oneBody = !a.body.empty() && a.body == b.body;

    findings.caveats = findCaveats(findings.verdict, a.box, b.box);
    findings.passage = passageOf(scene, findings.verdict);
    return findings;
}

Verdict judgedAs(const Scene& scene, Shape shape) {
    Setup setup = scene.setup;
    setup.shape = shape;
    return judge(setup, scene[Role::A].box, scene[Role::B].box);
}

Findings concealed(Findings findings) {
    findings.verdict.concealed = true;
    withholdAnswer(findings.verdict);
    findings.caveats = {};
    if (findings.passage) {
        withholdAnswer(findings.passage->before);
        findings.passage->sweep = {};
        findings.passage->tunnel = false;
    }
    return findings;
}

} // namespace hitscope
