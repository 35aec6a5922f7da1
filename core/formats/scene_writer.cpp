#include "core/formats/box_parts.h"
#include "core/formats/json_writer.h"
#include "core/formats/scene_file.h"
#include "core/formats/verdict_json.h"

#include <algorithm>

namespace hitscope {

namespace {

JsonObject withEntries(JsonObject object, const RawEntries& entries) {
    for (const RawEntry& entry : entries) {
        object.add(entry.key, Json::verbatim(entry.json));
    }
    return object;
}

template <class Read>
Json vectorJson(const Box& box, Read read) {
    return Json::list(box.axes().list(), read);
}

void addGeometry(JsonObject& object, const Box& box) {
    for (const Slot slot : bothSlots) {
        object.add(keysOf(box.form)[slot], vectorJson(box, [&](Axis axis) { return box[{axis, slot}]; }));
    }
    if (box.radius) {
        object.add("radius", *box.radius);
    }
}

Json colliderJson(const Collider& entry) {
    const Box& box = entry.box;
    JsonObject object;
    if (!entry.name.empty()) {
        object.add("name", entry.name);
    }
    if (!entry.group.empty()) {
        object.add("group", entry.group);
    }
    if (!entry.body.empty()) {
        object.add("body", entry.body);
    }
    addGeometry(object, box);
    if (entry.previous) {
        JsonObject previous;
        addGeometry(previous, *entry.previous);
        object.add("previous", previous);
    }
    object.addAll(marksJson(entry.marks));
    if (box.isUncertain()) {
        object.add("uncertainty",
                   JsonObject()
                       .add("min", vectorJson(box, [&](Axis axis) { return box.uncertainty[axis].lo; }))
                       .add("max", vectorJson(box, [&](Axis axis) { return box.uncertainty[axis].hi; })));
    }
    return withEntries(object, entry.unknown);
}

/// Refers to A or B by name if the name is unique, since a name survives reordering; otherwise by index.
Json referenceJson(const Scene& scene, Role role) {
    const std::string& name = scene[role].name;
    const bool unique = !name.empty() && std::ranges::count(scene.boxes, name, &Collider::name) == 1;
    return unique ? Json(name) : Json(scene.pair[role]);
}

JsonObject viewJson(const Scene& scene) {
    const Camera& camera = scene.camera;
    const Camera usual;
    JsonObject view;
    if (camera.angles) {
        view.add("yaw", camera.angles->yaw).add("pitch", camera.angles->pitch);
    }
    if (camera.lens != usual.lens) {
        view.add("lens", camera.lens);
    }
    if (camera.fit != usual.fit) {
        view.add("fit", camera.fit);
    }
    if (camera.zoom != usual.zoom) {
        view.add("zoom", camera.zoom);
    }
    if (camera.pan != usual.pan) {
        view.add("pan", Json::list(camera.pan.values));
    }
    return withEntries(view, scene.unknownInView);
}

void addSetup(JsonObject& root, const Setup& setup) {
    const Setup usual;
    root.add("rule", setup.rule->id);
    if (setup.rule->takesTouch() || setup.touch != usual.touch) {
        root.add("touch", setup.touch);
    }
    if (setup.rule->isExact() || setup.method != usual.method) {
        root.add("method", setup.method);
    }
    if (setup.shape != usual.shape) {
        root.add("shape", setup.shape);
    }
    if (setup.axes) {
        root.add("axes", axesId(*setup.axes));
    }
}

} // namespace

QByteArray sceneText(const Scene& scene) {
    const Scene usual;
    JsonObject root;
    root.add("hitscope", sceneFormatVersion);
    addSetup(root, scene.setup);
    if (scene.up != usual.up) {
        root.add("up", scene.up);
    }
    root.add("boxes", Json::indentedList(scene.boxes, colliderJson, 1));
    if (scene.pair != usual.pair) {
        root.add("pair", Json::list(bothRoles, [&](Role role) { return referenceJson(scene, role); }));
    }
    if (scene.expect && scene.disclosure == Disclosure::Shown) {
        root.add("expect", *scene.expect);
    }
    if (const JsonObject view = viewJson(scene); !view.empty()) {
        root.add("view", view);
    }
    if (!scene.figure.empty()) {
        root.add("figure", withEntries({}, scene.figure));
    }
    return withEntries(root, scene.unknown).indented().text().toUtf8() + '\n';
}

} // namespace hitscope
