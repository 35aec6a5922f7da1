#include "core/formats/collider_json.h"
#include "core/formats/json_writer.h"
#include "core/formats/note_json.h"
#include "core/formats/scene_file.h"

#include <algorithm>

namespace hitscope {

namespace {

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

bool hasBodies(const Scene& scene) {
    return std::ranges::any_of(scene.boxes, [](const Collider& each) { return !each.body.empty(); });
}

FormatVersion versionNeededBy(const Scene& scene) {
    const bool hasNewFilters =
        scene.setup.filters == Filters::None || (scene.setup.filters == Filters::All && hasBodies(scene));
    // Only version 2 can set an unknown key aside, which two keys of one name need.
    const bool notesClash =
        !scene.notes.empty() && std::ranges::count(scene.unknown, std::string("notes"), &RawEntry::key) > 0;
    return hasNewFilters || notesClash || std::ranges::any_of(scene.boxes, needsVersion2)
               ? FormatVersion::Two
               : FormatVersion::One;
}

QByteArray sceneText(const Scene& scene) {
    const FormatVersion version = versionNeededBy(scene);
    const Scene usual;
    JsonObject root;
    root.add("hitscope", static_cast<int>(version));
    addSetup(root, scene.setup);
    if (const Filters filters = scene.setup.filters; version == FormatVersion::Two &&
                                                     filters != Filters::All &&
                                                     (filters == Filters::None || hasBodies(scene))) {
        root.add("filters", filters);
    }
    if (scene.up != usual.up) {
        root.add("up", scene.up);
    }
    root.add("boxes", Json::indentedList(
                          scene.boxes, [&](const Collider& each) { return colliderJson(each, version); }, 1));
    if (scene.pair != usual.pair) {
        root.add("pair", Json::list(bothRoles, [&](Role role) { return referenceJson(scene, role); }));
    }
    if (scene.expect && scene.disclosure == Disclosure::Shown) {
        root.add("expect", *scene.expect);
    }
    if (const JsonObject view = viewJson(scene); !view.empty()) {
        root.add("view", view);
    }
    if (!scene.notes.empty()) {
        root.add("notes", Json::indentedList(scene.notes, noteJson, 1));
    }
    if (!scene.figure.empty()) {
        root.add("figure", withEntries({}, scene.figure));
    }
    root = version == FormatVersion::One
               ? withEntries(root, scene.unknown)
               : withParkedEntries(root, scene.unknown, {},
                                   [](std::string_view key) { return key == "filters" || key == "notes"; });
    return root.indented().text().toUtf8() + '\n';
}

} // namespace hitscope
