#include "app/commands.h"
#include "app/file_input.h"
#include "app/input.h"
#include "core/formats/box_text.h"
#include "core/formats/collider_json.h"
#include "core/formats/json_writer.h"
#include "core/formats/translation.h"
#include "core/formats/verdict_json.h"
#include "core/rules/paper.h"
#include "core/rules/shapes/proxies.h"
#include "core/scene/box_edits.h"
#include "ui/text/game_sentences.h"
#include "ui/text/remarks.h"

namespace hitscope {

namespace {

/// A row in one of the frames that it is in.
struct RowInFrame {
    std::int64_t frame = 0;
    std::uint32_t row = 0;
};

/// The corners of the collider's bounds, with one number for each of its axes. Those of a shape that is no
/// plain box are rounded once, to a double.
Interval<std::vector<Decimal>> minAndMaxOf(const Collider& collider) {
    const Extents ofShape = collider.shape ? exactBounds(*collider.shape) : Extents();
    Interval<std::vector<Decimal>> corners;
    for (const Axis axis : collider.box.axes().list()) {
        for (const End end : {End::Low, End::High}) {
            corners[end].push_back(collider.shape ? Decimal::paper(storedNumber(ofShape[axis][end]))
                                                  : paperEnds(collider.box, axis)[end]);
        }
    }
    return corners;
}

/// A turned box is listed by its centre and size, since "min" and "max" are its bounds.
Geometry listedShape(const Geometry& geometry) {
    const auto* turned = std::get_if<TurnedBox>(&geometry);
    return turned ? TurnedBox{inForm(turned->box, Form::CenterSize), turned->orientation} : geometry;
}

/// The collider's marks, with "disabled" also where that is its filter.
Marks listedMarks(const Collider& collider) {
    return collider.marks | Marks{.disabled = collider.filtering.enabled == false};
}

QString listedLine(std::int64_t frame, const Collider& collider) {
    const auto [min, max] = minAndMaxOf(collider);
    QStringList cells{QString::number(frame),
                      withMarks(QString::fromStdString(collider.name), listedMarks(collider)),
                      QString::fromStdString(collider.group),
                      "min=" + joinNumbers(min, ",") + " max=" + joinNumbers(max, ",")};
    if (collider.shape || collider.filtering.isSet()) {
        cells << colliderText(collider);
    }
    if (collider.logged) {
        cells << loggedText(*collider.logged);
    }
    return cells.join(u'\t');
}

void addLogged(JsonObject& object, const Logged& logged) {
    if (!logged.hits.empty()) {
        object.add("hits", Json::list(logged.hits));
    }
    if (!logged.note.empty()) {
        object.add("note", logged.note);
    }
    JsonObject columns;
    for (std::size_t index = 0; index < logged.values.size(); ++index) {
        if (!logged.values[index].empty()) {
            columns.add((*logged.columns)[index], logged.values[index]);
        }
    }
    if (!logged.values.empty()) {
        object.add("columns", columns);
    }
}

Json listedJson(std::int64_t frame, const Collider& collider) {
    const auto [min, max] = minAndMaxOf(collider);
    JsonObject object;
    object.add("frame", frame)
        .add("name", collider.name)
        .add("group", collider.group)
        .add("min", Json::list(min))
        .add("max", Json::list(max));
    if (collider.shape) {
        if (boxOf(*collider.shape)) {
            object.add("shape", Primitive::Box);
        }
        object.addAll(geometryJson(listedShape(*collider.shape)));
    }
    if (!collider.body.empty()) {
        object.add("body", collider.body);
    }
    if (collider.logged) {
        addLogged(object, *collider.logged);
    }
    return object
        .addAll(filteringJson(
            {collider.filtering.layer, collider.filtering.mask, {}, collider.filtering.physics}))
        .addAll(marksJson(listedMarks(collider)));
}

Status runBoxes(const Arguments& arguments) {
    const Recording recording = readBoxFile(arguments).recording;
    const std::size_t first = chosenFrame(arguments, recording);
    std::vector<RowInFrame> listed;
    for (std::size_t frame = first; frame < (arguments.has("frame") ? first + 1 : recording.frames().size());
         ++frame) {
        for (const std::uint32_t row : recording.rowsIn(frame)) {
            listed.push_back({recording.frames()[frame], row});
        }
    }
    if (arguments.has("json")) {
        JsonStream::writeList(printResult, listed.size(), [&](std::size_t index) {
            return listedJson(listed[index].frame, recording.colliderAt(listed[index].row));
        });
    } else {
        for (const RowInFrame& each : listed) {
            printResult(listedLine(each.frame, recording.colliderAt(each.row)));
        }
    }
    printRowProblems(arguments.files().front(), recording.problems);
    return Status::Yes;
}

} // namespace

Command boxesCommand() {
    Flags flags = fileFlags();
    flags.push_back(inputFlags({"frame"}).front());
    flags.push_back({"json", "", Text::tr("Print JSON")});
    return {"boxes", "FILE",   Text::tr("List every box of every frame, as it was read"),
            flags,   runBoxes, {"level.tscn", "trace.jsonl --frame 10"}};
}

} // namespace hitscope
