#include "core/formats/verdict_json.h"

namespace hitscope {

namespace {

QString errorsJson(const std::vector<BoxError>& errors) {
    QStringList items;
    for (const BoxError& error : errors) {
        items << JsonObjectText()
                     .add("box", jsonString(idOf(error.box)))
                     .add("field", jsonString(fieldId(error)))
                     .add("reason", jsonString(idOf(error.fault)))
                     .oneLine();
    }
    return jsonArray(items);
}

QString axisJson(const Verdict& verdict, Axis axis) {
    JsonObjectText object;
    if (verdict.sphere) {
        return object.add("delta", numberText(verdict.sphere->delta[axis])).oneLine();
    }
    object.add("hit", jsonBool(verdict.axes[axis]->hit));
    for (const Role role : bothRoles) {
        object.add(idOf(role),
                   jsonNumbers(std::array{verdict.endsOn(axis, role).lo, verdict.endsOn(axis, role).hi}));
    }
    return object.add("overlap", numberText(verdict.axes[axis]->overlap)).oneLine();
}

} // namespace

JsonObjectText verdictJson(const Findings& findings) {
    const Verdict& verdict = findings.verdict;
    JsonObjectText root;
    root.add("hit", jsonBool(verdict.hit()));
    if (verdict.outcome == Outcome::Invalid) {
        return root.add("errors", errorsJson(verdict.errors));
    }

    root.add("rule", jsonString(verdict.setup.rule->id))
        .add("touch", jsonString(idOf(verdict.setup.touchInForce())));
    root.add("method", jsonString(idOf(verdict.setup.methodInForce())));
    if (verdict.sphere) {
        root.add("shape", jsonString(idOf(Shape::Sphere)));
    }
    JsonObjectText axes;
    for (const Axis axis : verdict.tested.list()) {
        axes.add(idOf(axis), axisJson(verdict, axis));
    }
    root.add("axes", axes.indented(1));
    if (verdict.sphere) {
        root.add("distanceSquared", numberText(verdict.sphere->distanceSquared));
        root.add("limitSquared", numberText(verdict.sphere->limitSquared.value));
    } else {
        root.add("move", jsonNumbers(verdict.move.value_or(PerAxis<Decimal>()).values));
    }
    addMarks(root, findings.marks[Role::A] | findings.marks[Role::B]);
    if (findings.passage) {
        root.add("tunnel", jsonBool(findings.passage->tunnel));
        if (const auto& meeting = findings.passage->sweep.meeting) {
            root.add("meeting", jsonNumbers(std::array{meeting->lo.toDouble(), meeting->hi.toDouble()}));
        }
    }
    QStringList dependencies;
    for (const Fragility& fragility : findings.caveats.dependsOn) {
        dependencies << jsonString(idOf(fragility.on));
    }
    return root.add("dependsOn", jsonArray(dependencies));
}

QString ruleAnswersJson(const std::vector<RuleAnswer>& answers) {
    JsonObjectText rules;
    for (const auto& [rule, verdict] : answers) {
        rules.add(rule->id,
                  verdict.outcome == Outcome::Invalid ? QStringLiteral("null") : jsonBool(verdict.hit()));
    }
    return rules.indented(1);
}

JsonObjectText unreadableBoxJson(Role role, const QString& message) {
    const QString error = JsonObjectText()
                              .add("box", jsonString(idOf(role)))
                              .add("field", "null")
                              .add("reason", jsonString("syntax"))
                              .oneLine();
    return JsonObjectText()
        .add("hit", jsonBool(false))
        .add("errors", jsonArray({error}))
        .add("why", jsonString(message));
}

JsonObjectText& addMarks(JsonObjectText& object, const Marks& marks) {
    if (marks.approximate) {
        object.add("approximate", jsonBool(true));
    }
    return marks.disabled ? object.add("disabled", jsonBool(true)) : object;
}

} // namespace hitscope
