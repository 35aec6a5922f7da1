#include "app/commands.h"
#include "app/input.h"
#include "app/rule_table.h"
#include "core/formats/verdict_json.h"
#include "ui/picture/report.h"
#include "ui/picture/wording.h"

#include <QCoreApplication>

namespace hitscope {

namespace {

struct Check {
    Q_DECLARE_TR_FUNCTIONS(Check)
};

Scene readScene(const Arguments& arguments) {
    try {
        return readInput(arguments).scene;
    } catch (const UnreadableBox& unreadable) {
        if (arguments.has("json")) {
            printResult(unreadableBoxJson(unreadable.role, unreadable.text()).indented());
        }
        throw;
    }
}

void printNotes(const Scene& scene, const Findings& findings) {
    const Verdict& verdict = findings.verdict;
    for (const BoxError& error : verdict.errors) {
        printNote(
            asPlainText(Check::tr("box %1, field %2: %3")
                            .arg(nameOf(error.box), fieldId(error), faultText(error, *verdict.setup.rule))));
    }
    for (const QString& line : adviceLines(findings)) {
        printNote(verdict.errors.empty() ? Check::tr("warning: %1").arg(line) : line);
    }
    if (scene.expect && scene.expect != verdict.outcome) {
        printNote(Check::tr("warning: the scene expects “%1”, but the answer is “%2”")
                      .arg(idOf(*scene.expect), idOf(verdict.outcome)));
    }
}

Status run(const Arguments& arguments) {
    const Scene scene = readScene(arguments);
    const Findings findings = examine(scene);
    refuseConflict(findings);
    const bool allRules = arguments.has("all-rules");
    const auto answers = allRules ? judgeUnderAllRules(scene.setup, scene[Role::A].box, scene[Role::B].box)
                                  : std::vector<RuleAnswer>();
    if (arguments.has("json")) {
        JsonObjectText json =
            verdictJson(findings).add("why", jsonString(asPlainText(whySentence(findings.verdict))));
        printResult((allRules ? json.add("rules", ruleAnswersJson(answers)) : json).indented());
    } else {
        printResult(allRules ? plainReport(findings) + "\n\n" + answerTable(answers) : plainReport(findings));
    }
    printNotes(scene, findings);
    return EnumArray<Outcome, Status, 3>{
        {Status::Yes, Status::No, Status::Trouble}}[findings.verdict.outcome];
}

} // namespace

Command checkCommand() {
    return {"check",
            "INPUT",
            Check::tr("Say whether the boxes hit, and why. Status 0 is a hit and 1 a miss"),
            {{"json", "", Check::tr("Print JSON")}, {"all-rules", "", Check::tr("Add every rule's answer")}},
            run};
}

} // namespace hitscope
