#include "app/commands.h"
#include "app/file_input.h"
#include "app/heap.h"
#include "app/input.h"
#include "core/formats/json_writer.h"
#include "core/formats/translation.h"
#include "core/formats/verdict_json.h"
#include "core/scene/disagreements.h"
#include "ui/text/game_sentences.h"
#include "ui/text/remarks.h"
#include "ui/text/report.h"
#include "ui/text/sentences.h"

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

/// All that the command reports.
struct ScanReport {
    ScanResult result;
    std::vector<RowProblem> problems{};
    /// Unlike the size of `problems`, this counts those past the limit of the list too.
    std::size_t problemCount = 0;
    std::vector<Disagreement> disagreements{};
    /// The rows that have a note.
    std::vector<std::uint32_t> notes{};
};

/// The problems found in reading and the rows that the rule objects to, sorted by line.
std::vector<RowProblem> problemsOf(const Recording& recording, const ScanResult& result) {
    std::vector<RowProblem> problems = recording.problems;
    for (const OddRow& odd : result.oddRows) {
        problems.push_back(problemOf(odd, recording, *recording.setup.rule));
    }
    std::ranges::stable_sort(problems, {}, &RowProblem::line);
    return problems;
}

Marks marksOf(const Recording& recording, const Encounter& encounter) {
    return recording.rows[encounter.rows[Role::A]].marks | recording.rows[encounter.rows[Role::B]].marks;
}

/// Adds the fields that only an engine's file has: the action, its timing, skipped shapes and warnings.
void addFileFields(JsonStream& json, const BoxFile& file) {
    if (const Clip* clip = file.clips.playing(); clip && clip->number) {
        json.add("action", *clip->number);
    }
    if (const std::optional<MoveData>& timing = file.timing) {
        json.add("startup", timing->startup);
        json.add("active", timing->active);
        json.add("recovery", timing->recovery);
        if (timing->reach) {
            json.add("reach", Json::list(*timing->reach, [](const Interval<double>& range) {
                         return Json::list(std::array{range.lo, range.hi});
                     }));
        }
    }
    if (file.sources.empty()) {
        return;
    }
    if (file.isAsSaved && file.clips.playing()) {
        json.add("animation", file.clips.playing()->name);
    }
    json.add("animations", Json::list(file.clips.all, [&](const Clip& clip) {
                 // A title serves only if it chooses the clip.
                 const auto isLike = [&](const Clip& each) {
                     return each.title.compare(clip.title, Qt::CaseInsensitive) == 0;
                 };
                 bool isNumber = false;
                 clip.title.toInt(&isNumber);
                 return !clip.title.isEmpty() && !isNumber &&
                                std::ranges::count_if(file.clips.all, isLike) == 1
                            ? clip.title
                            : clip.name;
             }));
    json.addList("skipped", file.skipped.size(), [&](std::size_t index) {
        const Skipped& each = file.skipped[index];
        return JsonObject()
            .add("kind", each.kind)
            .add("count", each.count)
            .add("names", Json::list(each.names));
    });
    json.addList("warnings", file.warnings.size(),
                 [&](std::size_t index) { return file.warnings[index].text(); });
}

JsonObject encounterJson(const Recording& recording, const Encounter& encounter,
                         Interval<const char*> frameKeys) {
    JsonObject object;
    for (const Role role : bothRoles) {
        object.add(idOf(role), recording.labelOf(encounter.rows[role]));
    }
    for (const End end : {End::Low, End::High}) {
        object.add(frameKeys[end], recording.frames()[encounter.frames[end]]);
    }
    return object;
}

void addGameFields(JsonStream& json, const Recording& recording, const ScanReport& report) {
    json.addList("disagreements", report.disagreements.size(), [&](std::size_t index) -> Json {
        const Disagreement& each = report.disagreements[index];
        return JsonObject()
            .add("kind", each.kind)
            .addAll(encounterJson(recording, each.encounter, {"first", "last"}))
            .add("why", asPlainText(disagreementSentence(recording, recording.setup, each, Digits::All)));
    });
    if (report.notes.empty()) {
        return;
    }
    json.addList("notes", report.notes.size(), [&](std::size_t index) -> Json {
        const Row& row = recording.rows[report.notes[index]];
        return JsonObject()
            .add("frame", row.frame == Row::everyFrame ? recording.frames().front() : row.frame)
            .add("name", recording.texts[row.name])
            .add("note", row.logged()->note);
    });
}

