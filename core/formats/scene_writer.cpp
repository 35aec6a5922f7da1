#include "core/formats/box_parts.h"
#include "core/formats/json.h"
#include "core/formats/scene_file.h"
#include "core/formats/verdict_json.h"

#include <algorithm>

namespace hitscope {

namespace {

JsonObjectText withEntries(JsonObjectText object, const RawEntries& entries) {
    for (const RawEntry& entry : entries) {
        object.add(entry.key, QString::fromStdString(entry.json));
    }
    return object;
}

template <class Read>
QString vectorJson(const Box& box, Read read) {
    QStringList numbers;
    for (const Axis axis : box.axes().list()) {
        numbers << numberText(read(axis));
    }
    return jsonArray(numbers);
}

void addGeometry(JsonObjectText& object, const Box& box) {
    for (const Slot slot : bothSlots) {
        object.add(keysOf(box.form)[slot], vectorJson(box, [&](Axis axis) { return box[{axis, slot}]; }));
    }
    if (box.radius) {
        object.add("radius", numberText(*box.radius));
    }
}

QString boxJson(const SceneBox& entry) {
    const Box& box = entry.box;
    JsonObjectText object;
    if (!entry.name.empty()) {
        object.add("name", jsonString(entry.name));
    }
    if (!entry.group.empty()) {
        object.add("group", jsonString(entry.group));
    }
    if (!entry.body.empty()) {
        object.add("body", jsonString(entry.body));
    }
    addGeometry(object, box);
    if (entry.previous) {
        JsonObjectText previous;
        addGeometry(previous, *entry.previous);
        object.add("previous", previous.oneLine());
    }
    addMarks(object, entry.marks);
    if (box.isUncertain()) {
        object.add("uncertainty",
                   JsonObjectText()
                       .add("min", vectorJson(box, [&](Axis axis) { return box.uncertainty[axis].lo; }))
                       .add("max", vectorJson(box, [&](Axis axis) { return box.uncertainty[axis].hi; }))
                       .oneLine());
    }
    return withEntries(object, entry.unknown).oneLine();
}

/// By name where that is unambiguous, for a name survives reordering.
QString referenceJson(const Scene& scene, Role role) {
    const std::string& name = scene[role].name;
    const bool unique = !name.empty() && std::ranges::count(scene.boxes, name, &SceneBox::name) == 1;
    return unique ? jsonString(name) : QString::number(scene.pair[role]);
}

JsonObjectText viewJson(const Scene& scene) {
    const Camera& camera = scene.camera;
    const Camera usual;
    JsonObjectText view;
    if (camera.angles) {
        view.add("yaw", numberText(camera.angles->yaw)).add("pitch", numberText(camera.angles->pitch));
    }
    if (camera.lens != usual.lens) {
        view.add("lens", jsonString(idOf(camera.lens)));
    }
    if (camera.fit != usual.fit) {
        view.add("fit", jsonString(idOf(camera.fit)));
    }
    if (camera.zoom != usual.zoom) {
        view.add("zoom", numberText(camera.zoom));
    }
    if (camera.pan != usual.pan) {
        view.add("pan", jsonNumbers(camera.pan.values));
    }
    return withEntries(view, scene.unknownInView);
}

void addSetup(JsonObjectText& root, const Setup& setup) {
    const Setup usual;
    root.add("rule", jsonString(setup.rule->id));
    if (setup.rule->takesTouch() || setup.touch != usual.touch) {
        root.add("touch", jsonString(idOf(setup.touch)));
    }
    if (setup.rule->isExact() || setup.method != usual.method) {
        root.add("method", jsonString(idOf(setup.method)));
    }
    if (setup.shape != usual.shape) {
        root.add("shape", jsonString(idOf(setup.shape)));
    }
    if (setup.axes) {
        root.add("axes", jsonString(axesId(*setup.axes)));
    }
}

} // namespace

QByteArray sceneText(const Scene& scene) {
    const Scene usual;
    JsonObjectText root;
    root.add("hitscope", QString::number(sceneFormatVersion));
    addSetup(root, scene.setup);
    if (scene.up != usual.up) {
        root.add("up", jsonString(idOf(scene.up)));
    }
    QStringList boxes;
    std::ranges::transform(scene.boxes, std::back_inserter(boxes), boxJson);
    root.add("boxes", "[\n    " + boxes.join(",\n    ") + "\n  ]");
    if (scene.pair != usual.pair) {
        root.add("pair", jsonArray({referenceJson(scene, Role::A), referenceJson(scene, Role::B)}));
    }
    if (scene.expect) {
        root.add("expect", jsonString(idOf(*scene.expect)));
    }
    if (const JsonObjectText view = viewJson(scene); !view.empty()) {
        root.add("view", view.oneLine());
    }
    if (!scene.figure.empty()) {
        root.add("figure", withEntries({}, scene.figure).oneLine());
    }
    return withEntries(root, scene.unknown).indented().toUtf8() + '\n';
}

} // namespace hitscope
