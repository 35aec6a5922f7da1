#include "app/commands.h"
#include "app/input.h"
#include "app/rule_table.h"
#include "core/formats/box_text.h"
#include "core/formats/verdict_json.h"
#include "ui/picture/remarks.h"
#include "ui/picture/wording.h"

#include <QCoreApplication>

namespace hitscope {

namespace {

struct Rules {
    Q_DECLARE_TR_FUNCTIONS(Rules)
};

QString helperNote() {
    return Rules::tr("An engine's rule is its maths helper. Its colliders and triggers may add margins.");
}

/// The rules, each with its answers for five boxes that tell the families of engines apart.
QString overview() {
    const Box a = Box::flatCornerSize(0, 0, 10, 10);
    const std::array probes{Box::flatCornerSize(10, 0, 10, 10), Box::flatCornerSize(5, 5, 0, 0),
                            Box::flatCornerSize(5, 2, 0, 4), Box::flatCornerSize(15, 15, -10, -10),
                            Box::flatCornerSize(8, 8, -4, -4)};
    const QStringList titles{Rules::tr("touch"), Rules::tr("point"), Rules::tr("line"), Rules::tr("neg1"),
                             Rules::tr("neg2")};
    std::vector<QStringList> rows{QStringList{Rules::tr("Rule")} + titles +
                                  QStringList{Rules::tr("What it is")}};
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
                       Rules::tr("Answers for A = %1 and B as: %2").arg(boxText(a), legend.join("; ")),
                       helperNote()}
        .join(u'\n');
}

QString overviewJson() {
    QStringList items;
    for (const Rule& rule : allRules()) {
        items << JsonObjectText()
                     .add("id", jsonString(rule.id))
                     .add("function", rule.isEngine() ? jsonString(rule.function) : "null")
                     .add("flat", jsonBool(rule.dimensions == Dimensions::Flat))
                     .add("summary", jsonString(ruleSummary(rule)))
                     .oneLine();
    }
    return "[\n  " + items.join(",\n  ") + "\n]";
}

Status run(const Arguments& arguments) {
    if (!hasInput(arguments)) {
        printResult(arguments.has("json") ? overviewJson() : overview());
        return Status::Yes;
    }
    const Scene scene = readInput(arguments).scene;
    const Findings findings = examine(scene);
    if (findings.verdict.lacksBox()) {
        refuseConflict(findings);
    }
    const auto answers = judgeUnderAllRules(scene.setup, scene[Role::A].box, scene[Role::B].box);
    JsonObjectText json;
    addMarks(json.add("rules", ruleAnswersJson(answers)), findings.marks[Role::A] | findings.marks[Role::B]);
    printResult(arguments.has("json") ? json.indented()
                                      : (answerTable(answers) + "\n\n" + marksSentence(findings)).trimmed());
    return Status::Yes;
}

} // namespace

QString answerTable(const std::vector<RuleAnswer>& answers) {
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
            Rules::tr("List the rules, or give each one's answer for these boxes"),
            {{"json", "", Rules::tr("Print JSON")}},
            run};
}

} // namespace hitscope