void printScanJson(const BoxFile& file, const ScanReport& report) {
    const ScanResult& result = report.result;
    const std::vector<RowProblem>& problems = report.problems;
    const Recording& recording = file.recording;
    ResultLines lines;
    JsonStream json([&](const QString& line) { lines.add(line); });
    const auto addEncounters = [&](const char* key, const std::vector<Encounter>& all,
                                   Interval<const char*> frameKeys, const auto& addDetails) {
        json.addList(key, all.size(), [&](std::size_t index) -> Json {
            JsonObject object = encounterJson(recording, all[index], frameKeys);
            addDetails(object, all[index]);
            return object.addAll(marksJson(marksOf(recording, all[index])));
        });
    };
    json.add("rule", recording.setup.rule->id);
    json.add("touch", recording.setup.touchInForce());
    json.add("frames", recording.frames().size());
    json.add("rows", recording.rowCount());
    addFileFields(json, file);
    addEncounters("hits", result.hits, {"first", "last"},
                  [](JsonObject& /*object*/, const Encounter& /*hit*/) {});
    addEncounters(
        "tunnels", result.tunnels, {"from", "to"}, [&](JsonObject& object, const Encounter& tunnel) {
            if (const std::optional<double> time = timeOfTunnel(recording, recording.setup, tunnel)) {
                object.add("time", *time);
            }
        });
    addEncounters("ignored", result.ignored, {"first", "last"},
                  [&](JsonObject& object, const Encounter& ignored) {
                      object.add("reason", reasonIgnored(recording, recording.setup.filters, ignored));
                      if (file.isAsSaved) {
                          object.add("why", causeIgnored(recording, recording.setup, ignored));
                      }
                  });
    addGameFields(json, recording, report);
    json.addList("problems", problems.size(), [&](std::size_t index) {
        return JsonObject().add("line", problems[index].line).add("message", problems[index].message);
    });
    if (report.problemCount > problems.size()) {
        json.add("problemCount", report.problemCount);
    }
    json.finish();
    lines.print();
}

void printScanText(const BoxFile& file, const ScanReport& report) {
    const ScanResult& result = report.result;
    const Recording& recording = file.recording;
    ResultLines lines;
    const auto print = [&](const QString& pair, const QString& frames, const Encounter& each,
                           const QString& detail) {
        const auto label = [&](Role role) {
            return QString::fromStdString(recording.labelOf(each.rows[role]));
        };
        QStringList parts{pair.arg(label(Role::A), label(Role::B))};
        if (recording.frames().size() > 1) {
            parts << frames.arg(QString::number(recording.frames()[each.frames.lo]),
                                QString::number(recording.frames()[each.frames.hi]));
        }
        if (!detail.isEmpty()) {
            parts << detail;
        }
        lines.add(withMarks(parts.join(QStringLiteral(", ")), marksOf(recording, each)));
    };
    for (const Disagreement& each : report.disagreements) {
        const auto [a, b] = each.encounter.rows.values;
        lines.add(Text::tr("%1 %2 and %3: %4")
                      .arg(nameOf(each.kind).leftJustified(8), QString::fromStdString(recording.labelOf(a)),
                           QString::fromStdString(recording.labelOf(b)),
                           asPlainText(disagreementSentence(recording, recording.setup, each, Digits::All))));
    }
    for (const Encounter& hit : result.hits) {
        print(Text::tr("hit      %1 and %2"), Text::tr("frames %1 to %2"), hit, {});
    }
    for (const Encounter& tunnel : result.tunnels) {
        const std::optional<double> time = timeOfTunnel(recording, recording.setup, tunnel);
        print(Text::tr("tunnel   %1 and %2"), Text::tr("between frames %1 and %2"), tunnel,
              time ? Text::tr("at t = %1").arg(numberText(*time)) : QString());
    }
    for (const Encounter& ignored : result.ignored) {
        print(Text::tr("ignored  %1 and %2"), Text::tr("frames %1 to %2"), ignored,
              Text::tr("because of “%1”")
                      .arg(idOf(reasonIgnored(recording, recording.setup.filters, ignored))) +
                  (file.isAsSaved ? ": " + causeIgnored(recording, recording.setup, ignored) : QString()));
    }
    for (const RowProblem& problem : report.problems) {
        lines.add(
            Text::tr("problem  %1")
                .arg(
                    Problem{QString::fromStdString(problem.message), static_cast<int>(problem.line)}.text()));
    }
    if (const Clip* clip = file.clips.playing(); clip && file.timing) {
        lines.add(Text::tr("%1 %2. %3").arg(clipNoun(*clip), clipTitle(*clip), timingSentence(*file.timing)));
    }
    lines.add(
        (hasGameVerdicts(recording) ? Text::tr("Disagreements: %1. ").arg(report.disagreements.size())
                                    : QString()) +
        Text::tr("Hits: %1. Tunnels: %2. %3Problems: %4. Frames: %5. Rows: %6.")
            .arg(result.hits.size())
            .arg(result.tunnels.size())
            .arg(result.ignored.empty() ? QString() : Text::tr("Ignored: %1. ").arg(result.ignored.size()))
            .arg(report.problemCount)
            .arg(recording.frames().size())
            .arg(recording.rowCount()));
    lines.add(Text::tr("Rule: %1").arg(setupText(recording.setup)));
    if (file.isAsSaved) {
        lines.add(asSavedSentence());
    }
    lines.print();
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
    expectAllocations(2 * static_cast<std::size_t>(QFileInfo(arguments.files().value(0)).size()));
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
    return {"scan", "FILE",
            Text::tr("Find the hits, tunnels, disagreements and bad rows in a recording or a scene"), flags,
            runScan};
}

} // namespace hitscope
