#include "core/scene/pair_report.h"

#include "core/geometry/box_bounds.h"
#include "core/rules/estimate.h"
#include "core/rules/shapes/proxies.h"
#include "core/rules/shapes/shape_errors.h"
#include "core/rules/shapes/shape_sweep.h"

#include <cmath>

namespace hitscope {
namespace {

Verdict asDisclosed(const Scene& scene, Verdict verdict) {
    return scene.disclosure == Disclosure::Hidden ? hidden(std::move(verdict)) : std::move(verdict);
}

/// Replaces the meeting of the bounding boxes with that of the shapes.
void followShapes(PairSweep& passage, const PerRole<Geometry>& before, const PerRole<Geometry>& after) {
    const Verdict& verdict = passage.before;
    const auto meeting = sweepShapes(before, after, verdict.tested, verdict.setup.touchForShapes());
    passage.sweep.meeting.reset();
    for (const Role role : bothRoles) {
        passage.turns = passage.turns || turningMargin(before[role], after[role]) > 0;
        if (meeting) {
            passage.shapesThen[role] = Shared(
                localShapeOf(geometryBetween(before[role], after[role], meeting->time), verdict.tested));
        }
    }
    if (meeting) {
        passage.time = meeting->time;
        // The period is good to a billionth of a frame, and further digits would only be noise.
        const auto rounded = [](double time) { return Instant{Decimal(std::llround(time * 1e12), -12)}; };
        passage.sweep.meeting = {rounded(meeting->period.lo), rounded(meeting->period.hi)};
    }
}

std::optional<PairSweep> sweepOf(const Scene& scene, const Verdict& now) {
    const Collider& a = scene[Role::A];
    const Collider& b = scene[Role::B];
    if ((!a.previous && !b.previous) || now.outcome == Outcome::Invalid || now.failsAFilter()) {
        return std::nullopt;
    }
    const PerRole<Geometry> later{{a.geometry(), b.geometry()}};
    const PerRole<Geometry> earlier{
        {a.previousGeometry().value_or(later[Role::A]), b.previousGeometry().value_or(later[Role::B])}};
    const bool hasShapes =
        scene.setup.shape == Shape::Box && (a.shape || a.previousShape || b.shape || b.previousShape);
    Setup setup = scene.setup;
    setup.axes = now.tested;
    Verdict before = judgeShapes(setup, earlier[Role::A], earlier[Role::B]);
    if (before.outcome == Outcome::Invalid || (hasShapes && !(canSweep(earlier[Role::A], later[Role::A]) &&
                                                              canSweep(earlier[Role::B], later[Role::B])))) {
        return std::nullopt;
    }
    Sweep swept = sweep(before, now);
    PairSweep passage{std::move(before), std::move(swept), shapesTunnel(setup, earlier, later)};
    if (hasShapes) {
        followShapes(passage, earlier, later);
    }
    return passage;
}

std::vector<CrowdMember> crowdOf(const Scene& scene, AxisSet tested) {
    Setup stated = scene.setup;
    stated.axes = tested;
    std::vector<CrowdMember> crowd;
    crowd.reserve(scene.boxes.size());
    for (std::size_t index = 0; index < scene.boxes.size(); ++index) {
        const Box& box = scene.boxes[index].box;
        const Bounds bounds = boundsOf(box);
        bool inRange = true;
        for (const Axis axis : allAxes) {
            const auto [place, extent] = box.numbers[axis].values;
            inRange = inRange && std::abs(place) <= maxMagnitude && std::abs(extent) <= maxMagnitude;
        }
        if (inRange && index != scene.pair[Role::A] && index != scene.pair[Role::B]) {
            const Shared<Geometry>& shape = scene.boxes[index].shape;
            if (stated.shape == Shape::Sphere) {
                crowd.push_back(
                    {index,
                     estimate(stated, shape && isPlaceable(*shape) ? sphereStandIn(*shape) : box).ends});
            } else {
                const bool needsOutline = shape && !isAxisAligned(*shape) && isPlaceable(*shape);
                crowd.push_back({index, bounds, needsOutline ? shape : Shared<Geometry>()});
            }
        }
    }
    return crowd;
}

void addRivals(PairReport& report, const Scene& scene) {
    if (!report.verdict.isJudged()) {
        return;
    }
    report.rivals = otherReadings(scene);
    std::erase_if(report.rivals, [&](const PairReading& each) { return each.hit == report.verdict.hit(); });
    if (!report.rivals.empty()) {
        report.caveats.dependsOn.push_back({Dependency::Reading, report.verdict.tested});
    }
}

} // namespace

std::vector<PairSweep::TermPeriod> PairSweep::periods() const {
    std::vector<TermPeriod> all;
    for (const Term& term : before.terms) {
        if (std::holds_alternative<AxisEvidence>(term.evidence) && !turns) {
            all.push_back({term.id, sweep.axes[*axisOf(term.id)]});
        } else if (std::holds_alternative<ShapesEvidence>(term.evidence) && !turns) {
            all.push_back({term.id, sweep.meeting});
        }
    }
    return all;
}

bool PairReport::hasFacesToDrag(Role role) const {
    return verdict.setup.shape == Shape::Box && !shapes[role] &&
           std::ranges::count(caveats.negativeSizes, role, &FieldOfBox::box) == 0;
}

PairReport examine(const Scene& scene) {
    const Collider& a = scene[Role::A];
    const Collider& b = scene[Role::B];
    PairReport report{judgeColliders(scene.setup, a, b),
                      {},
                      {{shortName(a.name, a.body, a.filtering), shortName(b.name, b.body, b.filtering)}},
                      scene.up,
                      {{a.marks, b.marks}}};
    report.art = scene.art;
    report.notes = scene.notes;
    report.shapes = {{a.shape, b.shape}};
    report.crowd = crowdOf(scene, report.verdict.tested);
    if (!report.verdict.lacksBox()) {
        report.oneBody = report.verdict.evidence<SameBodyEvidence>(TermId::Bodies) != nullptr;
        report.caveats = findShapeCaveats(report.verdict, {{a.geometry(), b.geometry()}});
        report.passage = sweepOf(scene, report.verdict);
        addRivals(report, scene);
    }
    if (scene.disclosure == Disclosure::Hidden) {
        return concealed(std::move(report));
    }
    return report;
}

Verdict judgedAs(const Scene& scene, Shape shape) {
    Setup setup = scene.setup;
    setup.shape = shape;
    return asDisclosed(scene, judgeColliders(setup, scene[Role::A], scene[Role::B]));
}

std::vector<RuleAnswer> compareRules(const Scene& scene) {
    std::vector<RuleAnswer> answers =
        judgeCollidersUnderAllRules(scene.setup, scene[Role::A], scene[Role::B]);
    for (RuleAnswer& answer : answers) {
        answer.verdict = asDisclosed(scene, std::move(answer.verdict));
    }
    return answers;
}

void leadWithDissent(std::vector<RuleAnswer>& answers, bool hit) {
    std::ranges::stable_sort(answers, {}, [hit](const RuleAnswer& each) {
        return std::pair(!each.verdict.isJudged(), each.verdict.hit() == hit);
    });
}

PairReport concealed(PairReport report) {
    report.verdict = hidden(std::move(report.verdict));
    report.caveats = {};
    report.rivals.clear();
    report.notes.clear();
    if (report.passage) {
        report.passage->before = hidden(std::move(report.passage->before));
        report.passage->sweep = {};
        report.passage->tunnel = false;
        report.passage->time.reset();
        report.passage->shapesThen = {};
    }
    return report;
}

} // namespace hitscope
