#include "core/formats/verdict_json.h"

#include "core/formats/box_text.h"

namespace hitscope {
namespace {

JsonObject errorJson(Role box, const Json& field, const Json& reason) {
    return JsonObject().add("box", box).add("field", field).add("reason", reason);
}

JsonObject faultJson(const BoxError& error) {
    JsonObject object = errorJson(error.box, fieldId(error), error.fault);
    return error.vertices.empty() ? object : object.add("vertices", Json::list(error.vertices));
}

/// One entry of "terms".
Json termJson(const Term& term) {
    JsonObject object;
    object.add("id", term.id).add("holds", term.holds);
    const auto addDirections = [&](const Directions& sees) {
        object.add("aSeesB", sees[Role::A]).add("bSeesA", sees[Role::B]);
    };
    if (const auto* shapes = std::get_if<ShapesEvidence>(&term.evidence);
        shapes && !shapes->testedAxes.empty()) {
        const TestedAxis& axis = shapes->decidingAxis();
        object.add("axis", Json::list(axis.direction.values)).add("overlap", axis.overlap);
    } else if (const auto* layers = std::get_if<LayersEvidence>(&term.evidence)) {
        addDirections({{layers->sees(Role::A), layers->sees(Role::B)}});
    } else if (const auto* bodies = std::get_if<BodiesEvidence>(&term.evidence)) {
        addDirections(bodies->sees);
    } else if (const auto* monitoring = std::get_if<MonitoringEvidence>(&term.evidence)) {
        addDirections(monitoring->sees);
    }
    return object;
}

JsonObject furtherTermsJson(const Verdict& verdict) {
    std::vector<Term> factors = verdict.terms;
    std::erase_if(factors, [](const Term& term) { return term.kind != Term::Kind::Factor; });
    return JsonObject()
        .add("overlaps", verdict.overlaps())
        .add("distance", verdict.distance())
        .add("terms", Json::indentedList(factors, termJson, 1));
}

JsonObject pairJson(const PerRole<Reading>& readings) {
    JsonObject object;
    for (const Role role : bothRoles) {
        const Reading& reading = readings[role];
        object.add(idOf(role),
                   hasFiniteNumbers(reading.geometry) ? Json(geometryText(reading.geometry)) : Json(nullptr));
    }
    const std::string& source = readings[readings[Role::A].source.empty() ? Role::B : Role::A].source;
    return object.add("source", source.empty() ? Json(nullptr) : Json(source));
}

/// Gathers the fields that the terms give, with one overload for each kind of evidence.
struct TermFields {
    JsonObject axes;
    /// The fields that go in the verdict's top-level object rather than under "axes".
    JsonObject others;

    void add(TermId id, const AxisEvidence& evidence) {
        JsonObject object;
        object.add("hit", evidence.result.hit);
        for (const Role role : bothRoles) {
            object.add(idOf(role), Json::list(std::array{evidence.ends[role].lo, evidence.ends[role].hi}));
        }
        axes.add(idOf(id), object.add("overlap", evidence.result.overlap));
    }

    void add(TermId id, const OffsetEvidence& evidence) {
        axes.add(idOf(id), JsonObject().add("delta", evidence.delta));
    }

    void add(TermId /*id*/, const DistanceEvidence& evidence) {
        others.add("distanceSquared", evidence.distanceSquared)
            .add("limitSquared", evidence.limitSquared.value);
    }

    /// Any other evidence has no fields.
    void add(TermId /*id*/, const auto& /*evidence*/) {}
};

} // namespace

JsonObject verdictJson(const PairReport& report) {
    const Verdict& verdict = report.verdict;
    JsonObject root;
    if (verdict.answer() == Answer::Hidden) {
        return root.add("hit", nullptr);
    }
    root.add("hit", verdict.hit());
    if (!verdict.isJudged()) {
        return root.add("errors", Json::list(verdict.errors, faultJson));
    }
    const Setup& setup = verdict.setup;
    root.add("rule", setup.rule->id).add("touch", setup.touchInForce()).add("method", setup.methodInForce());
    if (setup.shape != Shape::Box) {
        root.add("shape", setup.shape);
    }
    TermFields fields;
    for (const Term& term : verdict.terms) {
        std::visit([&](const auto& evidence) { fields.add(term.id, evidence); }, term.evidence);
    }
    root.add("axes", fields.axes.indented(1)).addAll(fields.others);
    if (verdict.hasFurtherTerms()) {
        root.addAll(furtherTermsJson(verdict));
    }
    if (verdict.shape() == Shape::Box) {
        root.add("move", Json::list(verdict.move.value_or(PerAxis<Decimal>()).values));
    }
    root.addAll(marksJson(report.marks[Role::A] | report.marks[Role::B]));
    if (report.passage) {
        root.add("tunnel", report.passage->tunnel);
        if (const auto& meeting = report.passage->sweep.meeting) {
            root.add("meeting", Json::list(std::array{meeting->lo, meeting->hi}, &Instant::toDouble));
        }
        if (report.passage->time) {
            root.add("time", *report.passage->time);
        }
    }
    return root.add("dependsOn", Json::list(report.caveats.dependsOn, &Fragility::on));
}

Json ruleAnswersJson(const std::vector<RuleAnswer>& answers) {
    JsonObject rules;
    for (const auto& [rule, verdict] : answers) {
        rules.add(rule->id, verdict.isJudged() ? Json(verdict.hit()) : Json(nullptr));
    }
    return rules.indented(1);
}

JsonObject readingsJson(const Scene& scene) {
    const std::vector<PairReading> others = otherReadings(scene);
    if (others.empty()) {
        return {};
    }
    const auto otherJson = [](const PairReading& each) {
        return pairJson(each.to).add("rule", each.setup.rule->id).add("hit", each.hit);
    };
    return JsonObject()
        .add("reading", pairJson(others.front().from))
        .add("otherReadings", Json::indentedList(others, otherJson, 1));
}

Json whatIfsJson(const std::vector<WhatIf>& whatIfs) {
    const auto whatIfJson = [](const WhatIf& each) {
        JsonObject object;
        object.add("slip", each.slip);
        for (const Role role : bothRoles) {
            if (each.changes[role]) {
                object.add(idOf(role), geometryText(each.pair[role].geometry()));
            }
        }
        return object;
    };
    return Json::indentedList(whatIfs, whatIfJson, 1);
}

JsonObject unreadableBoxJson(Role role, const QString& message) {
    return JsonObject()
        .add("hit", false)
        .add("errors", Json::list(std::array{errorJson(role, nullptr, "syntax")}))
        .add("why", message);
}

JsonObject marksJson(const Marks& marks) {
    JsonObject object;
    if (marks.approximate) {
        object.add("approximate", true);
    }
    if (marks.disabled) {
        object.add("disabled", true);
    }
    return object;
}

} // namespace hitscope
