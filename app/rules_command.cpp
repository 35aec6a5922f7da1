#include "app/advice_lines.h"
#include "app/commands.h"
#include "app/input.h"
#include "app/rule_table.h"
#include "core/formats/box_text.h"
#include "core/formats/translation.h"
#include "core/formats/verdict_json.h"
#include "ui/text/remarks.h"
#include "ui/text/sentences.h"

namespace hitscope {

namespace {

QString helperNote() {
    return Text::tr("An engine's rule follows its function for overlapping boxes. Its colliders and triggers "
                    "may add margins.");
}

/// The rules, each with its answers for five boxes that tell the families of engines apart.
QString overview() {
    const Box a = Box::flatCornerSize(0, 0, 10, 10);
    const std::array probes{Box::flatCornerSize(10, 0, 10, 10), Box::flatCornerSize(5, 5, 0, 0),
                            Box::flatCornerSize(5, 2, 0, 4), Box::flatCornerSize(15, 15, -10, -10),
                            Box::flatCornerSize(8, 8, -4, -4)};
    const QStringList titles{Text::tr("touch"), Text::tr("point"), Text::tr("line"), Text::tr("neg1"),
                             Text::tr("neg2")};
    std::vector<QStringList> rows{QStringList{Text::tr("Rule")} + titles +
                                  QStringList{Text::tr("What it is")}};
    for (const Rule& rule : allRules()) {
        QStringList row{rule.id};
        for (const Box& probe : probes) {
            const Outcome outcome = judge({.rule = &rule}, a, probe).outcome;
            row << (outcome == Outcome::Invalid ? "-" : idOf(outcome));
        }
        rows.push_back(row << (rule.isEngine()
                                   ? QStringLiteral("%1: %2").arg(rule.function, ruleSummary(rule))
                                   : ruleSummary(rule)));
    }
    QStringList legend;
    for (std::size_t index = 0; index < probes.size(); ++index) {
        legend << titles[static_cast<qsizetype>(index)] + " = " + boxText(probes[index]);
    }
    return QStringList{alignedTable(rows), "",
                       Text::tr("Answers for A = %1 and B as: %2").arg(boxText(a), legend.join("; ")),
                       helperNote()}
        .join(u'\n');
}

Json ruleJson(const Rule& rule) {
    return JsonObject()
        .add("id", rule.id)
        .add("function", rule.isEngine() ? Json(rule.function) : Json(nullptr))
        .add("flat", rule.dimensions == Dimensions::Flat)
        .add("summary", ruleSummary(rule));
}

Status runRules(const Arguments& arguments) {
    if (!hasInput(arguments)) {
        printResult(arguments.has("json") ? Json::indentedList(allRules(), ruleJson, 0).text() : overview());
        return Status::Yes;
    }
    const Scene scene = readInput(arguments).scene;
    const PairReport report = examine(scene);
    if (report.verdict.lacksBox()) {
        refuseConflict(report);
    }
    const auto answers = compareRules(scene);
    JsonObject json;
    json.add("rules", ruleAnswersJson(answers))
        .addAll(marksJson(report.marks[Role::A] | report.marks[Role::B]));
    printResult(arguments.has("json")
                    ? json.indented().text()
                    : (answerTable(answers, report.verdict) + "\n\n" + remarksSentence(report)).trimmed());
    return Status::Yes;
}

} // namespace

QString answerTable(std::vector<RuleAnswer> answers, const Verdict& own) {
    leadWithDissent(answers, own.hit());
    std::vector<QStringList> rows;
    rows.reserve(answers.size());
    for (const auto& [rule, verdict] : answers) {
        rows.push_back({rule->id, shortAnswer(verdict), nameOf(*rule)});
    }
    return alignedTable(rows) + "\n\n" + helperNote();
}

Command rulesCommand() {
    return {"rules",
            "[INPUT]",
            Text::tr("List the rules, or give each one's answer for these boxes"),
            {{"json", "", Text::tr("Print JSON")}},
            runRules};
}

} // namespace hitscope
