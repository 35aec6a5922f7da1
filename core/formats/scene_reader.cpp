#include "core/formats/camera_text.h"
#include "core/formats/collider_json.h"
#include "core/formats/files.h"
#include "core/formats/note_json.h"
#include "core/formats/scene_file.h"
#include "core/formats/translation.h"
#include "core/rules/shapes/shape_sweep.h"

#include <algorithm>
#include <cmath>

namespace hitscope {

namespace {

/// The keys at the top of a version 1 file.
constexpr std::array firstSceneKeys{"hitscope", "boxes", "pair", "rule", "touch",  "method",
                                    "shape",    "axes",  "up",   "view", "expect", "figure"};

std::size_t readBoxReference(const JsonValue& reference, const std::vector<Collider>& boxes) {
    if (!reference.isString()) {
        const double index = reference.number();
        if (index < 0 || index >= static_cast<double>(boxes.size()) || index != std::trunc(index)) {
            reference.refuse(Text::tr("a box's number must be from 0 to %1").arg(boxes.size() - 1));
        }
        return static_cast<std::size_t>(index);
    }
    const std::string name = reference.string().toStdString();
    if (const auto count = std::ranges::count(boxes, name, &Collider::name); count != 1) {
        reference.refuse(Text::tr("%1 boxes are named “%2”").arg(count).arg(excerpt(reference.string())));
    }
    return static_cast<std::size_t>(std::ranges::find(boxes, name, &Collider::name) - boxes.begin());
}

PerRole<std::size_t> readPair(const JsonValue& list, const std::vector<Collider>& boxes) {
    const std::vector<JsonValue> items = list.items();
    if (items.size() == 2) {
        const PerRole<std::size_t> pair{
            {readBoxReference(items[0], boxes), readBoxReference(items[1], boxes)}};
        if (pair[Role::A] != pair[Role::B]) {
            return pair;
        }
    }
    list.refuse(Text::tr("expected two different boxes"));
}

Setup readSetup(Members& members) {
    Setup setup;
    if (const auto rule = members.take("rule")) {
        setup.rule = findRule(rule->string().toStdString());
        if (!setup.rule) {
            rule->refuse(
                Text::tr("there is no rule %1; “hitscope rules” lists them").arg(excerpt(rule->spelling())));
        }
    }
    members.takeChoice("touch", setup.touch);
    members.takeChoice("method", setup.method);
    members.takeChoice("shape", setup.shape);
    if (const auto axes = members.take("axes")) {
        setup.axes = axesFromId(axes->string().toStdString());
        if (!setup.axes) {
            axes->refuseChoice("x, y, z, xy, xz, yz, xyz");
        }
    }
    return setup;
}

void readView(const JsonValue& view, Scene& scene) {
    if (view.isString()) {
        scene.camera.angles = view.blaming([text = view.string()] { return readAngles(text).orThrow(); });
        return;
    }
    Members members(view);
    const auto yaw = members.take("yaw");
    const auto pitch = members.take("pitch");
    if (yaw || pitch) {
        scene.camera.angles = {yaw ? yaw->number() : 0, pitch ? pitch->number() : 0};
    }
    members.takeChoice("lens", scene.camera.lens);
    members.takeChoice("fit", scene.camera.fit);
    if (const auto zoom = members.take("zoom")) {
        scene.camera.zoom = zoom->number();
    }
    if (const auto pan = members.take("pan")) {
        scene.camera.pan = readVector(*pan, AxisSet::xyz());
    }
    if (const Failure failure = checkCamera(scene.camera)) {
        view.refuse(failure->cause);
    }
    scene.unknownInView = members.rest();
}

FormatVersion readVersion(const JsonValue& root, const std::optional<JsonValue>& version) {
    if (!version) {
        root.refuse(Text::tr("not a Hitscope scene: it lacks \"hitscope\": 1"));
    }
    return version->blaming([number = version->number()] { return formatVersionOf(number); });
}

void takeFilters(Members& members, Scene& scene) {
    Filters stated = Filters::All;
    members.takeChoice("filters", stated);
    scene.setup.filters = stated == Filters::All && !hasBodies(scene) ? Filters::ExceptBodies : stated;
}

/// Version 1 kept keys that it did not know, so a stored `notes` may hold anything. Whatever is no list of
/// notes stays an unknown key.
void takeNotesIfValid(Members& members, Scene& scene) {
    Members trial = members;
    const auto list = trial.take("notes");
    if (const auto notes = attempt([&] { return list ? readNotes(*list) : std::vector<Note>(); });
        notes && scene.notes.empty()) {
        scene.notes = *notes;
        members = trial;
    }
}

/// Says why the scene's `notes` are not notes, if they have a "text" and so seem meant as such.
std::optional<Problem> unreadNotesWarning(const Scene& scene) {
    const auto entry = std::ranges::find(scene.unknown, std::string("notes"), &RawEntry::key);
    if (entry == scene.unknown.end() || !QByteArray::fromStdString(entry->json).contains("\"text\"")) {
        return std::nullopt;
    }
    const std::string json = "{\"notes\": " + entry->json + "}";
    const auto notes = attempt(
        [&] { return readNotes(JsonValue::parse(QByteArray::fromStdString(json)).members().front()); });
    return notes ? std::nullopt
                 : std::optional(
                       Problem{Text::tr("“notes” is kept but not drawn: %1").arg(notes.problem().cause)});
}

Scene sceneOf(const JsonValue& root, const KeepGoing& keepGoing) {
    Members members(root);
    const FormatVersion version = readVersion(root, members.take("hitscope"));
    const auto boxes = members.take("boxes");
    if (!boxes) {
        root.refuse(Text::tr("the scene lacks \"boxes\""));
    }
    Scene scene;
    const std::vector<JsonValue> items = boxes->items();
    for (const JsonValue& item : items) {
        if (!keepGoing(static_cast<double>(scene.boxes.size()) / static_cast<double>(items.size()))) {
            throw Problem{Text::tr("cancelled")};
        }
        scene.boxes.push_back(readCollider(item, version));
    }
    if (scene.boxes.size() < 2) {
        boxes->refuse(Text::tr("a scene needs at least two boxes, not %1").arg(scene.boxes.size()));
    }
    if (const auto pair = members.take("pair")) {
        scene.pair = readPair(*pair, scene.boxes);
    }
    scene.setup = readSetup(members);
    members.takeChoice("up", scene.up);
    if (const auto view = members.take("view")) {
        readView(*view, scene);
    }
    if (const auto expect = members.take("expect")) {
        scene.expect = expect->choice<Outcome>();
    }
    if (const auto figure = members.take("figure")) {
        scene.figure = Members(*figure).rest();
    }
    if (version == FormatVersion::Two) {
        takeFilters(members, scene);
        if (const auto notes = members.take("notes")) {
            scene.notes = readNotes(*notes);
        }
        unpark(members, firstSceneKeys);
    }
    takeNotesIfValid(members, scene);
    scene.unknown = members.rest();
    return scene;
}

} // namespace

std::vector<Problem> sceneWarnings(const Scene& scene) {
    std::vector<Problem> warnings;
    QStringList dormant;
    for (const Collider& collider : scene.boxes) {
        for (const RawEntry& entry : collider.unknown) {
            if (isNewKey(entry.key, Primitive::Box) && !dormant.contains(QString::fromStdString(entry.key))) {
                dormant << QString::fromStdString(entry.key);
            }
        }
    }
    if (!dormant.empty() && versionNeededBy(scene) == FormatVersion::One) {
        warnings.push_back({dormantKeysText(dormant, QStringLiteral("\"hitscope\": 2"))});
    }
    if (const auto warning = unreadNotesWarning(scene)) {
        warnings.push_back(*warning);
    }
    const auto unswept = std::ranges::find_if(scene.boxes, [](const Collider& each) {
        return each.previous && (each.shape || each.previousShape) &&
               !canSweep(*each.previousGeometry(), each.geometry());
    });
    if (unswept != scene.boxes.end()) {
        warnings.push_back(
            {Text::tr("box %1 is not swept, because its “previous” is another kind of shape or has "
                      "another count of vertices")
                 .arg(unswept - scene.boxes.begin())});
    }
    return warnings;
}

Result<Scene> readScene(const QByteArray& bytes, const KeepGoing& keepGoing) {
    return attempt([&] { return sceneOf(JsonValue::parse(toPlainUtf8(bytes)), keepGoing); });
}

} // namespace hitscope
