#include "core/scene/pair_report.h"

#include "core/rules/estimate.h"

namespace hitscope {
namespace {

Verdict verdictOf(const Scene& scene, const Setup& setup) {
    Verdict verdict = judgeColliders(setup, scene[Role::A], scene[Role::B]);
    return scene.disclosure == Disclosure::Hidden ? hidden(std::move(verdict)) : verdict;
}

std::optional<PairSweep> sweepOf(const Scene& scene, const Verdict& now) {
    const Collider& a = scene[Role::A];
    const Collider& b = scene[Role::B];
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
    return PairSweep{std::move(before), std::move(swept), tunnels(setup, earlier, {{a.box, b.box}})};
}

std::vector<CrowdMember> crowdOf(const Scene& scene, AxisSet tested) {
    Setup stated = scene.setup;
    stated.axes = tested;
    std::vector<CrowdMember> crowd;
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

std::vector<PairSweep::TermPeriod> PairSweep::periods() const {
    std::vector<TermPeriod> all;
    for (const Term& term : before.terms) {
        if (std::holds_alternative<AxisEvidence>(term.evidence)) {
            all.push_back({term.id, sweep.axes[*axisOf(term.id)]});
        }
    }
    return all;
}

PairReport examine(const Scene& scene) {
    const Collider& a = scene[Role::A];
    const Collider& b = scene[Role::B];
    PairReport report{
        judgeColliders(scene.setup, a, b), {}, {{a.name, b.name}}, scene.up, {{a.marks, b.marks}}};
    report.crowd = crowdOf(scene, report.verdict.tested);
    if (!report.verdict.lacksBox()) {
        report.oneBody = report.verdict.find(TermId::Bodies) != nullptr;
        report.caveats = findCaveats(report.verdict, a.box, b.box);
        report.passage = sweepOf(scene, report.verdict);
    }
    if (scene.disclosure == Disclosure::Hidden) {
        return concealed(std::move(report));
    }
    return report;
}

Verdict judgedAs(const Scene& scene, Shape shape) {
    Setup setup = scene.setup;
    setup.shape = shape;
    return verdictOf(scene, setup);
}

std::vector<RuleAnswer> compareRules(const Scene& scene) {
    std::vector<RuleAnswer> answers;
    answers.reserve(allRules().size());
    Setup setup = scene.setup;
    for (const Rule& rule : allRules()) {
        setup.rule = &rule;
        answers.push_back({&rule, verdictOf(scene, setup)});
    }
    return answers;
}

PairReport concealed(PairReport report) {
    report.verdict = hidden(std::move(report.verdict));
    report.caveats = {};
    if (report.passage) {
        report.passage->before = hidden(std::move(report.passage->before));
        report.passage->sweep = {};
        report.passage->tunnel = false;
    }
    return report;
}

} // namespace hitscope
