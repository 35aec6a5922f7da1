#include "app/advice_lines.h"
#include "app/commands.h"
#include "app/file_input.h"
#include "app/scan_report.h"
#include "core/formats/translation.h"
#include "core/platform/platform.h"
#include "ui/text/file_sentences.h"
#include "ui/text/game_sentences.h"

#include <QFileInfo>

namespace hitscope {

namespace {

/// An empty group is only a warning: it may be a typo, or a run in which nobody attacked.
void warnOfEmptyGroups(const PerRole<std::string>& groups, const Recording& recording) {
    for (const std::string& group : groups.values) {
        if (std::ranges::none_of(recording.rows,
                                 [&](const Row& row) { return recording.texts[row.group] == group; })) {
            printNote(Text::tr("warning: no box is in the group “%1”").arg(QString::fromStdString(group)));
        }
    }
}

ScanOptions optionsFrom(const Arguments& arguments, const Recording& recording) {
    if (!arguments.has("between")) {
        return {};
    }
    const QStringList groups = arguments.value("between").split(u',');
    if (groups.size() != 2) {
        Arguments::refuse("between", Text::tr("give two groups, such as attack,hurt"));
    }
    const ScanOptions options{.between = PerRole<std::string>{
                                  {groups[0].trimmed().toStdString(), groups[1].trimmed().toStdString()}}};
    warnOfEmptyGroups(*options.between, recording);
    return options;
}

/// The problems found in reading and the rows that the rule objects to, sorted by line.
std::vector<RowProblem> problemsOf(const Recording& recording, const ScanResult& result) {
    std::vector<RowProblem> problems = recording.problems;
    for (const OddRow& odd : result.oddRows) {
        problems.push_back(problemOf(odd, recording, *recording.setup.rule));
    }
    std::ranges::stable_sort(problems, {}, &RowProblem::line);
    return problems;
}

/// Adds what the game itself said, and warns of whatever in that cannot be checked.
void addGameVerdicts(ScanReport& report, const Recording& recording, const ScanOptions& options,
                     const QString& path) {
    GameLogReader reader;
    const GameLog& log = reader.advance(recording);
    report.disagreements = findDisagreements(recording, log, report.result, options, options.between);
    report.notes = log.notes;
    for (const GameLog::Stranger& stranger : log.strangers) {
        printWarnings({warningOf(stranger).at(path)});
    }
    for (const auto& [one, another] : unwatchedGroupsIn(recording, log)) {
        printNote(Text::tr("warning: the game reports hits between “%1” and “%2”, which are not watched, and "
                           "so not checked")
                      .arg(excerpt(QString::fromStdString(one)), excerpt(QString::fromStdString(another))));
    }
    for (const PerRole<std::string>& groups : recording.reporting.watched) {
        warnOfEmptyGroups(groups, recording);
    }
}

Status runScan(const Arguments& arguments) {
    const QStringList kinds{"hit", "tunnel", "ignored", "problem", "disagreement"};
    const QStringList failOn =
        arguments.has("fail-on") ? arguments.value("fail-on").remove(u' ').split(u',') : QStringList();
    for (const QString& each : failOn) {
        if (!kinds.contains(each)) {
            Arguments::refuse("fail-on",
                              Text::tr("“%1” is not one of %2").arg(excerpt(each), kinds.join(", ")));
        }
    }
    // A row takes about twice the room of its line.
    platform::expectAllocations(2 * static_cast<std::size_t>(QFileInfo(arguments.files().value(0)).size()));
    const BoxFile file = readBoxFile(arguments);
    const Recording& recording = file.recording;
    const ScanOptions options = optionsFrom(arguments, recording);
    ScanReport report{scan(recording, options)};
    const ScanResult& result = report.result;
    if (result.conflict) {
        PairReport refusal;
        refusal.verdict.setup = recording.setup;
        refusal.verdict.conflict = result.conflict;
        refuseConflict(refusal);
    }
    if (result.tooManyHits) {
        throw Problem{
            Text::tr("there are more hits than the limit of %1 million. Narrow the scan with --between")
                .arg(options.maxHits / 1'000'000),
            0, arguments.files().front()};
    }
    report.problems = problemsOf(recording, result);
    report.problemCount = report.problems.size() + recording.unlistedProblems;
    addGameVerdicts(report, recording, options, arguments.files().front());
    if ((failOn.contains(u"disagreement") || hasGameVerdicts(recording)) && !recording.reporting.hasHits) {
        printNote(Text::tr("warning: the file has no “hits”, so the game reports no hit at all"));
    }
    if (arguments.has("count")) {
        printResult(QString::number(result.hits.size()));
        printRowProblems(arguments.files().front(), report.problems);
    } else {
        (arguments.has("json") ? printScanJson : printScanText)(file, report);
    }
    const bool fails = (failOn.contains(u"hit") && !result.hits.empty()) ||
                       (failOn.contains(u"tunnel") && !result.tunnels.empty()) ||
                       (failOn.contains(u"ignored") && !result.ignored.empty()) ||
                       (failOn.contains(u"problem") && report.problemCount > 0) ||
                       (failOn.contains(u"disagreement") && !report.disagreements.empty());
    return fails ? Status::No : Status::Yes;
}

} // namespace

Command scanCommand() {
    Flags flags = fileFlags();
    flags.insert(flags.end(), {{"json", "", Text::tr("Print JSON")},
                               {"count", "", Text::tr("Print only the number of hits")},
                               {"between", "GROUP,GROUP", Text::tr("Only pairs from these two groups")},
                               {"fail-on", "hit,tunnel,ignored,problem,disagreement",
                                Text::tr("End with status 1 if any of these is found")}});
    return {"scan",
            "FILE",
            Text::tr("Find the hits, tunnels, disagreements and bad rows in a recording or a scene"),
            flags,
            runScan,
            {"trace.jsonl", "player.tscn --animation slash --versus slime.tscn --at 40,0"}};
}

} // namespace hitscope
