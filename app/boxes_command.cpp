#include "app/commands.h"
#include "app/file_input.h"
#include "app/input.h"
#include "core/formats/json.h"
#include "core/formats/verdict_json.h"
#include "core/rules/paper.h"
#include "ui/picture/remarks.h"

#include <QCoreApplication>

namespace hitscope {

namespace {

struct Boxes {
    Q_DECLARE_TR_FUNCTIONS(Boxes)
};

/// A row in one of the frames that it is in.
struct Appearance {
    std::int64_t frame = 0;
    std::uint32_t row = 0;
};

QString describe(const Recording& recording, const Appearance& appearance, bool asJson) {
    const Row& row = recording.rows[appearance.row];
    Interval<std::vector<Decimal>> ends;
    for (const Axis axis : row.box().axes().list()) {
        for (const End end : {End::Low, End::High}) {
            ends[end].push_back(paperEnds(row.box(), axis)[end]);
        }
    }
    const QString frame = QString::number(appearance.frame);
    const QString name = QString::fromStdString(recording.labelOf(appearance.row));
    const QString group = QString::fromStdString(recording.texts[row.group]);
    if (!asJson) {
        return QStringList{frame, withMarks(name, row.marks), group,
                           "min=" + joinNumbers(ends.lo, ",") + " max=" + joinNumbers(ends.hi, ",")}
            .join(u'\t');
    }
    JsonObjectText object;
    object.add("frame", frame)
        .add("name", jsonString(name))
        .add("group", jsonString(group))
        .add("min", jsonNumbers(ends.lo))
        .add("max", jsonNumbers(ends.hi));
    if (row.body != 0) {
        object.add("body", jsonString(recording.texts[row.body]));
    }
    return addMarks(object, row.marks).oneLine();
}

Status run(const Arguments& arguments) {
    const Recording recording = readBoxFile(arguments).recording;
    const std::size_t first = chosenFrame(arguments, recording);
    std::vector<Appearance> appearances;
    for (std::size_t frame = first; frame < (arguments.has("frame") ? first + 1 : recording.frames().size());
         ++frame) {
        for (const std::uint32_t row : recording.rowsIn(frame)) {
            appearances.push_back({recording.frames()[frame], row});
        }
    }
    if (arguments.has("json")) {
        printJsonList({}, appearances.size(), {},
                      [&](std::size_t index) { return describe(recording, appearances[index], true); });
    } else {
        for (const Appearance& each : appearances) {
            printResult(describe(recording, each, false));
        }
    }
    printRowProblems(arguments.files().front(), recording.problems);
    return Status::Yes;
}

} // namespace

Command boxesCommand() {
    Flags flags = fileFlags();
    flags.push_back(inputFlags({"frame"}).front());
    flags.push_back({"json", "", Boxes::tr("Print JSON")});
    return {"boxes", "FILE", Boxes::tr("List every box of every frame, as it was read"), flags, run};
}

} // namespace hitscope
