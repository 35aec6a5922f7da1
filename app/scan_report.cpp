#include "app/scan_report.h"

#include "app/console.h"
#include "core/formats/json_writer.h"
#include "core/formats/number_text.h"
#include "core/formats/translation.h"
#include "core/formats/verdict_json.h"
#include "ui/text/file_sentences.h"
#include "ui/text/game_sentences.h"
#include "ui/text/remarks.h"
#include "ui/text/report.h"

namespace hitscope {

namespace {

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
                 // The list is for --animation, so a title is given only if it would choose this clip alone.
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

} // namespace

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

} // namespace hitscope
