#include "app/advice_lines.h"
#include "app/commands.h"
#include "app/input.h"
#include "app/rule_table.h"
#include "core/formats/translation.h"
#include "core/formats/verdict_json.h"
#include "ui/text/names.h"
#include "ui/text/reading_sentences.h"
#include "ui/text/report.h"
#include "ui/text/sentences.h"

namespace hitscope {

namespace {

Input inputToCheck(const Arguments& arguments) {
    try {
        return readInput(arguments);
    } catch (const UnreadableBox& unreadable) {
        if (arguments.has("json")) {
            printJson(unreadableBoxJson(unreadable.role, unreadable.text()).indented());
        }
        throw;
    }
}

void printNotes(const Scene& scene, const PairReport& report) {
    const Verdict& verdict = report.verdict;
    for (const BoxError& error : verdict.errors) {
        printNote(
            asPlainText(Text::tr("box %1, field %2: %3")
                            .arg(nameOf(error.box), fieldId(error), faultText(error, *verdict.setup.rule))));
    }
    for (const QString& line : adviceLines(report)) {
        printNote(verdict.errors.empty() ? Text::tr("warning: %1").arg(line) : line);
    }
    if (scene.expect && scene.expect != verdict.outcome) {
        printNote(Text::tr("warning: the scene expects “%1”, but the answer is “%2”")
                      .arg(idOf(*scene.expect), idOf(verdict.outcome)));
    }
}

QString slipTable(const Verdict& verdict, const std::vector<WhatIf>& slips) {
    QStringList lines{slipsHeading(verdict, slips.size())};
    for (const WhatIf& each : slips) {
        lines << "  " + slipClause(each) << "      " + slippedShapesText(each);
    }
    return lines.join(u'\n');
}

QString pairLine(const RecordedPair& recorded) {
    const Recording& recording = *recorded.recording;
    const QString names =
        Text::tr("A is %1, and B is %2")
            .arg(oneLine(QString::fromStdString(recording.labelOf(recorded.pair[Role::A]))),
                 oneLine(QString::fromStdString(recording.labelOf(recorded.pair[Role::B]))));
    return recording.frames().size() > 1
               ? Text::tr("%1, in frame %2").arg(names, QString::number(recording.frames()[recorded.frame]))
               : names;
}

Status runCheck(const Arguments& arguments) {
    const Input input = inputToCheck(arguments);
    const Scene& scene = input.scene;
    if (!input.pairRemark.isEmpty()) {
        printNote(input.pairRemark);
    }
    const PairReport report = examine(scene);
    refuseConflict(report);
    const bool allRules = arguments.has("all-rules");
    const auto answers = allRules ? compareRules(scene) : std::vector<RuleAnswer>();
    const bool asksWhatIf = arguments.has("what-if");
    const std::vector<WhatIf> slips = asksWhatIf ? whatIfs(scene) : std::vector<WhatIf>();
    if (arguments.has("json")) {
        JsonObject json =
            verdictJson(report).add("why", asPlainText(whySentence(report.verdict, Digits::All)));
        json.addAll(readingsJson(scene));
        if (asksWhatIf) {
            json.add("whatIf", whatIfsJson(slips));
        }
        printJson((allRules ? json.add("rules", ruleAnswersJson(answers)) : json).indented());
    } else {
        QStringList parts{plainReport(report) +
                          (input.recorded ? u'\n' + pairLine(*input.recorded) : QString())};
        if (allRules) {
            parts << answerTable(answers, report.verdict);
        }
        if (asksWhatIf) {
            parts << slipTable(report.verdict, slips);
        }
        printResult(parts.join(QStringLiteral("\n\n")));
    }
    printNotes(scene, report);
    return EnumArray<Outcome, Status, 3>{{Status::Yes, Status::No, Status::Trouble}}[report.verdict.outcome];
}

} // namespace

Command checkCommand() {
    return {"check",
            "INPUT",
            Text::tr("Say whether the boxes hit, and why. Status 0 is a hit and 1 a miss"),
            {{"json", "", Text::tr("Print JSON")},
             {"all-rules", "", Text::tr("Add every rule's answer")},
             {"what-if", "", Text::tr("Add the common slips that would flip the verdict")}},
            runCheck,
            {"--a 0,0,4,4 --b 3,3,4,4", "--a \"Rect2(0, 0, 4, 4)\" --b \"circle center=6,2 radius=3\"",
             "scene.hitscope"}};
}

} // namespace hitscope
