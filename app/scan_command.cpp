#include "app/commands.h"
#include "app/file_input.h"
#include "app/input.h"
#include "core/formats/json.h"
#include "core/formats/verdict_json.h"
#include "core/scene/scan.h"
#include "ui/picture/remarks.h"
#include "ui/picture/report.h"
#include "ui/picture/wording.h"

#include <QCoreApplication>

namespace hitscope {

namespace {

struct Scan {
    Q_DECLARE_TR_FUNCTIONS(Scan)
};

ScanOptions optionsFrom(const Arguments& arguments, const Recording& recording) {
    if (!arguments.has("between")) {
        return {};
    }
    const QStringList groups = arguments.value("between").split(u',');
    if (groups.size() != 2) {
        Arguments::refuse("between", Scan::tr("give two groups, such as attack,hurt"));
    }
    const ScanOptions options{.between = PerRole<std::string>{
                                  {groups[0].trimmed().toStdString(), groups[1].trimmed().toStdString()}}};
    for (const std::string& group : options.between->values) {
        // It may be a slip of the pen, or a run in which nobody attacked.
        if (std::ranges::none_of(recording.rows,
                                 [&](const Row& row) { return recording.texts[row.group] == group; })) {
            printNote(Scan::tr("warning: no box is in the group “%1”").arg(QString::fromStdString(group)));
        }
    }
    return options;
}

/// The reader's problems and the rule's, by line.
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

/// What only an engine's file has.
void printFileJson(const BoxFile& file) {
    const auto print = [](const char* key, const QString& json) {
        printResult(QStringLiteral("  \"%1\": %2,").arg(key, json));
    };
    if (file.action) {
        print("action", QString::number(*file.action));
    }
    if (file.move) {
        print("startup", QString::number(file.move->startup));
        print("active", QString::number(file.move->active));
        print("recovery", QString::number(file.move->recovery));
    }
    if (file.move && file.move->reach) {
        QStringList ranges;
        for (const Interval<double>& range : *file.move->reach) {
            ranges << jsonNumbers(std::array{range.lo, range.hi});
        }
        print("reach", jsonArray(ranges));
    }
    if (file.sources.empty()) {
        return;
    }
    printJsonList("  \"skipped\": ", file.skipped.size(), ",", [&](std::size_t index) {
        const Skipped& each = file.skipped[index];
        QStringList names;
        for (const QString& name : each.names) {
            names << jsonString(name);
        }
        return JsonObjectText()
            .add("kind", jsonString(each.kind))
            .add("count", QString::number(each.count))
            .add("names", jsonArray(names))
            .oneLine();
    });
    printJsonList("  \"warnings\": ", file.warnings.size(), ",",
                  [&](std::size_t index) { return jsonString(file.warnings[index].text()); });
}

void printJson(const BoxFile& file, const ScanResult& result, const std::vector<RowProblem>& problems) {
    const Recording& recording = file.recording;
    const auto printEncounters = [&](const char* key, const std::vector<Encounter>& all,
                                     Interval<const char*> frameKeys) {
        printJsonList(QStringLiteral("  \"%1\": ").arg(key), all.size(), ",", [&](std::size_t index) {
            JsonObjectText object;
            for (const Role role : bothRoles) {
                object.add(idOf(role), jsonString(recording.labelOf(all[index].rows[role])));
            }
            for (const End end : {End::Low, End::High}) {
                object.add(frameKeys[end], QString::number(recording.frames()[all[index].frames[end]]));
            }
            return addMarks(object, marksOf(recording, all[index])).oneLine();
        });
    };
    printResult(
        QStringLiteral("{\n  \"rule\": \"%1\",\n  \"touch\": \"%2\",\n  \"frames\": %3,\n  \"rows\": %4,")
            .arg(recording.setup.rule->id, idOf(recording.setup.touchInForce()))
            .arg(recording.frames().size())
            .arg(recording.rowCount()));
    printFileJson(file);
    printEncounters("hits", result.hits, {"first", "last"});
    printEncounters("tunnels", result.tunnels, {"from", "to"});
    printJsonList("  \"problems\": ", problems.size(), "\n}", [&](std::size_t index) {
        return JsonObjectText()
            .add("line", QString::number(problems[index].line))
            .add("message", jsonString(problems[index].message))
            .oneLine();
    });
}

void printText(const BoxFile& file, const ScanResult& result, const std::vector<RowProblem>& problems) {
    const Recording& recording = file.recording;
    const auto print = [&](const QString& pattern, const Encounter& each) {
        const auto label = [&](Role role) {
            return QString::fromStdString(recording.labelOf(each.rows[role]));
        };
        const QString first = QString::number(recording.frames()[each.frames.lo]);
        const QString last = QString::number(recording.frames()[each.frames.hi]);
        const QString line = recording.frames().size() > 1
                                 ? pattern.arg(label(Role::A), label(Role::B), first, last)
                                 : Scan::tr("hit      %1 and %2").arg(label(Role::A), label(Role::B));
        printResult(withMarks(line, marksOf(recording, each)));
    };
    for (const Encounter& hit : result.hits) {
        print(Scan::tr("hit      %1 and %2, frames %3 to %4"), hit);
    }
    for (const Encounter& tunnel : result.tunnels) {
        print(Scan::tr("tunnel   %1 and %2, between frames %3 and %4"), tunnel);
    }
    for (const RowProblem& problem : problems) {
        printResult(
            Scan::tr("problem  %1")
                .arg(
                    Problem{QString::fromStdString(problem.message), static_cast<int>(problem.line)}.text()));
    }
    if (file.action && file.move) {
        printResult(Scan::tr("Action %1. %2").arg(*file.action).arg(moveSentence(*file.move)));
    }
    printResult(Scan::tr("Hits: %1. Tunnels: %2. Problems: %3. Frames: %4. Rows: %5.")
                    .arg(result.hits.size())
                    .arg(result.tunnels.size())
                    .arg(problems.size())
                    .arg(recording.frames().size())
                    .arg(recording.rowCount()));
    printResult(Scan::tr("Rule: %1").arg(setupText(recording.setup)));
}

Status run(const Arguments& arguments) {
    const QStringList findings{"hit", "tunnel", "problem"};
    const QStringList failOn =
        arguments.has("fail-on") ? arguments.value("fail-on").remove(u' ').split(u',') : QStringList();
    for (const QString& each : failOn) {
        if (!findings.contains(each)) {
            Arguments::refuse("fail-on",
                              Scan::tr("“%1” is not one of %2").arg(excerpt(each), findings.join(", ")));
        }
    }
    const BoxFile file = readBoxFile(arguments);
    const Recording& recording = file.recording;
    const ScanOptions options = optionsFrom(arguments, recording);
    const ScanResult result = scan(recording, options);
    if (result.conflict) {
        Findings refusal;
        refusal.verdict.setup = recording.setup;
        refusal.verdict.conflict = result.conflict;
        refuseConflict(refusal);
    }
    if (result.tooManyHits) {
        throw Problem{
            Scan::tr("there are more hits than the limit of %1 million. Narrow the scan with --between")
                .arg(options.maxHits / 1'000'000),
            0, arguments.files().front()};
    }
    const std::vector<RowProblem> problems = problemsOf(recording, result);
    if (arguments.has("count")) {
        printResult(QString::number(result.hits.size()));
        printRowProblems(arguments.files().front(), problems);
    } else {
        (arguments.has("json") ? printJson : printText)(file, result, problems);
    }
    const bool fails = (failOn.contains(u"hit") && !result.hits.empty()) ||
                       (failOn.contains(u"tunnel") && !result.tunnels.empty()) ||
                       (failOn.contains(u"problem") && !problems.empty());
    return fails ? Status::No : Status::Yes;
}

} // namespace

Command scanCommand() {
    Flags flags = fileFlags();
    flags.insert(flags.end(),
                 {{"json", "", Scan::tr("Print JSON")},
                  {"count", "", Scan::tr("Print only the number of hits")},
                  {"between", "GROUP,GROUP", Scan::tr("Only pairs from these two groups")},
                  {"fail-on", "hit,tunnel,problem", Scan::tr("End with status 1 if any of these is found")}});
    return {"scan", "FILE", Scan::tr("Find the hits, tunnels and bad rows in a recording or a scene"), flags,
            run};
}

} // namespace hitscope
